import type { Attempt, Failure } from '../../core/failures.ts';
import { type Finding, type Handoff, isApproved, type Review } from '../../core/handoff.ts';
import type { Progress, Proof, TaskJob } from '../../core/job.ts';
import type { TaskResult } from '../../core/result.ts';
import { writes } from '../../core/team.ts';
import { address } from '../handoffs.ts';

/** One result holds 40 attempts, and each failure may be followed by a pass. */
const MAX_TRIES = 20;

/** A task's history over all its jobs, and what is due because of it. This job's part is kept in the result. */
export class Ledger {
  readonly #job: TaskJob;
  readonly #result: TaskResult;
  /** What the writers have reported since the checks last ran. */
  #summaries: string[];

  constructor(job: TaskJob, result: TaskResult) {
    this.#job = job;
    this.#result = result;
    this.#summaries = job.progress.open ? job.handoffs.slice(-1).map(({ context }) => context) : [];
  }

  get progress(): Progress {
    return this.#result.progress;
  }

  get attempts(): Attempt[] {
    return [...this.#job.earlier, ...this.#result.attempts];
  }

  get handoffs(): Handoff[] {
    return [...this.#job.handoffs, ...this.#result.handoffs];
  }

  get proof(): Proof | null {
    return this.#result.proof ?? this.#job.proof;
  }

  get understood(): string | null {
    return this.#job.understood ?? this.#result.understood;
  }

  /** No writer has said what it understood, or has reported without saying. */
  get awaitsUnderstanding(): boolean {
    return (
      this.understood === null && !this.handoffs.some(({ from }) => writes(this.#job.roles[from] ?? { tools: [] }))
    );
  }

  get lastReview(): Review | undefined {
    return this.#result.reviews.at(-1) ?? this.#job.reviews.at(-1);
  }

  /** The last review, if it is of the work as it stands and asked for no rework. */
  get standingReview(): Review | undefined {
    const review = this.lastReview;
    return this.progress.judged && !review?.findings.some(({ blocking }) => blocking) ? review : undefined;
  }

  /** The number of the attempt under way. */
  get attempt(): number {
    return Math.max(1, this.attempts.length + (this.progress.open || this.dueFailure ? 1 : 0));
  }

  /** What no writer has acted on yet. */
  get dueFailure(): Failure | null {
    return this.progress.open ? null : (this.attempts.at(-1)?.failure ?? null);
  }

  get dueFindings(): Finding[] {
    const isDue = this.#reviewCount > (this.progress.reworked ?? 0);
    return isDue ? (this.lastReview?.findings.filter(({ blocking }) => blocking) ?? []) : [];
  }

  get hasNewGuidance(): boolean {
    return this.#job.guidance.length > (this.progress.guided ?? 0);
  }

  get hasTriesLeft(): boolean {
    const failures = this.#result.attempts.filter(({ failure }) => failure).length;
    const rejections = this.#result.reviews.filter((review) => !isApproved(review)).length;
    const { attemptsLeft, roundsLeft } = this.#job;
    return failures < Math.min(attemptsLeft, MAX_TRIES) && rejections < Math.min(roundsLeft, MAX_TRIES);
  }

  get #reviewCount(): number {
    return this.#job.reviews.length + this.#result.reviews.length;
  }

  goTo(stage: number): void {
    Object.assign(this.progress, { done: stage, legs: 0 });
  }

  handTo(roles: string[]): void {
    address(this.#result.handoffs, roles);
  }

  /** A writer has finished a turn, with all that was due in its prompt. */
  recordWriting(handoff: Handoff): void {
    const { progress } = this;
    if (this.dueFindings.length > 0 || this.hasNewGuidance) this.voidVerdicts();
    if (this.dueFailure) progress.open = true;
    Object.assign(progress, { reworked: this.#reviewCount, guided: this.#job.guidance.length, touched: [] });
    this.#summaries.push(handoff.context);
    this.#result.handoffs.push(handoff);
  }

  /** A writer has stopped to ask, which ends the job. */
  recordQuestion(question: TaskResult['conclusion'], handoff: Handoff): void {
    this.#result.conclusion = question;
    this.#result.handoffs.push(handoff);
  }

  /** A pass is an attempt only if one was open, so rework that passes is none. Returns whether it is a pass. */
  recordOutcome(failure: Failure | null): boolean {
    const summary = this.#summaries.filter(Boolean).join('\n\n');
    if (failure || this.progress.open || this.dueFailure) this.#result.attempts.push({ summary, failure });
    this.progress.open = false;
    this.#summaries = [];
    return failure === null;
  }

  recall(judges: string[]): void {
    if (judges.length > 0) this.progress.recalled = [...new Set([...(this.progress.recalled ?? []), ...judges])];
  }

  /** What the judges have said is no longer of the work as it stands. */
  voidVerdicts(): void {
    this.progress.judged = false;
    delete this.progress.heard;
  }

  recordReview(review: Review): void {
    delete this.progress.heard;
    this.#result.reviews.push(review);
    this.progress.judged = true;
  }
}
