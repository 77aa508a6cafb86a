import type { Command } from '../commands/command.ts';
import { NO_LOCAL_BOARD } from '../run/board.ts';
import { dollars, reservedUsd } from '../run/money.ts';
import { ownsThread } from '../run/run.ts';
import { waive } from './checks.ts';
import { clearProblems } from './clear-problems.ts';
import { endRun } from './end.ts';
import type { Order } from './observed.ts';
import { tasksBegun } from './pace.ts';
import { approvePlan, isForPlan, replan } from './steer-plan.ts';
import { answer, approve, retry, skip } from './steer-tasks.ts';
import { assign, register } from './steer-team.ts';
import { courtesy, type Reply, remember, type Turn, tell } from './turn.ts';

/** GitHub's list of comments can lag, so each look overlaps the last. */
const COMMENT_LAG_MS = 5 * 60_000;
/** Moving the mark is a commit, so it is not done for less. */
const COMMENT_MARK_STEP_MS = 30 * 60_000;

const LOOKS = ['status', 'report', 'help', 'mistake'];

/** Acts on each command once, in the order written. */
export function obeyOrders(turn: Turn): void {
  const { run, seen } = turn;
  for (const order of seen.orders) {
    if (run.end) return;
    if (order.id === run.start.id && run.revision === 0) acknowledge(turn, order);
    if (run.handled.includes(order.id) || order.at < run.start.at || !ownsThread(run, order.thread)) continue;
    run.handled.push(order.id);
    acknowledge(turn, order);
    if (!LOOKS.includes(order.command.name)) remember(turn, order.by, `typed ${order.command.name}`);
    const reply = obey(turn, order);
    const words = typeof reply === 'string' ? { text: reply } : reply;
    if (words?.text) tell(turn, { kind: 'reply', thread: order.thread, ...words }, order.id);
  }
  const mark = seen.commentsUntil - COMMENT_LAG_MS;
  if (mark - run.commentsSince > COMMENT_MARK_STEP_MS) run.commentsSince = mark;
}

function acknowledge(turn: Turn, { source }: Order): void {
  if ('comment' in source) courtesy(turn, { kind: 'acknowledge', comment: source.comment });
}

/** Returns the reply, where the status comment would not say enough. */
function obey(turn: Turn, order: Order): Reply {
  const { command } = order;
  switch (command.name) {
    case 'mistake':
      return command.message;
    case 'start':
      return 'A run is already under way here. Type `/orchestrate status` to see it, or `/orchestrate cancel` to end it.';
    case 'status':
      tell(turn, { kind: 'status', thread: order.thread, view: command.view }, order.id);
      return null;
    case 'report':
    case 'help':
      tell(turn, { kind: command.name, thread: order.thread }, order.id);
      return null;
    case 'lessons':
    case 'forget':
      return 'Lessons belong to no run. Type that in a shell, after `orchestrate`.';
    case 'cancel':
      endRun(turn, 'cancelled', order.by);
      return null;
    case 'pause':
      turn.run.pausedBy = order.by;
      return null;
    case 'continue':
      return resume(turn, command);
    case 'answer':
      return answer(turn, order, command.text);
    case 'retry':
      return retry(turn, order, command.text);
    case 'skip':
      return skip(turn, order, command.text);
    case 'approve':
      return isForPlan(turn.run, order, command.text) ? approvePlan(turn, order) : approve(turn, order, command.text);
    case 'assign':
      return assign(turn, order, command.text);
    case 'waive':
      return waive(turn, order, command.text);
    case 'register':
      return register(turn, command);
    case 'replan':
      return replan(turn, command.text);
  }
}

function resume(turn: Turn, { budgetUsd, minutes, yes, project }: Extract<Command, { name: 'continue' }>): Reply {
  const { run } = turn;
  if (project && run.local) return NO_LOCAL_BOARD;
  const committed = run.spend.usd + reservedUsd(run);
  if (budgetUsd !== null && budgetUsd <= committed) {
    return `The budget is the run's total, and ${dollars(committed)} is already spent or set aside. Give a larger figure.`;
  }
  if (minutes !== null && minutes <= run.spend.minutes)
    return `\`--minutes\` is the run's total, and ${run.spend.minutes} are used. Give a larger figure.`;
  run.minutes = minutes ?? run.minutes;
  run.outOfMinutes = false;
  run.budgetUsd = budgetUsd ?? run.budgetUsd;
  run.project = project ?? run.project;
  run.pausedBy = null;
  run.yes ||= yes;
  if (run.cycle.ended) run.cycle = { from: tasksBegun(run), ended: false };
  // If the money still falls short, that is said again.
  run.outOfBudget = false;
  const waits = run.plan && run.consent.wanted && !run.replanning;
  return (
    clearProblems(turn) ?? (waits ? { text: 'The plan still waits for `/orchestrate approve`.', obeyed: true } : null)
  );
}
