import type { Failure } from '../../core/job/failures.ts';
import type { Review } from '../../core/job/handoff.ts';
import type { FinishJob } from '../../core/job/job.ts';
import type { FinishResult } from '../../core/job/result.ts';
import { nameSome, paragraphs } from '../../core/text/text.ts';
import { blameBase } from '../baseline.ts';
import { type Bench, Stopped } from '../bench.ts';
import { Checker } from '../checker.ts';
import { domainsTouched } from '../domains.ts';
import { mergeReviews } from '../findings.ts';
import { hashChange, readDiff } from '../git/diff.ts';
import { type Conflict, merge } from '../git/merge.ts';
import { diffTrees } from '../git/trees.ts';
import { readInstructions } from '../instructions.ts';
import { type Hearing, hear } from '../panel.ts';
import { mergeWithTicks, withPlanOf } from '../plan-file.ts';
import { showChange } from '../prompts/change.ts';
import { criteriaBrief, finishPrompt, WHOLE_CHANGE_BRIEF } from '../prompts/finish.ts';
import { PLACE_IT, resultsSection } from '../prompts/judging.ts';
import { contextFor, domainsSection } from '../prompts/parts.ts';
import { ISSUE_FORM } from '../reports.ts';

/** Fills in `result` as it goes, so that a stop loses no finished round. */
export async function runFinishJob(bench: Bench, job: FinishJob, result: FinishResult): Promise<void> {
  const { repository } = bench;
  const { head, base } = job;
  const checker = new Checker(bench, job);
  await repository.connect(head, [head, base]);
  const fork = await repository.git.text(['merge-base', head, base], { answers: [1] });
  if (!fork) {
    result.failure = UNRELATED;
    return;
  }
  await refuseDroppedWork(bench, job);
  const headTree = await repository.treeOf(head);
  // The judges do not see the plan file, so a tick is no reason to pay them again.
  result.change = await hashChange(repository.git, fork, await withPlanOf(bench, headTree, fork));
  const { tree, conflict } = await merge(repository.git, base, head);
  const work = await mergeWithTicks(bench, job, fork, { tree, conflict });
  const ticked = work && (await checker.check({ head, tree: work.tree }));
  if (ticked && !ticked.failure) {
    result.checks = ticked.checks;
    await judgeChange(bench, job, result, { fork, checker });
    result.work = { ...work, checks: ticked.checks };
    return;
  }
  if (conflict) {
    result.failure = conflictFailure(conflict);
    return;
  }
  result.mergeIsHead = tree === headTree;
  if (!(job.headPassed && result.mergeIsHead)) Object.assign(result, await checker.check({ head, tree }));
  if (result.failure) await blameBase(bench, job, result, checker);
  else await judgeChange(bench, job, result, { fork, checker });
}

/** A force-push may have been meant to purge something, and merging this branch would put it back. */
async function refuseDroppedWork({ repository }: Bench, { head, base, baseCommit, branch }: FinishJob): Promise<void> {
  if (!(await repository.git.lines(['rev-list', `${base}..${head}`])).includes(baseCommit)) return;
  const wasMergedByHand = (await repository.contains(head, base)) && !(await repository.contains(baseCommit, base));
  if (wasMergedByHand) return;
  const { tree } = await merge(repository.git, base, baseCommit);
  const back = (await diffTrees(repository.git, base, tree)).map(({ path }) => path);
  if (back.length === 0) return;
  throw new Stopped({
    reason: 'blocked',
    message: `The base was rewritten and no longer holds ${baseCommit.slice(0, 7)}, which ${branch} builds on. Merging would bring back what was dropped from ${nameSome(back)}. Rebase ${branch} onto the base and retry; or cancel, delete the branch and start again.`,
  });
}

async function judgeChange(
  bench: Bench,
  job: FinishJob,
  result: FinishResult,
  { fork, checker }: { fork: string; checker: Checker },
): Promise<void> {
  const { repository } = bench;
  const paid = job.judged?.change === result.change ? job.judged : null;
  const rounds = [
    {
      name: 'criteria' as const,
      judges: job.criteriaJudge === null ? [] : [job.criteriaJudge],
      brief: criteriaBrief(job.promise),
      topic: 'criteria',
      form: ISSUE_FORM,
    },
    { name: 'review' as const, judges: job.reviewers, brief: WHOLE_CHANGE_BRIEF },
  ].filter(({ name, judges }) => judges.length > 0 && !paid?.[name]);
  if (rounds.length === 0) return;

  // The judges see the head, not the merge: its lines are the pull request's, and their word outlasts this base.
  const checkout = { head: job.head, tree: await repository.treeOf(job.head) };
  const change = await readDiff(repository.git, fork, await withPlanOf(bench, checkout.tree, fork));
  const { text, visible } = await showChange(bench, change);
  const paths = change.flatMap(({ path, oldPath }) => [path, oldPath]);
  const prompt = finishPrompt(job, [
    domainsSection(domainsTouched(job.settings.team.domains, paths)),
    resultsSection(result.checks, null),
    text,
  ]);
  const common = {
    checkout,
    visible,
    task: 'finish',
    attempt: 1,
    scope: { judged: change, shown: change, acceptance: [] },
    context: contextFor(bench, await readInstructions(repository, job.baseCommit), job.contract),
    install: async () => (await checker.prepare(checkout)).copy,
  };
  // One round's stop must not end the job while the other is still being paid for.
  const outcomes = await Promise.allSettled(
    rounds.map(async ({ name, brief, ...round }) => {
      result[name] = await playRound(bench, job, { ...common, ...round, prompt: paragraphs(brief, prompt) });
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Each judge's last word. One who gives no verdict is asked again. */
async function playRound(bench: Bench, job: FinishJob, hearing: Hearing): Promise<Review> {
  const said = new Map<string, Review>();
  let { judges } = hearing;
  for (let asked = 0; asked < Math.max(1, job.rounds) && judges.length > 0; asked++) {
    const prompt = paragraphs(judges.some((role) => said.get(role)?.withheld) && PLACE_IT, hearing.prompt);
    await hear(bench, job, { ...hearing, judges, prompt }, ({ role, review }) => said.set(role, review));
    judges = judges.filter((role) => said.get(role)?.verdicts.some(({ verdict }) => verdict === 'none'));
  }
  return mergeReviews([...said.values()]);
}

function conflictFailure({ paths, messages }: Conflict): Failure {
  const headline = `The branch conflicts with its base in ${nameSome(paths)}.`;
  return { kind: 'conflict', headline, detail: messages.join('\n') };
}

const UNRELATED: Failure = {
  kind: 'conflict',
  headline: 'The branch shares no history with its base any more.',
  detail: 'The base has been rewritten from its first commit. No pull request can be merged until the branch holds it.',
};
