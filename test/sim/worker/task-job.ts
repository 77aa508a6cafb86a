import { isApproved } from '../../../src/core/job/handoff.ts';
import { writes } from '../../../src/core/job/team.ts';
import { guardForPath, isWorkflowPath } from '../../../src/core/repository/guarded-paths.ts';
import { Ledger } from '../../../src/worker/task/ledger.ts';
import { CONFLICT_MARKER, difference, edited, mergeTrees, treeId } from '../git.ts';
import { handoff } from './bench.ts';
import { mergeTask, withTicks } from './plan-file.ts';

const markedIn = (files) => Object.keys(files).filter((path) => files[path].match(CONFLICT_MARKER));

/** One turn stands for all of a task's writers, and one for its judges. The real ledger counts attempts and rounds. */
export async function taskJob(bench, job, result) {
  const blank = { passed: false, attempts: [], reviews: [], handoffs: [], proof: null, conclusion: null };
  const unsaved = { work: null, diff: [], guarded: [], workflowPatch: null, sensitive: null };
  Object.assign(result, blank, unsaved, { progress: { ...job.progress }, understood: null, followUps: [] });
  const ledger = new Ledger(job, result);
  const { progress } = result;
  const desk = new Desk(bench, result);
  const isWriter = (role) => writes(job.roles[role]);
  const writer = job.steps.flat().find(isWriter) ?? job.fixer;
  const judges = job.steps.findLast((step) => !step.some(isWriter)) ?? [];

  if (job.resume && bench.git.commits.get(job.resume).tree !== progress.tree) ledger.voidVerdicts();
  if (!job.closing && !desk.hasWork()) progress.done = 0;
  if (job.earlier.at(-1)?.failure === null && (progress.done === 0 || ledger.hasNewGuidance)) progress.open = true;
  desk.save();

  async function write() {
    const role = progress.done === 0 ? writer : job.fixer;
    const turn = await bench.turn(`write:${job.task.id}`, desk.files).catch((error) => {
      if (error.turn?.files) desk.change(error.turn.files);
      throw error;
    });
    const changes = turn.files ?? desk.usualEdits();
    desk.change(changes);
    if (job.understood === null) result.understood ??= turn.understood ?? `I am to: ${job.task.title}.`;
    if (ledger.dueFailure) ledger.note({ lesson: turn.lesson });
    result.followUps.push(...(turn.followUps ?? []));
    const said = handoff(role, turn.summary ?? turn.conclusion?.text ?? 'Done.', Object.keys(changes));
    ledger.voidVerdicts();
    if (turn.conclusion) return ledger.recordQuestion(turn.conclusion, said);
    ledger.recordWriting(said);
    if (ledger.attempts.length === 0) progress.open = true;
    if (job.testsFirst && !job.mergesBase)
      result.proof = { files: ['tests/new.sh'], check: 'notes', detail: 'It failed.', redBefore: false };
    progress.done = 1;
  }

  const isDue = () =>
    progress.done === 0 ||
    (ledger.dueFailure && ledger.dueFailure.kind !== 'conflict') ||
    markedIn(desk.files).length > 0 ||
    ledger.dueFindings.length > 0 ||
    ledger.hasNewGuidance;

  while (!result.passed && ledger.hasTriesLeft) {
    if (isDue()) await write();
    if (result.conclusion) return;
    if (desk.catchUp() && markedIn(desk.files).length > 0) continue;
    if (!ledger.recordOutcome(await desk.check())) continue;
    if (judges.length > 0 && !(ledger.standingReview && isApproved(ledger.standingReview))) {
      ledger.recordReview(await bench.hear(`judge:${job.task.id}`, judges, desk.files));
      result.handoffs.push(...judges.map((role) => handoff(role, 'I read it.')));
      if (!isApproved(ledger.lastReview)) continue;
      const hasMoved = !job.landsInBatch && desk.catchUp({ onlyIfClean: true });
      if (hasMoved && !ledger.recordOutcome(await desk.check())) continue;
    }
    result.passed = true;
  }
}

/** The task's files on one head of the integration branch. It keeps the result in step with them. */
class Desk {
  constructor(bench, result) {
    const { job, git } = bench;
    const head = bench.head();
    Object.assign(this, { bench, job, git, result, head });
    this.files = job.resume ? mergeTask(bench, job.resume, head).files : git.files(head);
  }

  #own = () => difference(this.git.files(this.head), this.files);
  hasWork = () => this.job.mergesBase !== null || Object.keys(this.#own()).length > 0;

  /** What an agent with no script does: it keeps both sides of a conflict, and writes a note of its own. */
  usualEdits() {
    const { task, closing, mergesBase, id } = this.job;
    const resolved = markedIn(this.files).map((path) => [path, this.files[path].replace(CONFLICT_MARKER, '')]);
    if (closing || mergesBase || resolved.length > 0) return Object.fromEntries(resolved);
    const path = `notes/${task.id}.txt`;
    return { [path]: path in this.git.files(this.head) ? `note ${task.id} of ${id}\n` : `note ${task.id}\n` };
  }

  change(edits) {
    const all = Object.entries(edits);
    const patch = all.filter(([path]) => isWorkflowPath(path)).map(([path, text]) => `+++ b/${path}\n+${text}`);
    if (patch.length > 0) this.result.workflowPatch = patch.join('');
    this.files = edited(this.files, Object.fromEntries(all.filter(([path]) => !isWorkflowPath(path))));
    this.save();
  }

  catchUp({ onlyIfClean = false } = {}) {
    const head = this.bench.head();
    if (head === this.head) return false;
    const { files, conflicts } = mergeTrees(this.git.files(this.head), this.files, this.git.files(head));
    if (onlyIfClean && conflicts.length > 0) return false;
    Object.assign(this, { head, files });
    this.save();
    return true;
  }

  save(files = this.files) {
    const { job, git, head, result } = this;
    if (markedIn(files).length > 0) return;
    const parents = !job.resume ? [head] : git.contains(job.resume, head) ? [job.resume] : [job.resume, head];
    const fromBase = job.mergesBase ? git.files(job.mergesBase) : {};
    const paths = Object.keys(this.#own());
    const guardOf = (path) =>
      guardForPath(path) ?? (path === 'check.sh' ? { path, reason: 'It defines a check.' } : []);
    result.work = this.hasWork() ? this.bench.pack(head, parents, files) : null;
    result.diff = paths.map((path) => ({ path, added: 1, removed: 0 }));
    result.guarded = paths.filter((path) => !job.mergesBase || files[path] !== fromBase[path]).flatMap(guardOf);
    result.progress.tree = treeId(files);
  }

  async check() {
    const { job, result } = this;
    const [marked] = markedIn(this.files);
    if (marked) return { kind: 'conflict', headline: `Conflict markers are left in ${marked}.`, detail: '' };
    if (!this.hasWork()) {
      if (job.closing || result.workflowPatch) return null;
      return { kind: 'no_change', headline: 'The agent changed nothing.', detail: '' };
    }
    const files = job.closing ? this.files : withTicks(job, this.files, [job.task.id]);
    this.save(files);
    const { checks, failure } = await this.bench.check(files);
    result.work.checks = checks;
    return failure;
  }
}
