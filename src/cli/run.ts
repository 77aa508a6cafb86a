import { resolve } from 'node:path';
import type { StartCommand } from '../core/commands/command.ts';
import { findFlow } from '../core/config/project.ts';
import { budgetOf, dollars } from '../core/run/money.ts';
import type { Run } from '../core/run/run.ts';
import { findBase, findPlace } from '../local/place.ts';
import { RunRecord } from '../local/records.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { type Earlier, findEarlier, nextPlan, type Outset, type Wish } from '../local/requests.ts';
import { gatherSupplies, openSite, type Site } from '../local/site.ts';
import { draftRun } from '../local/start.ts';
import { type Aim, asTyped, plain } from '../views/plain.ts';
import { commandList } from '../views/plan.ts';
import { flowLine } from '../views/status.ts';
import { waitsOf } from '../views/waits.ts';
import { aimAt } from './aim.ts';
import { conclude } from './conclude.ts';
import { EXIT, type Output } from './output.ts';
import type { RunOptions } from './program.ts';
import { fromRoot, optionWords, readRunArguments, seedPathOf, startCommandOf } from './run-arguments.ts';
import { attend } from './session.ts';

export async function run(words: string[], options: RunOptions, output: Output): Promise<number> {
  const { project, planPath, text } = readRunArguments(words);
  const command = startCommandOf(options);
  const place = await findPlace(resolve(project ?? ''));
  const [base, site] = await Promise.all([findBase(place, options.base ?? 'HEAD'), openSite(place)]);
  const flow = accepted(findFlow(accepted(site.project), command.flow, command.roles));
  if (!flow.changesCode && text === null) {
    throw new Refusal(`The flow ${flow.name} changes no code, so it takes no plan. Say in quotes what to review.`);
  }
  return startOrResume(
    { site, base, command, options },
    (outset) => (text ? { text } : planPath ? { plan: fromRoot(place, planPath) } : nextPlan(outset)),
    output,
  );
}

interface Start {
  site: Site;
  base: Outset['base'];
  command: StartCommand;
  options: RunOptions;
}

export async function startOrResume(
  { site, base, command, options }: Start,
  wishAt: (outset: Outset) => Wish | Promise<Wish>,
  output: Output,
): Promise<number> {
  const { place } = site;
  const flow = accepted(findFlow(accepted(site.project), command.flow, command.roles));
  const seedPaths = (options.seed ?? []).map((path) => seedPathOf(place, path));

  for (;;) {
    const outset: Outset = { ...site, base, records: RunRecord.all(place) };
    const wish = await wishAt(outset);
    const earlier = await findEarlier(outset, wish, flow.changesCode);
    if (earlier) {
      const { record } = earlier;
      const aim = aimAt(place, record);
      if (earlier.state !== 'open') return sayItIsDone(earlier, aim, output);
      refuseOtherOptions(earlier.run, { ...command, base: options.base ? base.name : null }, aim);
      output.say(resumption(earlier, command));
      return attend({ site, record, aim, output, seedPaths, implied: impliedCommands(earlier.run, command) });
    }
    const draft = await draftRun(outset, wish, command, seedPaths);
    const supplies = await gatherSupplies(site, draft.run, draft.request.seedPaths);
    const record = RunRecord.create(place, draft.run, draft.request);
    // Another process has started a run meanwhile, and it may be this one.
    if (!record) continue;
    const { plan } = draft.request;
    output.say(opening(draft.run));
    if (draft.doneBefore.length > 0)
      output.say(`Left out, as an earlier run did them: ${draft.doneBefore.join(', ')}.`);
    if (plan && !plan.isTicked) {
      output.say(`${plan.path} is not committed on ${base.name} as it stands, so its boxes will not be ticked.`);
    }
    return attend({ site, record, aim: aimAt(place, record), output, supplies });
  }
}

function opening(run: Run): string {
  const where = run.flow.changesCode ? `on the branch ${run.branch}, from ${run.base}` : `reading ${run.base}`;
  const lines = [
    `Run ${run.issue.number}: ${run.issue.title}`,
    `It works ${where}, with a budget of ${dollars(budgetOf(run))}.`,
    plain(flowLine(run)),
    run.flow.changesCode &&
      run.settings.project &&
      'A local run has no board, so `project:` in the config is not used.',
    run.flow.changesCode &&
      `Checks:\n${plain(commandList(run)) || 'None was found, so the planner will propose some.'}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function sayItIsDone({ record, run, state, planHasChanged }: Earlier, aim: Aim, output: Output): number {
  if (planHasChanged) {
    throw new Refusal(
      `${run.loop?.taskFile ?? 'The plan'} has changed since run ${record.number} did it, and ${run.branch} is not merged. Merge that branch first (or delete it, if you have merged it with changes), or build on it with \`--base ${run.branch}\`.`,
    );
  }
  output.say(
    state === 'merged'
      ? `Run ${record.number} has done this, and its work is merged. Nothing was started. To run the plan again, change it.`
      : `Run ${record.number} has done this already, and ${run.branch} is not merged yet. Nothing was started. To do it afresh, delete that branch first.`,
  );
  conclude({ record, aim, output, isStopped: true, quietly: state === 'merged' });
  return EXIT.done;
}

function refuseOtherOptions(run: Run, command: StartCommand, aim: Aim): void {
  const pairs = [
    ['flow', command.roles?.join() ?? command.flow, command.roles ? run.flow.roles.join() : run.flow.name],
    ['pattern', command.pattern, run.pattern?.name ?? 'auto'],
    ['base', command.base, run.base],
    ['max-iterations', command.loop?.maxIterations, run.loop?.maxIterations],
    ['completion-promise', command.loop?.promise, run.loop?.promise ?? 'unset'],
  ];
  for (const [name, wanted, present] of pairs) {
    if (!wanted || wanted === present) continue;
    throw new Refusal(
      `Run ${run.issue.number} is open for this, with the ${name} ${present}. Leave out \`--${name}\` to resume it, or end it first: ${asTyped('/orchestrate cancel', aim)}`,
    );
  }
}

function resumption({ run, planHasChanged }: Earlier, { budgetUsd }: StartCommand): string {
  const lines = [
    `Run ${run.issue.number} is open for this: ${run.issue.title}`,
    planHasChanged &&
      'The plan has changed since. The run keeps the one that it read; cancel it to start from the new one.',
    budgetUsd !== null &&
      budgetUsd < budgetOf(run) &&
      `Its budget stays ${dollars(budgetOf(run))}. Only \`orchestrate continue --budget\` lowers it.`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** The same command again means "go on", but is never a retry or an approval. */
function impliedCommands(run: Run, { budgetUsd, yes }: StartCommand): string[] {
  const waits = waitsOf(run).map(({ kind }) => kind);
  const budget = budgetUsd !== null && budgetUsd > budgetOf(run) ? String(budgetUsd) : undefined;
  const isHeld =
    run.outage !== null || waits.some((kind) => ['problem', 'iterations', 'pause', 'cycle'].includes(kind));
  const goesOn = isHeld || budget !== undefined || (yes && !run.yes);
  return [
    ...(yes && waits.includes('plan') ? ['approve'] : []),
    ...(goesOn ? [['continue', ...optionWords({ budget, yes })].join(' ')] : []),
  ];
}
