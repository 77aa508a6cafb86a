import { isLoopIdle } from '../run/cards.ts';
import { ITERATIONS_USED } from '../run/holds.ts';
import { boxesTaken, editedCardId, untakenBoxes, utcDay } from '../run/loop.ts';
import { iterationOf, type Run, type Task } from '../run/run.ts';
import { addTask } from '../run/tasks.ts';
import type { ReadyCard } from './observed.ts';
import { isAtRest } from './pace.ts';
import { raiseWhile, remember, setStatus, type Turn, tell } from './turn.ts';

/** Takes a loop's next work: follow-ups at once, and cards and then boxes when it has nothing else to do. */
export function takeWork(turn: Turn): void {
  const { run, seen, now } = turn;
  const { loop } = run;
  if (!loop) return;
  if (loop.day.date !== utcDay(now))
    loop.day = { date: utcDay(now), fromUsd: run.spend.usd, fromMinutes: run.spend.minutes };
  takeFollowUps(turn);
  dropWithdrawnBoxes(turn);
  explainEditedCards(turn);
  if (seen.boxes) raiseWhile(turn, 'task-file', 'problem' in seen.boxes && seen.boxes.problem);
  if (isLoopIdle(run) && !run.pausedBy && run.problems.length === 0) {
    const cards = readyCards(turn);
    if (cards?.length) takeCards(turn, cards.slice(0, run.settings.parallel));
    else if (cards || run.board?.fault) takeBoxes(turn);
  }
  loop.pending = {
    cards: readyCards(turn)?.length ?? loop.pending.cards,
    boxes: openBoxes(turn)?.length ?? loop.pending.boxes,
  };
}

/** Unknown counts as open. */
export function sourcesAreEmpty(turn: Turn): boolean {
  return !turn.run.loop || (readyCards(turn)?.length === 0 && openBoxes(turn)?.length === 0);
}

/** A follow-up's own follow-ups are only listed, so that agents cannot keep themselves in work. */
function takeFollowUps(turn: Turn): void {
  for (const task of [...turn.run.tasks]) {
    if (task.status !== 'done' || task.origin === 'follow-up') continue;
    for (const { title, description } of task.followUps.splice(0)) {
      const acceptance = ['It does what its description asks.'];
      const { id } = addTask(turn.run, 'follow-up', turn.now, { title, description, acceptance });
      remember(turn, null, `${id} was taken from the follow-ups of ${task.id}`);
    }
  }
}

function readyCards({ run, seen }: Turn): ReadyCard[] | null {
  if (!run.loop?.takesCards || !(run.project ?? run.settings.project) || run.local) return [];
  if (!seen.board || 'fault' in seen.board || !seen.board.undone) return null;
  return seen.board.ready.filter(({ issue, at }) => !isInHand(run, issue.number, at));
}

/** A card that is put back after its task has ended is wanted again. */
function isInHand({ issue, tasks }: Run, number: number, queuedAt: number): boolean {
  const isIts = (task: Task): boolean => task.issue?.number === number && !(task.tidied && queuedAt > task.statusSince);
  return number === issue.number || tasks.some(isIts);
}

function explainEditedCards(turn: Turn): void {
  const { run, seen } = turn;
  for (const card of seen.board && 'edited' in seen.board ? seen.board.edited : []) {
    const id = editedCardId(card);
    if (run.handled.includes(id) || isInHand(run, card.issue, card.at)) continue;
    run.handled.push(id);
    tell(turn, { kind: 'editedCard', thread: card.issue, by: card.by }, id);
  }
}

function takeCards(turn: Turn, cards: ReadyCard[]): void {
  for (const { card, issue, title, description } of cards) {
    const words = { id: `I${issue.number}`, title, description, acceptance: ['It does what its issue asks.'] };
    for (const old of turn.run.tasks)
      if (old.issue?.number === issue.number) Object.assign(old, { issue: null, card: null });
    const task = addTask(turn.run, 'card', turn.now, words);
    Object.assign(task, { issue, card: { id: card, shown: {} } });
    remember(turn, null, `${task.id} was taken from the board`);
  }
}

function openBoxes({ run, seen }: Turn): ReturnType<typeof untakenBoxes> | null {
  if (!run.loop?.taskFile) return [];
  return seen.boxes && 'tasks' in seen.boxes ? untakenBoxes(seen.boxes.tasks, boxesTaken(run)) : null;
}

/** A box that a person deletes, rewords or ticks before its task has begun is no longer wanted. */
function dropWithdrawnBoxes(turn: Turn): void {
  const { run, seen } = turn;
  if (!seen.boxes || 'problem' in seen.boxes) return;
  const present = new Set(untakenBoxes(seen.boxes.tasks, []).map(({ key }) => key));
  for (const task of run.tasks) {
    if (task.box === null || present.has(task.box) || task.jobs > 0 || task.status !== 'waiting') continue;
    task.dropped = true;
    setStatus(turn, task, 'skipped', 'its box is gone from the task file');
  }
}

/** All together, as their order is the file's to say. */
function takeBoxes(turn: Turn): void {
  const { run, seen, now } = turn;
  const boxes = openBoxes(turn);
  if (!boxes?.length || !run.loop || !run.plan || !seen.boxes || 'problem' in seen.boxes) return;
  const ids = new Map(run.tasks.filter(({ origin }) => origin === 'box').map(({ id }) => [id, id]));
  if (ids.size === 0) run.plan.contract += `\n\n${seen.boxes.contract}`;
  for (const { key, task } of boxes) {
    const added = addTask(run, 'box', now, { ...task, needs: task.needs.flatMap((need) => ids.get(need) ?? []) });
    added.box = key;
    ids.set(task.id, added.id);
  }
  remember(turn, null, `the open boxes were taken from ${run.loop.taskFile}`);
}

/** Those of the tasks that a loop may still start. With none left to run, it escalates. */
export function withinIterations(turn: Turn, tasks: Task[]): Task[] {
  const { run } = turn;
  if (!run.loop) return tasks;
  const { countsFrom, maxIterations } = run.loop;
  const wanted = tasks.filter((task) => !task.closing || sourcesAreEmpty(turn));
  const room = Math.max(0, countsFrom + maxIterations - iterationOf(run));
  if (room === 0 && wanted.length > 0 && isAtRest(run)) {
    run.problems.push({ key: ITERATIONS_USED, text: `The loop has reached iteration ${iterationOf(run)}, its limit.` });
    tell(turn, { kind: 'iterations' });
  }
  return wanted.slice(0, room);
}
