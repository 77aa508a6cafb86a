import { isDeepStrictEqual } from 'node:util';
import type { CheckVerdict } from '../job/checks.ts';
import { passesAll } from '../job/checks.ts';
import { graphProblems } from '../job/plan.ts';
import type { Result, Work } from '../job/result.ts';
import type { JobRecord, Run } from '../run/run.ts';

const ROUNDING_USD = 1e-6;

/** Why a result that fits the schema still cannot be what this job produced. Null if it can. */
export function resultFault(job: JobRecord, result: Result, foreignHead = false): string | null {
  if (result.job !== job.id || result.kind !== job.kind) return 'it belongs to another job';
  if (result.costUsd > job.allowanceUsd + ROUNDING_USD) return 'it reports more spend than its allowance';
  if (result.kind === 'plan') return graphProblems(result.plan?.tasks ?? [])[0] ?? null;
  if (result.kind === 'review') return null;
  const { work } = result;
  if (foreignHead) return 'it is built on a commit that the integration branch does not hold';
  const parents = work?.parents.join();
  if (job.kind === 'task' && result.kind === 'task') {
    if (result.attempts.filter(({ failure }) => failure).length > job.attemptsLeft)
      return 'it reports more attempts than it had';
    const allowed = job.resume ? [job.resume, `${job.resume},${work?.head}`] : [work?.head];
    if (work && !allowed.includes(parents)) return 'its parents are not the commits that the job was given';
  }
  if (job.kind === 'finish' && work) {
    const { head, base } = job;
    if (work.head !== head || ![head, `${head},${base}`, `${base},${head}`].includes(parents ?? ''))
      return 'its parents are not the commits that the job was given';
    if (!passesAll(job.checks, work)) return 'its merge did not pass every check';
  }
  if (job.kind === 'verify' && result.kind === 'verify') {
    const commitOf = new Map(job.candidates.map(({ task, commit }) => [task, commit]));
    const named = [...result.accepted, ...result.rejected.map(({ task }) => task)];
    if (named.some((task) => !commitOf.has(task))) return 'it names a task that the job was not given';
    if (result.accepted.length > 0 && !(work && passesAll(job.checks, work))) {
      return 'it accepts tasks whose tree did not pass every check';
    }
    if (work && parents !== [work.head, ...result.accepted.map((task) => commitOf.get(task))].join()) {
      return 'its parents are not the commits that the job was given';
    }
    if (work && result.accepted.length === 0 && work.changes.length > 0) return 'it changes files for no task';
  }
  return null;
}

export function verdicts(work: Pick<Work, 'checks'>): CheckVerdict[] {
  return work.checks.map(({ name, outcome, flaky }) => ({ name, outcome, ...(flaky && { flaky }) }));
}

/** False if the config has changed the checks since the job was dispatched. */
export function ranPresentChecks(run: Run, job: JobRecord): boolean {
  return isDeepStrictEqual(job.checks, run.settings.work.checks);
}
