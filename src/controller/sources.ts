import type { BoardReading, Observed, Queue, Snapshot } from '../core/decide/observed.ts';
import { awaitsOwnCi } from '../core/decide/own-ci.ts';
import { isSafePath } from '../core/job/result.ts';
import type { Board, Card } from '../core/run/board.ts';
import { claimsOnGate, isInReadyColumn, needsWholeBoard } from '../core/run/cards.ts';
import { isFinished, type Run } from '../core/run/run.ts';
import { messageOf } from '../core/text/errors.ts';
import { openTasks } from '../plans/given.ts';
import type { Ports, Reader } from './ports.ts';
import { describeIssue, isEditedByOutsider, titleOf } from './start-facts.ts';

/** More than a loop takes at once, and few enough for one query. */
const READY_READ = 50;

export const NO_QUEUE: Queue = { ready: [], edited: [] };

/** Reads what lies beside a run, such as its board and task file, each no more often in one pass than it can have changed by our own hand. */
export class Sources {
  readonly #ports: Ports;
  /** Someone has typed a command, and may want to know what is pending. */
  readonly #isAsked: boolean;
  #board: BoardReading | null = null;
  #closedTasks: Observed['closedTasks'] | null = null;
  #ownCi: Observed['ownCi'] = null;
  #boxes: { commit: string; reading: Observed['boxes'] } | null = null;

  constructor(ports: Ports, isAsked: boolean) {
    this.#ports = ports;
    this.#isAsked = isAsked;
  }

  async read(run: Run, snapshot: Snapshot): Promise<Pick<Observed, 'board' | 'boxes' | 'closedTasks' | 'ownCi'>> {
    if (run.end) return { board: null, boxes: null, closedTasks: [], ownCi: null };
    const { reader } = this.#ports;
    this.#closedTasks ??= await closedTasks(reader, run, snapshot);
    const head = snapshot.branches.get(run.branch)?.commit;
    if (head && awaitsOwnCi(run) && this.#ownCi?.head !== head)
      this.#ownCi = { head, checks: await reader.ownChecks(head, run.settings.require) };
    const wantsAll = needsWholeBoard(run) || (this.#isAsked && run.loop !== null);
    const board = run.board?.opened;
    if (board && (!this.#board || (wantsAll && 'undone' in this.#board && !this.#board.undone))) {
      this.#board = await readBoard(this.#ports, run, board, wantsAll).catch((error) => ({ fault: messageOf(error) }));
    }
    const path = run.loop?.taskFile;
    const commit = snapshot.branches.get(run.base)?.commit ?? run.baseCommit;
    const hasBoxesDue = run.tasks.some(({ box, status }) => box !== null && status === 'waiting');
    if (path && (wantsAll || hasBoxesDue) && this.#boxes?.commit !== commit) {
      this.#boxes = { commit, reading: await readBoxes(reader, commit, path) };
    }
    return {
      board: this.#board,
      boxes: this.#boxes?.reading ?? null,
      closedTasks: this.#closedTasks,
      ownCi: this.#ownCi,
    };
  }

  /** The run has come to need a reading that it was not given. */
  lacksReading(run: Run): boolean {
    if (run.end || !needsWholeBoard(run)) return false;
    const lacksBoard = run.board?.opened && (!this.#board || ('undone' in this.#board && !this.#board.undone));
    return Boolean(lacksBoard || (awaitsOwnCi(run) && !this.#ownCi) || (run.loop?.taskFile && !this.#boxes));
  }

  forgetCards(): void {
    if (this.#board && 'undone' in this.#board) this.#board = { ...this.#board, undone: null, ...NO_QUEUE };
  }

  forgetBoard(): void {
    this.#board = null;
  }
}

/** Only sub-issues are seen with the run, so an issue that a loop took is always looked up. */
async function closedTasks(reader: Reader, { tasks }: Run, { issue }: Snapshot): Promise<Observed['closedTasks']> {
  const open = new Set(issue?.openSubIssues);
  const taskOf = new Map(
    tasks.flatMap((task) =>
      task.issue && !isFinished(task) && (task.origin === 'card' || !open.has(task.issue.number))
        ? [[task.issue.number, task.id]]
        : [],
    ),
  );
  const closed: Observed['closedTasks'] = [];
  for (const { number, closing } of taskOf.size > 0 ? await reader.readIssues([...taskOf.keys()]) : []) {
    if (closing?.by && (await reader.canWrite(closing.by)))
      closed.push({ task: taskOf.get(number) ?? '', by: closing.by, completed: closing.completed });
  }
  return closed;
}

async function readBoard({ boards, reader }: Ports, run: Run, board: Board, whole: boolean): Promise<BoardReading> {
  const taskOf = new Map(
    run.tasks.flatMap((task) => (task.card?.id && !isFinished(task) ? [[task.card.id, task.id]] : [])),
  );
  const movedToDone: { task: string; by: string }[] = [];
  for (const { id, status, moved } of taskOf.size > 0 ? await boards.cards(board, [...taskOf.keys()]) : []) {
    if (status !== board.options.Done.name || !moved || moved.at < run.start.at) continue;
    if (await reader.canWrite(moved.by)) movedToDone.push({ task: taskOf.get(id) ?? '', by: moved.by });
  }
  const undone = whole ? await boards.undone(board) : null;
  const queue = undone && run.loop?.takesCards ? await readQueue(reader, undone, run.settings.loop.column) : NO_QUEUE;
  return { movedToDone, undone, outsiders: await outsidersBehind(reader, run, undone ?? []), ...queue };
}

/** Each person costs a request, so one who has write access settles a card. */
async function outsidersBehind(reader: Reader, run: Run, undone: readonly Card[]): Promise<Set<string>> {
  const outsiders = new Set<string>();
  for (const { by } of claimsOnGate(run, undone)) {
    for (const login of by ?? []) {
      if (await reader.canWrite(login)) break;
      outsiders.add(login);
    }
  }
  return outsiders;
}

/** Moving a card there approves the issue as it stood then, if someone with write access did it. */
export async function readQueue(reader: Reader, cards: readonly Card[], column: string): Promise<Queue> {
  const queued = new Map<number, { card: string; by: string; at: number }>();
  for (const card of cards) {
    const { id, issue, moved } = card;
    if (!issue || !moved || card.isClosed || issue.isAssigned || !isInReadyColumn(card, column)) continue;
    if (card.labels.some((label) => /^orchestrate[/:]/i.test(label))) continue;
    if (queued.size < READY_READ && (await reader.canWrite(moved.by))) queued.set(issue.number, { card: id, ...moved });
  }
  const queue: Queue = { ready: [], edited: [] };
  for (const text of await reader.readIssues([...queued.keys()])) {
    const { number, nodeId, open, edits } = text;
    const entry = queued.get(number);
    if (!entry || !open) continue;
    const { card, by, at } = entry;
    if (await isEditedByOutsider(reader, edits, at)) queue.edited.push({ issue: number, by, at });
    else
      queue.ready.push({ card, at, issue: { number, nodeId }, title: titleOf(text), description: describeIssue(text) });
  }
  return queue;
}

export async function readBoxes(
  reader: Pick<Reader, 'filesAt'>,
  commit: string,
  path: string,
): Promise<NonNullable<Observed['boxes']>> {
  return isSafePath(path)
    ? openTasks(reader.filesAt(commit), path)
    : { problem: "Give the task file's path from the repository's root, without `..`." };
}
