import type { Verdict } from '../../checks/run-checks.ts';
import type { Failure } from '../../core/job/failures.ts';
import type { Candidate, VerifyJob } from '../../core/job/job.ts';
import type { VerifyResult, Work } from '../../core/job/result.ts';
import { nameSome } from '../../core/text/text.ts';
import { type Bench, Stopped } from '../bench.ts';
import { packWork } from '../changes.ts';
import { Checker } from '../checker.ts';
import { merge } from '../git/merge.ts';
import { planEditAdvice, withoutTicks, withTicks } from '../plan-file.ts';

/** The head with some candidates merged in, and those left out on the way. */
interface Stack {
  /** Has the head's plan file, so that ticks never meet in a merge. */
  commit: string;
  tree: string;
  accepted: Candidate[];
  rejected: VerifyResult['rejected'];
}

/** Fills in `result` each time that a culprit is found, so that a stop loses only the search in hand. */
export async function runVerifyJob(bench: Bench, job: VerifyJob, result: VerifyResult): Promise<void> {
  const { repository } = bench;
  const checker = new Checker(bench, job);
  const head = await repository.fetchBranch(job.branch);
  await repository.connect(
    head,
    job.candidates.map(({ commit }) => commit),
  );

  const verdicts = new Map<string, Verdict>();
  const ticked = ({ tree, accepted }: Stack): Promise<string> =>
    withTicks(
      bench,
      tree,
      head,
      accepted.map(({ task }) => task),
    );
  const check = async (stack: Stack): Promise<Verdict> => {
    const tree = await ticked(stack);
    const verdict = verdicts.get(tree) ?? (await checker.check({ head, tree }));
    verdicts.set(tree, verdict);
    return verdict;
  };
  const workFor = async (stack: Stack): Promise<Work> => {
    const parents = [head, ...stack.accepted.map(({ commit }) => commit)];
    const { work, failure } = await packWork(bench, { head, parents, tree: await ticked(stack) });
    if (work) return { ...work, checks: (await check(stack)).checks };
    const message = `The waiting tasks cannot be landed together. ${failure.headline} ${failure.detail}`;
    throw new Stopped({ reason: 'blocked', message });
  };

  const bare: Stack = { commit: head, tree: await repository.treeOf(head), accepted: [], rejected: [] };
  if (job.candidates.length === 0) result.work = await workFor(bare);

  let settled = bare;
  let waiting = job.candidates;
  while (waiting.length > 0) {
    const stacks = await stackUp(bench, job, head, settled, waiting);
    const red = await findRed(settled, stacks, check);
    if (!red) {
      settled = stacks.at(-1) ?? settled;
      waiting = [];
    } else {
      const before = stacks[red.index - 1] ?? settled;
      const mayBeRed = job.isNewProject && head === job.baseCommit;
      if (before.accepted.length === 0 && !mayBeRed && (await check(bare)).failure) {
        result.work = await workFor(bare);
        return;
      }
      settled = reject(before, red.task, red.failure);
      // A later candidate may have conflicted only with the culprit, so all of them are merged afresh.
      waiting = waiting.slice(red.index + 1);
    }
    result.work = settled.accepted.length > 0 ? await workFor(settled) : null;
    result.accepted = settled.accepted.map(({ task }) => task);
    result.rejected = settled.rejected;
  }
}

/** The stack after each candidate in turn. */
async function stackUp(
  bench: Bench,
  job: VerifyJob,
  head: string,
  base: Stack,
  candidates: Candidate[],
): Promise<Stack[]> {
  const { repository } = bench;
  const stacks: Stack[] = [];
  let top = base;
  for (const candidate of candidates) {
    const own = await withoutTicks(bench, candidate.commit, head, candidate.task);
    if (!own) {
      const headline = 'Its branch changes the plan file.';
      top = reject(top, candidate.task, { kind: 'conflict', headline, detail: planEditAdvice(bench, job.branch) });
      stacks.push(top);
      continue;
    }
    const { tree, conflict } = await merge(repository.git, own, top.commit);
    if (conflict) {
      const headline = `It conflicts with work that goes in before it, in ${nameSome(conflict.paths)}.`;
      top = reject(top, candidate.task, { kind: 'conflict', headline, detail: conflict.messages.join('\n') });
    } else {
      const commit = await repository.commit(tree, [top.commit, candidate.commit]);
      top = { ...top, commit, tree, accepted: [...top.accepted, candidate] };
    }
    stacks.push(top);
  }
  return stacks;
}

/** Null if the top stack passes. Otherwise, by halving, a candidate that turns a passing stack red. */
async function findRed(base: Stack, stacks: Stack[], check: (stack: Stack) => Promise<Verdict>) {
  const steps = stacks.flatMap((stack, index) => {
    const added = stack.accepted[(stacks[index - 1] ?? base).accepted.length];
    return added ? [{ stack, index, task: added.task }] : [];
  });
  let red: { index: number; task: string; failure: Failure } | null = null;
  let [low, high] = [0, steps.length];
  let probe = high - 1;
  for (let step = steps[probe]; step && low < high; step = steps[probe]) {
    const { failure } = await check(step.stack);
    if (failure) red = { index: step.index, task: step.task, failure };
    [low, high] = failure ? [low, probe] : [probe + 1, high];
    probe = Math.floor((low + high) / 2);
  }
  return red;
}

function reject(stack: Stack, task: string, failure: Failure): Stack {
  return { ...stack, rejected: [...stack.rejected, { task, failure }] };
}
