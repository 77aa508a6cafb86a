import type { Review } from '../core/handoff.ts';
import type { ReviewJob } from '../core/job.ts';
import type { ReviewResult } from '../core/result.ts';
import type { Bench } from './bench.ts';
import { mergeReviews, NO_CHANGE } from './findings.ts';
import { address } from './handoffs.ts';
import { hear } from './panel.ts';
import { lookAtHead } from './plan-job.ts';
import { surveyPrompt } from './prompts/issue.ts';

export async function runReviewJob(bench: Bench, job: ReviewJob, result: ReviewResult): Promise<void> {
  const { checkout, context, files } = await lookAtHead(bench, job);
  const reviews: Review[] = [];
  for (const judges of job.steps) {
    address(result.handoffs, judges);
    const prompt = surveyPrompt(job, files, result.handoffs);
    const hearing = { judges, checkout, scope: NO_CHANGE, task: null, attempt: 1, context, prompt };
    const { review, handoffs } = await hear(bench, job, hearing);
    reviews.push(review);
    result.handoffs.push(...handoffs);
  }
  result.review = mergeReviews(reviews);
}
