import { quote } from '../given-plan.ts';
import { withoutHiddenText } from '../markdown.ts';
import type { SeenReview } from '../observed.ts';
import { isFinished, isGuarded, type Task, type Thread } from '../run.ts';
import { addTask } from '../tasks.ts';
import { isBeingLanded } from './land.ts';
import { restart } from './steer-tasks.ts';
import { remember, setStatus, type Turn, tipOf } from './turn.ts';

const REVIEW_CHARACTERS = 20_000;

/** A request for changes becomes work, once. An approval lets a task land under `land: review`. */
export function noticeReviews(turn: Turn): void {
  const { run, now } = turn;
  for (const task of run.tasks) {
    // A running job's work is published first, so that the debugger starts from it.
    if (isFinished(task) || task.status === 'running' || isBeingLanded(run, task)) continue;
    const asked = task.person ? null : takeRequests(turn, task.pull);
    if (asked) restart(turn, task, asked);
    else if (task.status === 'held') noticeApproval(turn, task);
  }
  const asked = takeRequests(turn, run.finalPull);
  if (asked) {
    const acceptance = ['Each change that the review asks for is made.'];
    addTask(run, 'review', now, { title: 'Make the changes that the review asks for', description: asked, acceptance });
  }
}

function reviewsOn({ seen }: Turn, pull: Thread | null): SeenReview[] {
  const present = pull && seen.pulls.get(pull.number);
  return present?.state === 'open' ? present.reviews : [];
}

function takeRequests(turn: Turn, pull: Thread | null): string | null {
  const { handled } = turn.run;
  const fresh = reviewsOn(turn, pull).filter(({ id, verdict }) => verdict === 'changes' && !handled.includes(id));
  for (const { id, by } of fresh) {
    handled.push(id);
    remember(turn, by, `asked for changes on #${pull?.number}`);
  }
  return fresh.map(describeReview).join('\n\n') || null;
}

function describeReview({ by, body, comments }: SeenReview): string {
  const atLines = comments.map(({ path, line, body: text }) => `${path}${line ? `:${line}` : ''}: ${text}`);
  const words = [body, ...atLines].map(withoutHiddenText).join('\n\n');
  return `${by}, a maintainer, reviewed the work and asks for these changes:\n${quote(words.slice(0, REVIEW_CHARACTERS))}`;
}

/** A guarded change takes the command, as a review does not show that the guard was read. */
function noticeApproval(turn: Turn, task: Task): void {
  const reviews = reviewsOn(turn, task.pull);
  const approval = reviews.find(({ verdict, commit }) => verdict === 'approve' && commit === tipOf(turn, task));
  if (!approval || reviews.some(({ verdict }) => verdict === 'changes') || isGuarded(task)) return;
  task.approvedBy = approval.by;
  setStatus(turn, task, 'passed');
}
