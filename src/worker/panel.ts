import type { Assignment } from '../agents/agent.ts';
import type { Review } from '../core/job/handoff.ts';
import type { Answer, Job } from '../core/job/job.ts';
import { cast } from '../core/job/team.ts';
import { paragraphs } from '../core/text/text.ts';
import { assign, roleNamed } from './assign.ts';
import { type Bench, Stopped } from './bench.ts';
import { type Scope, weigh } from './findings.ts';
import { type Checkout, WorkingCopy } from './git/working-copy.ts';
import { toHandoff } from './handoffs.ts';
import { CRITERIA_BRIEF, copyNote } from './prompts/judging.ts';
import { criteriaForm, JUDGE_FORM, type JudgeReport, type ReportForm } from './reports.ts';

const TEST_RUNNER = 'test-runner';

/** One question for a group of judges. */
export interface Hearing
  extends Pick<Assignment<unknown>, 'task' | 'topic' | 'attempt' | 'context' | 'prompt' | 'visible'> {
  judges: string[];
  checkout: Checkout;
  scope: Scope;
  form?: ReportForm<JudgeReport>;
  /** Makes the test-runner's copy, after setup. Without it, nothing is installed. */
  install?: () => Promise<WorkingCopy>;
}

export type Said = Pick<Answer, 'role' | 'review' | 'handoff'>;

/** Judges who only read share one copy, each with a home folder of its own. */
interface Seat extends Pick<Assignment<unknown>, 'role' | 'casting' | 'home' | 'readOnly'> {
  copy: WorkingCopy;
}

/**
 * Runs the judges side by side. No copy of theirs is ever read back, so nothing that they do can change the work.
 * Each who finishes goes to `keep`, before another's stop ends the job.
 */
export async function hear(bench: Bench, job: Job, hearing: Hearing, keep: (said: Said) => void): Promise<void> {
  const { judges, checkout, scope, install, prompt, form = JUDGE_FORM, ...common } = hearing;
  const create = () => WorkingCopy.create(bench, checkout);
  const seats: Seat[] = [];
  for (const role of judges.map((name) => roleNamed(job, name))) {
    const readOnly = role.name !== TEST_RUNNER;
    const shared = readOnly ? seats.find((seat) => seat.readOnly)?.copy : undefined;
    const copy = shared ?? (await (readOnly || !install ? create() : install()));
    const home = shared ? await bench.newFolder('home') : copy.home;
    seats.push({ role, casting: cast(job.settings.team, role), copy, home, readOnly });
  }

  const sit = async ({ role, casting, copy: { dir }, home, readOnly }: Seat) => {
    const { name } = role;
    const holdsCriteria = !readOnly && scope.acceptance.length > 0 && casting.agent.engine !== 'command';
    const ending = await assign(bench, {
      ...common,
      role,
      casting,
      prompt: paragraphs(prompt, holdsCriteria && CRITERIA_BRIEF, copyNote(readOnly, install !== undefined)),
      dir,
      home,
      readOnly,
      // Any judge's report may hold a finding that must be withheld, and engines log what agents hand in.
      quiet: job.isPublic,
      report: holdsCriteria ? criteriaForm(scope.acceptance) : form,
    });
    return { name, agent: casting.name, ending, dir: bench.inside({ dir, home }).dir };
  };
  const sittings = await Promise.all(seats.map(sit));
  for (const { copy } of seats) await copy.remove();

  const verdicts: Review['verdicts'] = [];
  for (const { name, agent, ending, dir } of sittings) {
    if (ending.kind === 'stopped') continue;
    const { report, review } =
      ending.kind === 'failed'
        ? { report: null, review: silence(name) }
        : weigh(name, ending.report, scope, { isPublic: job.isPublic, secrets: bench.secrets, dir });
    const handoff = report && toHandoff(report, { from: name, agent, findings: review.findings }, bench.secrets);
    verdicts.push(...review.verdicts);
    keep({ role: name, review, handoff });
  }
  if (verdicts.length > 0)
    bench.log(`Verdicts: ${verdicts.map(({ role, verdict }) => `${role} ${verdict}`).join(', ')}.`);
  for (const { ending } of sittings) if (ending.kind === 'stopped') throw new Stopped(ending.stop);
}

const silence = (role: string): Review => ({ verdicts: [{ role, verdict: 'none' }], findings: [], withheld: 0 });
