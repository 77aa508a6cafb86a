import type { Card, CardValues, CardWrite, Column } from './board.ts';
import { readBranch } from './branches.ts';
import { holderOf } from './holders.ts';
import { isFinished, isGivenBack, isLone, type Run, type Task } from './run.ts';

/** What has to be written for the board to show the run as it stands. */
export function cardsToWrite(run: Run): CardWrite[] {
  return run.tasks.flatMap((task) => {
    const content = task.issue ?? (!task.closing && (task.card || isLone(run)) ? run.issue : null);
    if (!content || run.consent.wanted) return [];
    const shown: Record<string, unknown> = task.card?.shown ?? {};
    const changed = Object.entries(valuesOf(run, task)).filter(([name, value]) => shown[name] !== value);
    const values: Partial<CardValues> = Object.fromEntries(changed);
    return changed.length > 0 ? [{ task: task.id, card: task.card?.id ?? null, content: content.nodeId, values }] : [];
  });
}

/** A task that has not begun has only a column. */
function valuesOf(run: Run, task: Task): Partial<CardValues> {
  const attempt = task.attempts.length + (task.status === 'running' ? 1 : 0);
  const costUsd = Number(task.costUsd.toFixed(2));
  return {
    column: columnOf(run, task),
    ...(attempt > 0 && { attempt }),
    ...((task.jobs > 0 || task.person || task.agent) && { agent: holderOf(run, task) }),
    ...(costUsd > 0 && { costUsd }),
  };
}

function columnOf(run: Run, task: Task): Column {
  // The run's own issue is done only with the merge. A board may close an issue whose card is in Done.
  if (task.status === 'done') return task.issue || run.end?.how === 'merged' ? 'Done' : 'In Review';
  if (isGivenBack(task)) return 'Needs Human';
  if (task.status === 'skipped') return task.issue ? 'Done' : 'Todo';
  if (run.end) return task.issue && !isPeoples(run, task) ? 'Done' : 'Todo';
  if (task.status === 'held' || task.status === 'escalated') return 'Needs Human';
  if (task.status === 'passed') return 'In Review';
  return task.jobs > 0 || task.person ? 'In Progress' : 'Todo';
}

/** Its issue was there before the run, and outlasts a run that does not finish it. */
export function isPeoples(run: Run, { origin }: Task): boolean {
  return origin === 'card' || (origin === 'plan' && run.source.kind === 'sub-issues');
}

export function isInReadyColumn({ status }: Card, column: string): boolean {
  const letters = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  return status !== null && letters(status) === letters(column);
}

/** Open cards that are neither this run's tasks, nor another run's, nor queued for a loop. */
export function otherCards(run: Run, undone: readonly Card[]): Card[] {
  const own = new Set([run.issue, ...run.tasks.map((task) => task.issue)].flatMap((one) => one?.number ?? []));
  const isOfAnyRun = ({ issue, labels, branch }: Card): boolean =>
    (issue && own.has(issue.number)) ||
    labels.some((name) => name.startsWith('orchestrate/')) ||
    readBranch(branch ?? '') !== null;
  return undone.filter(
    (card) => !card.isClosed && !isOfAnyRun(card) && !isInReadyColumn(card, run.settings.loop.column),
  );
}

/** A card that holds the gate if one of the people in `by` has write access. With null it needs nobody's word. */
interface Claim {
  card: Card;
  by: string[] | null;
}

export function claimsOnGate(run: Run, undone: readonly Card[]): Claim[] {
  const { number } = run.issue;
  const shownDone = new Set(run.tasks.flatMap(({ card }) => (card?.shown.column === 'Done' ? card.id : [])));
  const reopened = undone
    .filter(({ id }) => shownDone.has(id))
    .map((card) => ({ card, by: card.moved && [card.moved.by] }));
  const added = otherCards(run, undone).flatMap((card): Claim | [] => {
    const { issue, title, mentions, author, addedBy, moved } = card;
    if (issue?.parent === number) return { card, by: null };
    // Whoever files someone else's issue on a shared board does not thereby make its words their own.
    if (run.board?.isShared) return mentions.includes(number) ? { card, by: author ? [author] : [] } : [];
    return { card, by: title ? [addedBy, moved?.by, author].flatMap((login) => login ?? []) : null };
  });
  return [...reopened, ...added];
}

/** The cards that hold the gate, besides those of unfinished tasks. */
export function cardsHoldingGate(run: Run, undone: readonly Card[], outsiders: ReadonlySet<string>): Card[] {
  return claimsOnGate(run, undone).flatMap(({ card, by }) => (by?.every((login) => outsiders.has(login)) ? [] : card));
}

/** A look at every card costs a request for each hundred, so it is taken only when it can matter. */
export function needsWholeBoard(run: Run): boolean {
  return run.plan !== null && (run.tasks.every(isFinished) || isLoopIdle(run));
}

/** A loop turns to its next source when nothing that it has is under way or can start. */
export function isLoopIdle({ loop, plan, tasks, consent, replanning }: Run): boolean {
  if (!loop || !plan || consent.wanted || replanning) return false;
  const finished = new Set(tasks.filter(isFinished).map(({ id }) => id));
  const canStart = (task: Task): boolean =>
    task.status === 'waiting' && !task.closing && !task.person && task.needs.every((id) => finished.has(id));
  return !tasks.some((task) => task.status === 'running' || task.status === 'passed' || canStart(task));
}
