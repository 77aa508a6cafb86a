import { isRed } from '../job/checks.ts';
import { findTask, isFinished } from '../run/run.ts';
import { headIsRed, headOf, raiseWhile, setStatus, type Turn } from './turn.ts';

export const LANDING_LOST = 'landing-lost';

/** Follows what people did to the tasks' pull requests. */
export function noticePulls(turn: Turn): void {
  const { run, seen } = turn;
  for (const task of run.tasks) {
    const pull = task.pull && seen.pulls.get(task.pull.number);
    const isLanding = run.landing?.tasks.some((landing) => landing.task === task.id);
    if (!pull || isFinished(task) || isLanding) continue;
    if (pull.state === 'merged' && pull.base === run.branch) setStatus(turn, task, 'done');
    else if (pull.state !== 'open' && !task.person && task.status !== 'escalated' && task.status !== 'running') {
      setStatus(turn, task, 'escalated', 'Its pull request was closed before it landed.');
    }
  }
  const closed = run.finalPull !== null && seen.pulls.get(run.finalPull.number)?.state === 'closed';
  raiseWhile(
    turn,
    'closed',
    closed && 'The final pull request was closed without a merge. Reopen it, or type `/orchestrate cancel`.',
  );
}

/** Follows what people did to the integration branch. */
export function noticeBranch(turn: Turn): void {
  const { run, seen } = turn;
  if (!run.plan || !run.branchMade || seen.outcomes.some(({ kind }) => kind === 'makeBranch')) return;
  const branch = `\`${run.branch}\``;
  const failed = run.checked?.checks.filter(isRed).map(({ name }) => name);
  raiseWhile(
    turn,
    'gone',
    !headOf(turn) && `The branch ${branch} is gone. Restore it, or type \`/orchestrate cancel\`.`,
  );
  raiseWhile(
    turn,
    'red',
    headIsRed(turn) && `${branch} fails its checks (${failed?.join(', ')}) at ${headOf(turn)}. Push a fix to it.`,
  );
  raiseWhile(
    turn,
    LANDING_LOST,
    isLandingLost(turn) &&
      `${branch} was rewritten, and no longer holds ${run.landed}, where the tasks had landed. Merge that commit back in, ` +
        'unless the branch holds their work in another form, as after a rebase.',
  );
}

export function isLandingLost({ run, seen }: Turn): boolean {
  return seen.landingLost && run.landed !== null;
}

export function noticeEdits({ run, seen }: Turn): void {
  if (!run.plan && run.flow.changesCode && seen.editedByOutsider) run.consent.wanted = 'edited';
}

/** A box that a person ticks, a card that they move to Done or an issue that they close is their word on the task. */
export function noticeTicks(turn: Turn): void {
  const { ticked, board, closedTasks } = turn.seen;
  const done = [...ticked, ...(board && 'movedToDone' in board ? board.movedToDone : [])];
  for (const { task: id, by, completed } of [...closedTasks, ...done.map((one) => ({ ...one, completed: true }))]) {
    const task = findTask(turn.run, id);
    if (!task || isFinished(task) || turn.run.landing?.tasks.some((landing) => landing.task === id)) continue;
    if (!completed) {
      setStatus(turn, task, 'skipped', `closed as not planned by ${by}`);
      continue;
    }
    Object.assign(task, { commit: null, diff: [], workflowPatch: null });
    setStatus(turn, task, 'done', `done by ${by}`);
  }
}
