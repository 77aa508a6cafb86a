import { type CheckResult, checkResultSchema } from '../core/job/checks.ts';
import { attemptSchema, decisionSchema, type Failure, failureSchema } from '../core/job/failures.ts';
import { proofSchema } from '../core/job/job.ts';
import { conclusionSchema, type Guard, guardSchema, type Result, type Stop, type Work } from '../core/job/result.ts';
import { typed } from '../core/retries/classify.ts';
import { fit } from '../core/text/text.ts';
import { redact } from './redact.ts';

const STOP_CHARACTERS = 2000;
const MAX_GUARDS = 100;
const MAX_HANDOFFS = 100;

/** Redacts all text, and only then cuts it to the schema's limits, so that no cut leaves half a secret. */
export function fitResult(unredacted: Result, secrets: string[]): Result {
  const redacted = redactAll(unredacted, secrets);
  const { stop, baseline } = redacted;
  const result = {
    ...redacted,
    stop: stop && fitStop(stop),
    baseline: baseline && { ...baseline, checks: fitChecks(baseline.checks) },
  };
  switch (result.kind) {
    case 'plan':
      return { ...result, failure: result.failure && fitFailure(result.failure) };
    case 'task':
      return {
        ...result,
        attempts: result.attempts.map(({ summary, failure, decision, ...tally }) => ({
          ...tally,
          decision: decision && { ...decision, reason: fitField(decision.reason, decisionSchema.shape.reason) },
          summary: fitField(summary, attemptSchema.shape.summary),
          failure: failure && fitFailure(failure),
        })),
        work: result.work && fitWork(result.work),
        guarded: fitGuards(result.guarded),
        handoffs: result.handoffs.slice(-MAX_HANDOFFS),
        proof: result.proof && { ...result.proof, check: fitField(result.proof.check, proofSchema.shape.check) },
        conclusion: result.conclusion && {
          ...result.conclusion,
          text: fitField(result.conclusion.text, conclusionSchema.shape.text),
        },
      };
    case 'review':
      return result;
    case 'finish':
      return {
        ...result,
        failure: result.failure && fitFailure(result.failure),
        checks: fitChecks(result.checks),
        work: result.work && fitWork(result.work),
      };
    case 'verify':
      return {
        ...result,
        work: result.work && fitWork(result.work),
        rejected: result.rejected.map(({ task, failure }) => ({ task, failure: fitFailure(failure) })),
      };
  }
}

/** Changes must match the tree's hash, so one with a secret is refused when it is packed. */
function redactAll(result: Result, secrets: string[]): Result {
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return redact(value, secrets);
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [key, key === 'changes' ? part : visit(part)]),
    );
  };
  return visit(result) as Result;
}

function fitField(text: string, field: { maxLength: number | null }): string {
  return fit(text, field.maxLength ?? text.length);
}

function fitStop(stop: Stop): Stop {
  return 'message' in stop ? { ...stop, message: fit(stop.message, STOP_CHARACTERS) } : stop;
}

function fitFailure(failure: Failure): Failure {
  const { shape } = failureSchema;
  const headline = fitField(failure.headline.replace(/\s+/g, ' '), shape.headline);
  return { ...typed(failure), headline, detail: fitField(failure.detail, shape.detail) };
}

const fitWork = (work: Work): Work => ({ ...work, checks: fitChecks(work.checks) });

function fitChecks(checks: CheckResult[]): CheckResult[] {
  const { shape } = checkResultSchema;
  return checks.map((check) => ({
    ...check,
    name: fitField(check.name, shape.name),
    run: fitField(check.run, shape.run),
    output: fitField(check.output, shape.output),
  }));
}

function fitGuards(guards: Guard[]): Guard[] {
  const more = guards.length - MAX_GUARDS;
  return guards.slice(0, MAX_GUARDS).map(({ path, reason }, index) => {
    const tail = more > 0 && index === MAX_GUARDS - 1 ? ` ${more} more guarded files are not listed.` : '';
    return { path: fitField(path, guardSchema.shape.path), reason: fitField(reason + tail, guardSchema.shape.reason) };
  });
}
