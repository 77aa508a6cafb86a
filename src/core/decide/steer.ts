import { dollars, reservedUsd } from '../money.ts';
import type { Order } from '../observed.ts';
import { FRESH_CARRY, isFinished, ownsThread, type Run, type Task, taskOfThread } from '../run.ts';
import { endRun } from './end.ts';
import { courtesy, setStatus, type Turn, tell } from './turn.ts';

/** GitHub's list of comments can lag, so each look overlaps the last. */
const COMMENT_LAG_MS = 5 * 60_000;
/** Moving the mark is a commit, so it is not done for less. */
const COMMENT_MARK_STEP_MS = 30 * 60_000;

/** Acts on each command once, in the order written. */
export function obeyOrders(turn: Turn): void {
  const { run, seen } = turn;
  for (const order of seen.orders) {
    if (run.end) return;
    if (order.id === run.start.id && run.revision === 0) acknowledge(turn, order);
    if (run.handled.includes(order.id) || order.at < run.start.at || !ownsThread(run, order.thread)) continue;
    run.handled.push(order.id);
    acknowledge(turn, order);
    const text = obey(turn, order);
    if (text) tell(turn, { kind: 'reply', thread: order.thread, text }, order.id);
  }
  const mark = seen.commentsUntil - COMMENT_LAG_MS;
  if (mark - run.commentsSince > COMMENT_MARK_STEP_MS) run.commentsSince = mark;
}

function acknowledge(turn: Turn, { source }: Order): void {
  if ('comment' in source) courtesy(turn, { kind: 'acknowledge', comment: source.comment });
}

/** Returns the reply, where the status comment would not say enough. */
function obey(turn: Turn, order: Order): string | null {
  const { command } = order;
  switch (command.name) {
    case 'mistake':
      return command.message;
    case 'start':
      return 'A run is already under way here. Type `/orchestrate status` to see it, or `/orchestrate cancel` to end it.';
    case 'status':
    case 'help':
      tell(turn, { kind: command.name, thread: order.thread }, order.id);
      return null;
    case 'cancel':
      endRun(turn, 'cancelled', order.by);
      return null;
    case 'pause':
      turn.run.pausedBy = order.by;
      return null;
    case 'continue':
      return resume(turn, command.budgetUsd);
    case 'retry':
      return retry(turn, order, command.text);
    case 'skip':
      return skip(turn, order, command.text);
    case 'approve':
      return approve(turn, order, command.text);
  }
}

function resume(turn: Turn, budgetUsd: number | null): string | null {
  const { run } = turn;
  const committed = run.spend.usd + reservedUsd(run);
  if (budgetUsd !== null && budgetUsd <= committed) {
    return `The budget is the run's total, and ${dollars(committed)} is already spent or set aside. Give a larger figure.`;
  }
  run.budgetUsd = budgetUsd ?? run.budgetUsd;
  run.pausedBy = null;
  // If the money still falls short, that is said again.
  run.outOfBudget = false;
  return clearProblems(run);
}

function clearProblems(run: Run): string | null {
  run.problems = [];
  run.carry.restarts = 0;
  if (run.checked?.passed === false) run.checked = null;
  for (const intent of Object.values(run.intents)) {
    if (intent.parked) Object.assign(intent, { parked: false, until: 0, failures: 0 });
  }
  return run.settingsProblem && `The run still cannot go on. ${run.settingsProblem}`;
}

function retry(turn: Turn, order: Order, input: string): string | null {
  const { run, seen } = turn;
  const { task, text } = readTask(run, order, input);
  if (!run.plan && run.jobs.length === 0) {
    if (text) run.guidance.push(text);
    return clearProblems(run);
  }
  const stuck = (other: Task): boolean => other.status === 'escalated' || other.status === 'held';
  const tasks = task ? [task] : run.tasks.filter((other) => other.status === 'escalated');
  if (task && !stuck(task) && !(task.status === 'waiting' && run.problems.length > 0)) {
    return `${task.id} is ${task.status}, so there is nothing to retry. Only a task that waits for a person can be retried.`;
  }
  if (tasks.length === 0 && run.problems.length === 0) return 'No task is escalated, so there is nothing to retry.';
  if (!task && tasks.length > 0 && /^T\d+\b/i.test(text)) return whichTask(run, 'retry');
  for (const one of tasks) {
    if (text) one.guidance.push(text);
    one.failures = 0;
    one.carry = { ...FRESH_CARRY };
    one.workflowPatch = null;
    if (one.pull && seen.pulls.get(one.pull.number)?.state !== 'open') one.pull = null;
    setStatus(turn, one, 'waiting');
  }
  return clearProblems(run);
}

function skip(turn: Turn, order: Order, input: string): string | null {
  const { run } = turn;
  const { task } = readTask(run, order, input);
  if (!task) return whichTask(run, 'skip');
  if (isFinished(task)) return `${task.id} is already ${task.status}.`;
  if (task.status === 'running' || run.landing?.tasks.some((landing) => landing.task === task.id)) {
    return `${task.id} is being worked on. Type \`/orchestrate pause\` so that it does not land, and skip it once its job ends.`;
  }
  setStatus(turn, task, 'skipped', `skipped by ${order.by}`);
  return null;
}

function approve(turn: Turn, order: Order, input: string): string | null {
  const { task } = readTask(turn.run, order, input);
  if (!task) return whichTask(turn.run, 'approve');
  if (task.status !== 'held') return `${task.id} is ${task.status}, so it waits for no approval.`;
  // Comments are timed to the second.
  if (order.at + 1000 <= task.statusSince) return `${task.id} changed after you wrote that. Look again, then approve.`;
  setStatus(turn, task, task.commit ? 'passed' : 'done');
  return null;
}

/** The task that a command names, or that its thread implies, and the words after it. */
function readTask(run: Run, order: Order, input: string): { task: Task | undefined; text: string } {
  const [first = ''] = input.split(/\s/, 1);
  const name = first.toLowerCase().replace(/[.,:]$/, '');
  const named = /^#\d+$/.test(name)
    ? taskOfThread(run, Number(name.slice(1)))
    : run.tasks.find((task) => task.id.toLowerCase() === name);
  const implied = taskOfThread(run, order.thread) ?? (run.tasks.length === 1 ? run.tasks[0] : undefined);
  return named ? { task: named, text: input.slice(first.length).trim() } : { task: implied, text: input };
}

function whichTask(run: Run, verb: string): string {
  const ids = run.tasks.filter((task) => !isFinished(task)).map((task) => task.id);
  if (ids.length === 0) return 'No task is open.';
  return `Which task? Type \`/orchestrate ${verb} ${ids[0]}\`, with one of ${ids.join(', ')}.`;
}
