import { quote } from '../run/given-plan.ts';
import { isFinished, isGuarded, type Task, type Thread } from '../run/run.ts';
import { addTask } from '../run/tasks.ts';
import { withoutHiddenText } from '../text/markdown.ts';
import { cut } from '../text/text.ts';
import { isBeingLanded } from './land.ts';
import type { SeenReview } from './observed.ts';
import { restart } from './steer-tasks.ts';
import { remember, setStatus, type Turn, tipOf } from './turn.ts';

/** Within what a task's description may hold. */
const PART_CHARACTERS = 55_000;

/** A request for changes becomes work, once. An approval lets a task land under `land: review`. */
export function noticeReviews(turn: Turn): void {
  const { run, now } = turn;
  for (const task of run.tasks) {
    // A running job's work is published first, so that the debugger starts from it.
    if (isFinished(task) || task.status === 'running' || isBeingLanded(run, task)) continue;
    const asked = task.person ? [] : takeRequests(turn, task.pull);
    if (asked.length > 0) restart(turn, task, asked.join('\n\n'));
    else if (task.status === 'held') noticeApproval(turn, task);
  }
  let needs: string[] = [];
  for (const description of takeRequests(turn, run.finalPull)) {
    const title = 'Make the changes that the review asks for';
    const acceptance = ['Each change that the review asks for is made.'];
    needs = [addTask(run, 'review', now, { title, description, acceptance, needs }).id];
  }
}

function reviewsOn({ seen }: Turn, pull: Thread | null): SeenReview[] {
  const present = pull && seen.pulls.get(pull.number);
  return present?.state === 'open' ? present.reviews : [];
}

/** What is newly asked for, in as few parts as hold it. */
function takeRequests(turn: Turn, pull: Thread | null): string[] {
  const { handled } = turn.run;
  const fresh = reviewsOn(turn, pull).filter(({ id, verdict }) => verdict === 'changes' && !handled.includes(id));
  for (const { id, by } of fresh) {
    handled.push(id);
    remember(turn, by, `asked for changes on #${pull?.number}`);
  }
  return packed(fresh.flatMap(describeReview), '\n\n', PART_CHARACTERS);
}

function describeReview({ by, body, comments }: SeenReview): string[] {
  const atLines = comments.map(({ path, line, body: text }) => `${path}${line ? `:${line}` : ''}: ${text}`);
  const lead = `${by}, a maintainer, reviewed the work and asks for these changes:\n`;
  const room = PART_CHARACTERS - lead.length;
  const remarks = [body, ...atLines].map((text) => cut(quote(withoutHiddenText(text)), room, ' [Cut to fit.]'));
  return packed(remarks, '\n> \n', room).map((part) => `${lead}${part}`);
}

/** The texts in their order, joined for as long as they stay within `most` characters. */
function packed(texts: string[], between: string, most: number): string[] {
  const parts: string[] = [];
  for (const text of texts) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + between.length + text.length <= most)
      parts[parts.length - 1] += between + text;
    else parts.push(text);
  }
  return parts;
}

/** A guarded change takes the command, as a review does not show that the guard was read. */
function noticeApproval(turn: Turn, task: Task): void {
  const reviews = reviewsOn(turn, task.pull);
  const approval = reviews.find(({ verdict, commit }) => verdict === 'approve' && commit === tipOf(turn, task));
  if (!approval || reviews.some(({ verdict }) => verdict === 'changes') || isGuarded(task)) return;
  task.approvedBy = approval.by;
  setStatus(turn, task, 'passed');
}
