import type { Attempt, Failure, Tally } from '../../core/job/failures.ts';
import { type Finding, type Handoff, isApproved, type Review } from '../../core/job/handoff.ts';
import type { Progress, Proof, TaskJob } from '../../core/job/job.ts';
import type { TaskResult } from '../../core/job/result.ts';
import { writes } from '../../core/job/team.ts';
import { typed } from '../../core/retries/classify.ts';
import { afterFailure, afterRejection, COMPLETE, isStuck, isStuckInReview } from '../../core/retries/strategies.ts';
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
    const { attemptsLeft, roundsLeft } = this.#left;
    const isGivenUp = this.#result.attempts.at(-1)?.decision?.next === 'escalate';
    return !isGivenUp && Math.min(attemptsLeft, roundsLeft) > 0 && this.#used.every((count) => count < MAX_TRIES);
  }

  /** What is due has been due once before, and a writer did not mend it. */
  get isStuck(): boolean {
    if (this.dueFailure) return isStuck(this.attempts);
    return this.dueFindings.length > 0 && isStuckInReview([...this.#job.reviews, ...this.#result.reviews]);
  }

  /** This job's failed attempts, and its rounds without approval. */
  get #used(): [number, number] {
    const { attempts, reviews } = this.#result;
    return [attempts.filter(({ failure }) => failure).length, reviews.filter((review) => !isApproved(review)).length];
  }

  get #left(): Pick<TaskJob, 'attemptsLeft' | 'roundsLeft'> {
    const [failures, rejections] = this.#used;
    return { attemptsLeft: this.#job.attemptsLeft - failures, roundsLeft: this.#job.roundsLeft - rejections };
  }

  /** Adds to what is known of the attempt under way. */
  note(facts: Tally): void {
    this.progress.tally = { ...this.progress.tally, ...facts };
  }

  async timed<Value>(what: 'agentSeconds' | 'checkSeconds', work: () => Promise<Value>): Promise<Value> {
    const started = performance.now();
    try {
      return await work();
    } finally {
      this.note({ [what]: (this.progress.tally?.[what] ?? 0) + Math.round(performance.now() - started) / 1000 });
    }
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

  /**
   * A pass is an attempt only if one was open, so rework that passes is none. `changed` is the text of the work's lines,
   * where the failure may be an obstacle. Returns whether it is a pass.
   */
  recordOutcome(found: Failure | null, changed: string | null = null): boolean {
    const summary = this.#summaries.filter(Boolean).join('\n\n');
    const { lesson, agentSeconds = 0, checkSeconds = 0, ...tally } = this.progress.tally ?? {};
    const attempt = { ...tally, summary, agentSeconds, checkSeconds };
    const { attempts } = this.#result;
    const last = attempts.at(-1);
    if (found) {
      const failure = typed(found);
      const attemptsLeft = this.#left.attemptsLeft - 1;
      const decision = afterFailure(failure, { earlier: this.attempts, attemptsLeft, changed });
      attempts.push({ ...attempt, failure, decision });
    } else if (this.progress.open || this.dueFailure) {
      attempts.push({ ...attempt, failure: null, decision: COMPLETE, lesson });
    } else if (last) {
      last.agentSeconds = (last.agentSeconds ?? 0) + agentSeconds;
      last.checkSeconds = (last.checkSeconds ?? 0) + checkSeconds;
    }
    delete this.progress.tally;
    this.progress.open = false;
    this.#summaries = [];
    return found === null;
  }

  /** The attempt that passed the quick checks has failed the full ones, so it is recorded anew. */
  retractPass(): void {
    const last = this.#result.attempts.at(-1);
    if (!last || last.failure) return;
    const { summary, failure: _failure, decision: _decision, ...tally } = last;
    this.#result.attempts.pop();
    this.#summaries = [summary];
    const checkSeconds = (tally.checkSeconds ?? 0) + (this.progress.tally?.checkSeconds ?? 0);
    this.progress.tally = { ...tally, checkSeconds };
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
    const decision = afterRejection(this.#left.roundsLeft - 1);
    const rejection = { type: 'review_rejected', attempt: this.attempts.length, decision } as const;
    this.#result.reviews.push(isApproved(review) ? review : { ...review, rejection });
    this.progress.judged = true;
  }
}
