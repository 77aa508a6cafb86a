import { findWeakenedTests, type Request } from '../../checks/weakened-tests.ts';
import type { TaskJob } from '../../core/job/job.ts';
import type { Guard, Work } from '../../core/job/result.ts';
import type { Bench } from '../bench.ts';
import type { Checker } from '../checker.ts';
import type { Footing } from '../draft.ts';
import { compare, requestOf } from '../inspection.ts';

interface Setting {
  bench: Bench;
  job: TaskJob;
  checker: Checker;
}

/** A guard for each check that runs fewer tests with the change. It goes by counts that are in hand, and runs nothing. */
export async function thinned(setting: Setting, footing: Footing, { tree, checks }: Work): Promise<Guard[]> {
  const { job, checker } = setting;
  // The base may have dropped tests of its own.
  if (job.mergesBase) return [];
  const guards: Guard[] = [];
  for (const { name, outcome } of checks) {
    const now = outcome === 'passed' ? checker.countOn(tree, name) : null;
    if (now === null) continue;
    const before = checker.countOn(footing.headTree, name) ?? (await earlierCount(setting, footing, name, now));
    if (before === null || now >= before) continue;
    const reason = `This check runs ${before} tests without the change, and ${now} with it.`;
    guards.push({ path: `orchestrate/${name}`, reason });
  }
  if (guards.length === 0) return [];
  return (await readTests(setting, footing.headTree, tree, requestOf(job))).isFewerAsked ? [] : guards;
}

/**
 * A head that moved while the job ran has no count. The newest commit below it that has one stands in, unless tests
 * were taken out since.
 */
async function earlierCount(setting: Setting, { head, headTree }: Footing, name: string, now: number) {
  const { bench, job, checker } = setting;
  const { repository } = bench;
  if (!job.passes.some(({ tree }) => (checker.countOn(tree, name) ?? 0) > now)) return null;
  await repository.connect(head, [job.baseCommit]);
  const landed = await repository.git.lines(['log', '--first-parent', '--format=%T', `${job.baseCommit}..${head}`]);
  const trees = [...landed, await repository.treeOf(job.baseCommit)];
  const counted = trees.find((tree) => checker.countOn(tree, name) !== null);
  if (!counted) return null;
  const since = await readTests(setting, counted, headTree, { text: '', files: [] });
  return since.guards.length > 0 ? null : checker.countOn(counted, name);
}

async function readTests({ bench }: Setting, from: string, to: string, request: Request) {
  return findWeakenedTests((await compare(bench.repository.git, from, to)).comparison, request);
}
