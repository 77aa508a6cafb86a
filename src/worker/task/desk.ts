import { failureOf } from '../../checks/run-checks.ts';
import type { Failure } from '../../core/job/failures.ts';
import type { TaskJob } from '../../core/job/job.ts';
import type { TaskResult } from '../../core/job/result.ts';
import { fit, nameSome } from '../../core/text/text.ts';
import { type Bench, Stopped } from '../bench.ts';
import { packWork } from '../changes.ts';
import type { Checker } from '../checker.ts';
import { catchUp, type Draft, hidesConflict } from '../draft.ts';
import { type FileDiff, readDiff } from '../git/diff.ts';
import { markedPaths } from '../git/merge.ts';
import type { WorkingCopy } from '../git/working-copy.ts';
import { withPlanOf, withTicks } from '../plan-file.ts';
import type { Situation } from '../prompts/writing.ts';
import { prepareSubmission } from '../submission.ts';
import { thinned } from './fewer-tests.ts';
import { formatDraft } from './format.ts';
import type { Ledger } from './ledger.ts';
import { silenced, untested } from './no-tests.ts';

const CACHE = /(^|\/)(__pycache__|\.\w+_cache|\.cache|coverage)\/$|\.(log|tsbuildinfo)$/;

interface Setting {
  bench: Bench;
  job: TaskJob;
  result: TaskResult;
  checker: Checker;
  ledger: Ledger;
}

/** Holds a task's draft and the writers' copy of it, and keeps the result's work in step with them. */
export class Desk {
  /** The output of the formatter, if it failed when it last ran. */
  formatComplaint: string | null = null;
  readonly #setting: Setting;
  #draft: Draft;
  /** One copy serves every writer, until a merge leaves it behind. */
  #copy: WorkingCopy | null = null;
  #leftIgnored: string[] = [];
  #saved: { draft: Draft; failure: Failure | null } | null = null;
  /** The quick forms have missed a failure, so the judges are not paid again before the full ones pass. */
  #quickMissed = false;

  constructor(setting: Setting, draft: Draft) {
    this.#setting = setting;
    this.#draft = draft;
  }

  /** A new object after every change. */
  get draft(): Draft {
    return this.#draft;
  }

  get hasWork(): boolean {
    return this.#draft.tree !== this.#draft.footing.headTree;
  }

  markedPaths(): Promise<string[]> {
    return markedPaths(this.#setting.bench.repository.git, this.#draft.footing.head, this.#draft.tree);
  }

  /** The run's change so far, this draft included. The ticks of the tasks that have landed are no part of it. */
  async wholeChange(): Promise<FileDiff[]> {
    const { bench, job } = this.#setting;
    return readDiff(bench.repository.git, job.baseCommit, await withPlanOf(bench, this.#draft.tree, job.baseCommit));
  }

  async openCopy(): Promise<{ copy: WorkingCopy; situation: Situation }> {
    const { bench, job, checker } = this.#setting;
    const { footing, tree, unsettled } = this.#draft;
    const { hasWork } = this;
    const conflict = unsettled?.conflict ?? null;
    const { copy, failedSetup } = this.#copy
      ? { copy: this.#copy, failedSetup: null }
      : await checker.prepare({ tree, head: footing.head, conflicting: conflict?.commit });
    if (copy !== this.#copy) bench.onWorkingCopy?.(copy.dir);
    this.#copy = copy;
    const setupFailure = failedSetup && failureOf('setup', [failedSetup]);
    if (setupFailure && !hasWork && !job.isNewProject) throw setupIsBroken(job, setupFailure);
    return { copy, situation: { hasWork, conflict, marked: hasWork ? await this.markedPaths() : [], setupFailure } };
  }

  /** Takes up what a writer left in the copy, however its turn ended. */
  async collect(copy: WorkingCopy, reported: boolean): Promise<void> {
    const { bench, job } = this.#setting;
    this.#change(await copy.snapshot(), reported ? null : this.#draft.unsettled);
    this.#leftIgnored = copy.leftIgnored;
    try {
      if (!reported || job.settings.format === null) return;
      const { tree, complaint, inStep } = await formatDraft(bench, job.settings.format, copy, this.#draft);
      this.formatComplaint = complaint;
      this.#change(tree, null);
      if (!inStep) await this.#dropCopy();
    } finally {
      await this.save();
    }
  }

  /** Whether the integration branch had moved, and was merged in. */
  async catchUp({ onlyIfClean = false } = {}): Promise<boolean> {
    const { bench, job } = this.#setting;
    const merged = await catchUp(bench, job, this.#draft);
    if (merged === this.#draft || (onlyIfClean && merged.unsettled)) return false;
    await this.replace(merged);
    return true;
  }

  async replace(draft: Draft): Promise<void> {
    this.#draft = draft;
    await this.#dropCopy();
    await this.save();
  }

  /** Puts the draft in the result, unchecked, and says what keeps it from passing. */
  async save(): Promise<Failure | null> {
    const { bench, job, result } = this.#setting;
    const draft = this.#draft;
    if (this.#saved?.draft === draft) return this.#saved.failure;
    const { saved, failure, lfs } = await prepareSubmission(bench, job, draft);
    // Work from before a merge is worth more than the same work with untouched markers.
    const mergeUntouched = draft.unsettled?.tree === draft.tree;
    if (saved && !mergeUntouched && !(await hidesConflict(bench.repository, draft))) {
      Object.assign(result, saved);
      result.progress.tree = saved.work?.tree ?? draft.footing.headTree;
    }
    if (lfs.length > 0) {
      const message = `The task changes ${nameSome(lfs)}, whose content belongs in Git LFS. Orchestrate cannot read or write LFS and left that out. Push it to the task's branch yourself, then retry.`;
      throw new Stopped({ reason: 'blocked', message });
    }
    this.#saved = { draft, failure };
    return failure;
  }

  /** The checks between attempts: in their quick forms, unless `isFinal` says that no judge comes after them. */
  async check(isFinal = false): Promise<Failure | null> {
    const unfit = (await this.save()) ?? (await this.#tick());
    return (
      (unfit && this.#withIgnored(unfit)) ??
      (await this.#run(true)) ??
      (isFinal || this.#quickMissed ? this.checkInFull() : null)
    );
  }

  /** What lets the work land. It follows a `check` that passed. */
  async checkInFull(): Promise<Failure | null> {
    if (!this.#setting.job.settings.checks.some(({ quick }) => quick)) return null;
    const failure = await this.#run(false);
    this.#quickMissed ||= failure !== null;
    return failure;
  }

  async #run(quick: boolean): Promise<Failure | null> {
    const { bench, job, result, checker, ledger } = this.#setting;
    const { work } = result;
    // With no work, as when only a workflow has changed, there is no new tree to check.
    if (!work) return null;
    const { checks, failure } = await checker.check(work, { quick, lastFailure: ledger.attempts.at(-1)?.failure });
    work.checks = checks;
    const fault = failure ?? untested(job, checks);
    if (fault) return this.#withIgnored(fault);
    const { footing } = this.#draft;
    const guards = [...(await thinned(this.#setting, footing, work)), ...(await silenced(bench, job, footing, checks))];
    result.guarded = [...new Map([...result.guarded, ...guards].map((guard) => [guard.path, guard])).values()];
    return null;
  }

  /** What passes in the writer's copy and fails in a clean one may rest on these. */
  #withIgnored(failure: Failure): Failure {
    const left = this.#leftIgnored.filter((path) => !CACHE.test(path));
    if (left.length === 0) return failure;
    const note = `The work left these, which git ignores, so they are not in the change or in the checks' clean copy: ${fit(nameSome(left, 10), 300)}.`;
    return { ...failure, detail: `${failure.detail}\n\n${note}` };
  }

  /** As late as can be, so that work which never met the checks is published without ticks. */
  async #tick(): Promise<Failure | null> {
    const { bench, job, result } = this.#setting;
    if (!result.work || job.closing || job.mergesBase) return null;
    const tree = await withTicks(bench, result.work.tree, result.work.head, [job.task.id]);
    if (tree === result.work.tree) return null;
    const { work, failure } = await packWork(bench, { ...result.work, tree });
    if (work) {
      result.work = work;
      result.progress.tree = tree;
    }
    return failure;
  }

  #change(tree: string, unsettled: Draft['unsettled']): void {
    if (tree === this.#draft.tree && unsettled === this.#draft.unsettled) return;
    this.#draft = { ...this.#draft, tree, unsettled };
    this.#setting.ledger.voidVerdicts();
  }

  async #dropCopy(): Promise<void> {
    await this.#copy?.remove();
    this.#copy = null;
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
