import { FRESH_CARRY, handleOf, isAsking, isFinished, isLone, type Run, type Task, taskOfThread } from '../run/run.ts';
import { looksLikeSecret } from '../text/secrets.ts';
import { clearProblems } from './clear-problems.ts';
import { acceptFindings, retryClosing } from './closing.ts';
import { isBeingLanded } from './land.ts';
import type { Order } from './observed.ts';
import { retryOwnCi } from './own-ci.ts';
import { setStatus, type Turn } from './turn.ts';

// Each command returns its reply, if it needs one. It acts on all the tasks that it names, or on none.

export function retry(turn: Turn, order: Order, input: string): string | null {
  const { run } = turn;
  if ((!run.plan || run.replanning) && run.jobs.length === 0) {
    if (input) run.guidance.push(input);
    return clearProblems(turn);
  }
  if (run.closing.stuckSince !== null && run.tasks.every(isFinished)) {
    retryClosing(turn, input);
    return clearProblems(turn);
  }
  if (retryOwnCi(turn, input)) {
    return clearProblems(turn);
  }
  const aim = readTasks(run, order, input);
  if (!aim) return whichTask(run, 'retry');
  const heldUp = run.problems.length > 0 || run.outage !== null;
  const withStatus = (status: Task['status']): Task[] => run.tasks.filter((task) => task.status === status);
  const interrupted = heldUp ? withStatus('waiting').filter((task) => task.jobs > 0) : [];
  const tasks = aim.tasks.length > 0 ? aim.tasks : [...withStatus('escalated'), ...interrupted];
  const unfit = tasks.find(
    (task) => task.status !== 'escalated' && task.status !== 'held' && !(heldUp && task.status === 'waiting'),
  );
  if (unfit && !(heldUp && !aim.text))
    return `${unfit.id} is ${unfit.status}. Only a task that waits for a person can be retried.`;
  if (tasks.length === 0 && (!heldUp || aim.text)) return 'No task is stuck, so there is nothing to retry.';
  for (const task of unfit ? [] : tasks) restart(turn, task, aim.text);
  return clearProblems(turn);
}

export function restart(turn: Turn, task: Task, guidance: string): void {
  if (guidance) task.guidance.push(guidance);
  Object.assign(task, { failures: 0, rejections: 0, conclusion: null, carry: { ...FRESH_CARRY }, workflowPatch: null });
  if (task.pull && turn.seen.pulls.get(task.pull.number)?.state !== 'open') task.pull = null;
  setStatus(turn, task, 'waiting');
}

export function answer(turn: Turn, order: Order, input: string): string | null {
  const { run } = turn;
  const asking = run.tasks.filter(isAsking);
  // An answer may well open with something like "#12".
  const here = asking.filter((task) => task === taskOfThread(run, order.thread));
  const read = readTasks(run, order, input) ?? { tasks: [], text: input };
  const { tasks: named, text } = here[0] && read.tasks[0] !== here[0] ? { tasks: here, text: input } : read;
  const [task, another] = named.length > 0 ? named : asking;
  if (another) return whichTask(run, 'answer');
  if (!task || !asking.includes(task)) return 'No question waits for an answer here.';
  if (!text) return 'Put the answer after the command: `/orchestrate answer <text>`.';
  if (task.conclusion?.kind === 'secret' || looksLikeSecret(text)) {
    const why = run.local
      ? "no secret is given to an agent. If you typed one, take it out of your shell's history."
      : 'a secret never goes in a comment. If you typed one, delete the comment and replace the secret.';
    return `That was not passed on: ${why} To go on without it, type \`/orchestrate retry <guidance>\`.`;
  }
  restart(turn, task, `The question was: ${task.conclusion?.text}\nThe answer: ${text}`);
  return null;
}

export function skip(turn: Turn, order: Order, input: string): string | null {
  const { run } = turn;
  const tasks = readTasks(run, order, input)?.tasks ?? [];
  if (tasks.length === 0) return whichTask(run, 'skip');
  for (const task of tasks) {
    if (isFinished(task) || isBeingLanded(run, task))
      return `${task.id} has already ${task.status === 'skipped' ? 'been skipped' : 'landed'}.`;
    if (task.status === 'running') {
      return `${task.id} is being worked on. Type \`/orchestrate pause\` so that it does not land, and skip it once its job ends.`;
    }
  }
  for (const task of tasks) setStatus(turn, task, 'skipped', `skipped by ${order.by}`);
  return null;
}

export function approve(turn: Turn, order: Order, input: string): string | null {
  if (turn.run.closing.stuckSince !== null && turn.run.tasks.every(isFinished)) return acceptFindings(turn, order);
  const held = turn.run.tasks.filter(({ status }) => status === 'held');
  const named = readTasks(turn.run, order, input)?.tasks ?? [];
  const tasks = named.length === 0 && !input && held.length === 1 ? held : named;
  if (tasks.length === 0) return whichTask(turn.run, 'approve');
  for (const task of tasks) {
    if (task.status !== 'held') return `${task.id} is ${task.status}, so it waits for no approval.`;
    if (order.at < task.statusSince) return `${task.id} changed after you wrote that. Look again, then approve.`;
  }
  for (const task of tasks) {
    task.approvedBy = order.by;
    setStatus(turn, task, task.commit ? 'passed' : 'done');
  }
  return null;
}

/** The tasks that a command names, or that its thread implies, and the words after. Null if it names an unknown one. */
export function readTasks(run: Run, order: Order, input: string): { tasks: Task[]; text: string } | null {
  const named = new Set<Task>();
  let text = input;
  for (;;) {
    const [whole, name = ''] = /^(#?\w+)[.,:]?(?:\s+|$)/.exec(text) ?? [];
    const task = name.startsWith('#')
      ? taskOfThread(run, Number(name.slice(1)))
      : run.tasks.find(({ id, closing }) => id.toLowerCase() === name.toLowerCase() && !(closing && whole !== text));
    if (!task && /^(T|#)\d+$/i.test(name)) return null;
    if (!task) break;
    named.add(task);
    text = text.slice(whole?.length);
  }
  const lone = isLone(run) ? (run.tasks.find((task) => !isFinished(task)) ?? run.tasks[0]) : undefined;
  const implied = taskOfThread(run, order.thread) ?? lone;
  return { tasks: named.size > 0 || !implied ? [...named] : [implied], text };
}

export function whichTask(run: Run, verb: string): string {
  const ids = run.tasks.filter((task) => !isFinished(task)).map(handleOf);
  if (ids.length === 0) return 'No task is open.';
  return `Which task? Type \`/orchestrate ${verb} ${ids[0]}\`, with one of ${ids.slice(0, 30).join(', ')}.`;
}
