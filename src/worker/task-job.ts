import { z } from 'zod';
import type { Ending } from '../agents/agent.ts';
import { ROLES } from '../agents/roles.ts';
import { failureOf } from '../checks/run-checks.ts';
import type { Attempt, Failure, TaskJob } from '../core/job.ts';
import type { TaskResult } from '../core/result.ts';
import { type Bench, Stopped, stopFor } from './bench.ts';
import { Checker } from './checker.ts';
import { catchUp, type Draft, hidesConflict, openDraft } from './draft.ts';
import { readInstructions } from './instructions.ts';
import { markedPaths } from './merge.ts';
import { conflictPrompt, contextFor, type Situation, taskPrompt } from './prompts.ts';
import { prepareSubmission } from './submission.ts';
import { fit, nameSome } from './text.ts';
import type { WorkingCopy } from './working-copy.ts';

/** As many as one result holds. */
const MAX_ATTEMPTS = 20;
/** After this many conflicts in one attempt the work is checked on the head that it has, and a verify job follows. */
const MAX_CATCH_UPS = 3;

const reportSchema = z.object({
  summary: z.string().trim().min(1).describe('What changed, what you ran and saw, and what is unfinished'),
});
type Report = z.infer<typeof reportSchema>;

/** Keeps `result` up to date as it goes, so that the work so far survives a stop or an error. */
export async function runTaskJob(bench: Bench, job: TaskJob, result: TaskResult): Promise<void> {
  const checker = new Checker(bench, job.settings);
  const draft = await openDraft(bench.repository, job);
  const context = contextFor(await readInstructions(bench.repository, job.baseCommit), job.contract);
  const task = new TaskRun({ bench, job, result, checker, context }, draft);
  while (result.attempts.length < Math.min(job.attemptsLeft, MAX_ATTEMPTS)) {
    const attempt = await task.attempt();
    result.attempts.push(attempt);
    if (!attempt.failure) return;
  }
}

interface Setting {
  bench: Bench;
  job: TaskJob;
  result: TaskResult;
  checker: Checker;
  context: string;
}

class TaskRun {
  readonly #setting: Setting;
  #draft: Draft;
  /** The agent's copy, until a merge leaves it behind. */
  #copy: WorkingCopy | null = null;

  constructor(setting: Setting, draft: Draft) {
    this.#setting = setting;
    this.#draft = draft;
  }

  async attempt(): Promise<Attempt> {
    const { bench, job, result } = this.#setting;
    const earlier = [...job.earlier, ...result.attempts];
    const number = earlier.length + 1;
    bench.log(`${job.task.id}, attempt ${number}.`);

    let turn = await this.#turn(number, (situation) => taskPrompt(job, earlier, situation));
    let { summary } = turn;
    for (let round = 0; !turn.failure && round < MAX_CATCH_UPS && (await this.#catchUp()); round++) {
      if (!this.#draft.unsettled) return { summary, failure: (await this.#save()) ?? (await this.#check()) };
      bench.log('The integration branch has moved and conflicts with the work.');
      turn = await this.#turn(number, (situation) => conflictPrompt(job, summary, situation));
      summary = `${summary}\n\n${turn.summary}`.trim();
    }
    return { summary, failure: turn.failure ?? (await this.#check()) };
  }

  /** One assignment for the agent. What it leaves is saved, however it ends. */
  async #turn(attempt: number, prompt: (situation: Situation) => string): Promise<Attempt> {
    const { bench, job, context } = this.#setting;
    const { copy, situation } = await this.#prepareCopy();
    bench.stopIfLate();
    const ending = await bench.engine
      .run({
        role: ROLES.worker,
        task: job.task.id,
        attempt,
        context,
        prompt: prompt(situation),
        dir: copy.dir,
        home: copy.home,
        report: { schema: reportSchema },
      })
      .catch((error): Ending<Report> => ({ kind: 'stopped', stop: stopFor(error) }));

    const unsettled = ending.kind === 'reported' ? null : this.#draft.unsettled;
    this.#draft = { ...this.#draft, tree: await copy.snapshot(), unsettled };
    const failure = await this.#save();
    if (ending.kind === 'stopped') throw new Stopped(ending.stop);
    if (ending.kind === 'reported') return { summary: ending.report.summary, failure };
    return { summary: '', failure: { kind: 'agent', headline: 'The agent did not finish.', detail: ending.reason } };
  }

  async #prepareCopy(): Promise<{ copy: WorkingCopy; situation: Situation }> {
    const { bench, job, checker } = this.#setting;
    const { footing, tree, unsettled } = this.#draft;
    const { head } = footing;
    const hasWork = tree !== footing.headTree;
    const conflict = unsettled?.conflict ?? null;
    const { copy, failedSetup } = this.#copy
      ? { copy: this.#copy, failedSetup: null }
      : await checker.prepare({ tree, head, conflicting: conflict?.commit });
    this.#copy = copy;
    const setupFailure = failedSetup && failureOf('setup', [failedSetup]);
    if (setupFailure && !hasWork) throw setupIsBroken(job, setupFailure);
    const marked = await markedPaths(bench.repository.git, head, tree);
    return { copy, situation: { hasWork, conflict, marked, setupFailure } };
  }

  /** Whether the integration branch had moved. */
  async #catchUp(): Promise<boolean> {
    const { bench, job } = this.#setting;
    const before = this.#draft;
    this.#draft = await catchUp(bench.repository, job, before);
    if (this.#draft === before) return false;
    await this.#copy?.remove();
    this.#copy = null;
    return true;
  }

  /** Puts the draft in the result, unchecked, and says what keeps it from passing. */
  async #save(): Promise<Failure | null> {
    const { bench, job, result } = this.#setting;
    const { saved, failure, lfs } = await prepareSubmission(bench, job, this.#draft);
    // Work from before a merge is worth more than the same work with untouched markers.
    const mergeUntouched = this.#draft.unsettled?.tree === this.#draft.tree;
    if (!mergeUntouched && !(await hidesConflict(bench.repository, this.#draft))) Object.assign(result, saved);
    if (lfs.length > 0) {
      const message = `The task changes ${nameSome(lfs)}, which .gitattributes assigns to Git LFS. Orchestrate cannot upload to LFS and left that out. Push it to the task's branch yourself, then retry.`;
      throw new Stopped({ reason: 'blocked', message });
    }
    return failure;
  }

  async #check(): Promise<Failure | null> {
    const { work } = this.#setting.result;
    // The only change is to a workflow, so there is no new tree to check.
    if (!work) return null;
    const { checks, failure } = await this.#setting.checker.check(work);
    work.checks = checks;
    return failure;
  }
}

function setupIsBroken({ branch, settings }: TaskJob, { headline, detail }: Failure): Stopped {
  const message = [
    `${headline} It ran \`${fit(settings.setup ?? '', 200)}\` on ${branch}, without any of this task's changes.`,
    'Mend the cause, or in .github/orchestrate.yml set `setup:` to a command that works and list any host that it needs under `network:`.',
    fit(detail, 1200),
  ].join('\n\n');
  return new Stopped({ reason: 'blocked', message });
}
