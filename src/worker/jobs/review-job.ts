import type { Handoff } from '../../core/job/handoff.ts';
import type { Answer, ReviewJob } from '../../core/job/job.ts';
import type { ReviewResult } from '../../core/job/result.ts';
import type { Bench } from '../bench.ts';
import { mergeReviews, NO_CHANGE } from '../findings.ts';
import { address } from '../handoffs.ts';
import { hashOf } from '../hash.ts';
import { hear } from '../panel.ts';
import { surveyPrompt } from '../prompts/issue.ts';
import { lookAtHead } from './plan-job.ts';

/** Keeps each judge's answer in `result` as it goes, so that a stop loses none. */
export async function runReviewJob(bench: Bench, job: ReviewJob, result: ReviewResult): Promise<void> {
  const { checkout, context, files } = await lookAtHead(bench, job);
  const question = hashOf([job.baseCommit, job.guidance]);
  result.answers = job.answers.filter((answer) => answer.question === question);
  const finished: Answer[] = [];
  for (const [step, group] of job.steps.entries()) {
    const answerOf = (role: string) => result.answers.find((answer) => answer.step === step && answer.role === role);
    const due = () => group.filter((role) => isDue(answerOf(role), job.rounds));
    address(handoffsIn(finished), group);
    const prompt = surveyPrompt(job, files, handoffsIn(finished));
    for (let judges = due(); judges.length > 0; judges = due()) {
      const hearing = { judges, checkout, scope: NO_CHANGE, task: null, attempt: 1, context, prompt };
      await hear(bench, job, hearing, (said) => {
        const last = answerOf(said.role);
        const answer = { ...said, question, step, rounds: (last?.rounds ?? 0) + 1 };
        result.answers = [...result.answers.filter((other) => other !== last), answer];
      });
    }
    finished.push(...group.flatMap((role) => answerOf(role) ?? []));
  }
  result.handoffs = handoffsIn(finished);
  result.review = mergeReviews(finished.map(({ review }) => review));
  result.answers = [];
}

function isDue(answer: Answer | undefined, rounds: number): boolean {
  return !answer || (answer.rounds < rounds && answer.review.verdicts.some(({ verdict }) => verdict === 'none'));
}

const handoffsIn = (answers: Answer[]): Handoff[] => answers.flatMap(({ handoff }) => handoff ?? []);
