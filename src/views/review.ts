import { type Finding, type Handoff, isApproved, type Review, renderHandoff, standing } from '../core/job/handoff.ts';
import type { Run, Task } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { marker } from './markers.ts';
import { block, code, counted, line, listed, page, prose } from './text.ts';
import { nameOf } from './titles.ts';

export interface ReviewView {
  body: string;
  /** The body with every finding in it, for when the comments cannot be placed. */
  wholeBody: string;
  commit: string | null;
  comments: { path: string; line: number; side: 'RIGHT'; body: string }[];
}

/** The judges' last word on a task, with each finding at its line where it has one in the diff. */
export function reviewView(run: Run, task: Task): ReviewView {
  const { findings, verdicts } = standing(task.reviews);
  const body = (shown: Finding[]): string =>
    `${marker(`review.${task.id}.${task.jobs}.${run.start.id}`)}\n${page(`**${nameOf(task)}:** ${verdictList(verdicts)}.`, findingList(shown))}`;
  const comments = findings.flatMap((finding) =>
    finding.inDiff && finding.path && finding.line
      ? [
          {
            path: finding.path,
            line: finding.line,
            side: 'RIGHT' as const,
            body: `${weight(finding)} ${prose(finding.text)}`,
          },
        ]
      : [],
  );
  return {
    body: body(findings.filter((finding) => !finding.inDiff)),
    wholeBody: body(findings),
    commit: task.commit,
    comments,
  };
}

function weight({ blocking, by }: Finding): string {
  return `**${blocking ? 'Blocking' : 'Note'}** (${by.map(line).join(', ')})`;
}

export function findingList(findings: readonly Finding[]): string {
  const place = ({ path, line: number }: Finding): string =>
    path ? ` ${code(number ? `${path}:${number}` : path)}` : '';
  const sorted = findings.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
  return bullets(
    sorted.map((finding) => `${weight(finding)}${place(finding)}: ${prose(finding.text).replaceAll('\n', '\n  ')}`),
  );
}

export function verdictList(verdicts: Review['verdicts']): string {
  const words = { approve: 'approves', changes: 'asks for changes', none: 'gave no verdict' };
  return listed(
    verdicts.map(({ role, verdict }) => `${line(role)} ${words[verdict]}`),
    20,
  );
}

/** The last `most` rounds. */
export function reviewHistory(reviews: readonly Review[], most = 6): string {
  const rounds = reviews.map((review, index) =>
    page(
      `**Round ${index + 1}, ${isApproved(review) ? 'approved' : 'not approved'}:** ${verdictList(review.verdicts)}.`,
      findingList(review.findings),
    ),
  );
  return page(...rounds.slice(-most));
}

export function withheldNote(count: number): string | null {
  if (count === 0) return null;
  return (
    `${counted(count, 'finding')} about existing code ${count === 1 ? 'was' : 'were'} withheld and not stored, because this repository is public. ` +
    'To see what a review finds there, run `orchestrate run --flow security "<what to review>"` on your own machine.'
  );
}

export function handoffList(handoffs: readonly Handoff[]): string {
  return page(...handoffs.map((handoff) => block(renderHandoff(handoff))));
}
