import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../config/stored.ts';
import { DEFAULT_TIMEOUT_MINUTES } from '../config/stored.ts';
import { type CheckResult, isRed } from '../job/checks.ts';
import { passOn } from '../job/passes.ts';
import type { Proposal } from '../job/plan.ts';
import type { Result } from '../job/result.ts';
import { RED_BASE } from '../run/holds.ts';
import type { JobRecord, Run } from '../run/run.ts';
import { ranPresentChecks } from './accept.ts';
import { landingHasBegun } from './land.ts';
import type { Order } from './observed.ts';
import { type Reply, raiseWhile, type Turn, tell } from './turn.ts';

const PASSES_KEPT = 12;
const OUTPUT_KEPT = 1500;

/** The config's settings, with the checks that a plan proposed if it has none, and with people's waivers. */
export function adoptSettings(run: Run, settings: Settings): void {
  const { work } = settings;
  if (
    work.checks.length > 0 &&
    run.proposal &&
    !isDeepStrictEqual(
      work.checks.map(({ name, run: command }) => ({ name, run: command })),
      run.proposal.checks,
    )
  ) {
    run.proposal = null;
    if (run.consent.wanted === 'checks') run.consent.wanted = settings.approve === 'always' ? 'config' : null;
  }
  const proposed = run.proposal?.checks.map((check) => ({ ...check, timeoutMinutes: DEFAULT_TIMEOUT_MINUTES }));
  const checks = (proposed ?? work.checks).map((check) => {
    const waiver = run.waivers.find(({ name }) => name === check.name);
    return waiver ? { ...check, waived: waiver.failures } : check;
  });
  if (!isDeepStrictEqual(run.settings.work.checks, checks)) forgetPasses(run);
  else if (!isDeepStrictEqual(run.settings.work.env, work.env)) forgetPasses(run);
  run.settings = { ...settings, work: { ...work, checks, setup: work.setup ?? run.proposal?.setup ?? null } };
}

/** A pass holds only for the checks that it ran. */
function forgetPasses(run: Run): void {
  run.checked = null;
  run.closing.merged = null;
  run.passes = [];
  run.redBase = null;
  if (!run.landed) run.baseChecked = false;
  if (!landingHasBegun(run)) run.landing = null;
  for (const task of run.tasks) task.passedOn = null;
}

/** What decides whether work passes is a person's to accept, whatever `--yes` said. */
export function adoptProposal(run: Run, proposal: Proposal | null): void {
  const { work } = run.settings;
  const setup = work.setup === run.proposal?.setup ? null : work.setup;
  run.proposal = proposal;
  adoptSettings(run, { ...run.settings, work: { ...work, setup, checks: [] } });
  // An outsider's edit must still be approved if the config comes to name checks.
  const wanted = run.consent.wanted === 'edited' ? 'edited' : 'checks';
  if (proposal) run.consent = { ...run.consent, wanted, shownAt: null, by: null };
}

/** Mending a bug may well be mending a check, and a project that does not exist yet cannot pass. */
export function shouldCheckBase(run: Run): boolean {
  const isExpected = run.flow.name === 'bugfix' || run.proposal !== null;
  return !run.baseChecked && !run.landed && !isExpected && run.flow.changesCode && run.settings.work.checks.length > 0;
}

/** Takes in what a job saw of the checks, whatever became of its work. */
export function noteChecks(turn: Turn, job: JobRecord, result: Result): void {
  const { run } = turn;
  if (!ranPresentChecks(run, job)) return;
  const { baseline, stop } = result;
  for (const seen of [baseline, 'work' in result ? result.work : null]) if (seen) keepPass(run, seen);
  if (!baseline) return;
  if (stop?.reason !== 'red_base') {
    run.baseChecked = true;
    return;
  }
  const checks = baseline.checks
    .filter(isRed)
    .map(({ name, output, failures = [] }) => ({ name, failures, output: output.slice(-OUTPUT_KEPT) }));
  if (!run.redBase) tell(turn, { kind: 'redBase' });
  run.redBase = { commit: baseline.commit, checks };
  const text = `${checks.map(({ name }) => `\`${name}\``).join(', ')} fails on the base, without any of this run's work.`;
  run.problems = [...run.problems.filter(({ key }) => key !== RED_BASE), { key: RED_BASE, text }];
}

function keepPass(run: Run, { tree, checks }: { tree: string; checks: CheckResult[] }): void {
  const pass = passOn(tree, checks, run.passes);
  if (pass.checks.length > 0) run.passes = [...run.passes.filter((old) => old.tree !== tree), pass].slice(-PASSES_KEPT);
}

export function waive(turn: Turn, order: Order, input: string): Reply {
  const { run } = turn;
  const red = run.redBase?.checks.filter(({ name }) => name !== 'setup') ?? [];
  if (!run.redBase || red.length === 0) return 'No check is known to fail on the base, so there is nothing to waive.';
  const names = input.toLowerCase().split(/[\s,`]+/);
  const named = red.filter(({ name }) => names.includes(name.toLowerCase()) || (!input && red.length === 1));
  if (named.length === 0) return `Which check? Type \`/orchestrate waive ${red.map(({ name }) => name).join(' ')}\`.`;
  const waivers = [
    ...run.waivers.filter((old) => !named.some(({ name }) => name === old.name)),
    ...named.map(({ name, failures }) => ({ name, failures, by: order.by })),
  ];
  const isBlind = (check: string): boolean =>
    waivers.some(({ name, failures }) => name === check && failures.length === 0);
  if (run.settings.work.checks.every(({ name }) => isBlind(name))) {
    return 'Which tests fail could not be read from the output, so this waiver would leave nothing that checks the work. Mend the base, or add a check that passes there.';
  }
  run.waivers = waivers;
  const left = { ...run.redBase, checks: run.redBase.checks.filter((check) => !named.includes(check)) };
  adoptSettings(run, run.settings);
  run.redBase = left;
  if (run.redBase.checks.length > 0)
    return {
      text: `Waived. ${run.redBase.checks.map(({ name }) => `\`${name}\``).join(', ')} fails on the base too.`,
      obeyed: true,
    };
  Object.assign(run, { redBase: null, baseChecked: true });
  raiseWhile(turn, RED_BASE, false);
  return null;
}
