import { cardsHoldingGate, cardsToWrite } from '../run/cards.ts';
import { findTask } from '../run/run.ts';
import type { Achieved } from './effects.ts';
import { intend, type Turn, tell } from './turn.ts';

const RETRY_MS = 10 * 60_000;
/** Writes are paced, and a batch has to finish within its intent. */
const BATCH = 20;
/** The card would move again within seconds. */
const FLEETING = ['publish', 'openPull', 'showFindings', 'land', 'makeSubIssues'];

/** The board is a record like any other, except that the tasks go on without it. */
export function keepBoard(turn: Turn): void {
  const { run, seen, now } = turn;
  if (!run.end) followReference(turn);
  const link = run.board;
  if (!link) return;
  if (seen.board && 'fault' in seen.board) {
    noteBoardFault(turn, seen.board.fault, 0);
    return;
  }
  if (link.fault && (run.end || now < link.fault.retryAt)) return;
  if (!link.opened) {
    if (!run.end) intend(turn, 'board', { kind: 'openBoard', reference: link.reference });
    return;
  }
  const cards = cardsToWrite(run).slice(0, BATCH);
  if (cards.length === 0 && seen.board) link.fault = null;
  if (cards.length > 0 && !turn.effects.some(({ kind }) => FLEETING.includes(kind)))
    intend(turn, 'cards', { kind: 'writeCards', board: link.opened, cards });
}

function followReference({ run }: Turn): void {
  const reference = run.local || !run.flow.changesCode ? null : (run.project ?? run.settings.project);
  if (reference === (run.board?.reference ?? null)) return;
  run.board = reference ? { reference, opened: null, isShared: null, fault: null } : null;
  for (const task of run.tasks) task.card = null;
}

/** Someone may have deleted a field or an option, so the board is fitted again before the next write. */
export function recordBoardFailure(turn: Turn, text: string): void {
  noteBoardFault(turn, text, turn.now + RETRY_MS);
  if (turn.run.board) turn.run.board.opened = null;
}

/** It is named once, however long it lasts. */
function noteBoardFault(turn: Turn, text: string, retryAt: number): void {
  const { board, end } = turn.run;
  if (!board) return;
  if (!board.fault && !end) tell(turn, { kind: 'board' });
  board.fault = { text, retryAt };
}

export function recordBoard({ run }: Turn, achieved: Extract<Achieved, { kind: 'openBoard' | 'writeCards' }>): void {
  if (achieved.kind === 'openBoard') {
    const { reference, opened, isShared } = achieved;
    if (run.board?.reference === reference)
      run.board = { ...run.board, opened, isShared: run.board.isShared ?? isShared };
    return;
  }
  if (run.board?.opened?.id !== achieved.board.id) return;
  run.board.fault = null;
  for (const { task: id, card, values } of achieved.cards) {
    const task = findTask(run, id);
    if (task) task.card = { id: card, shown: { ...task.card?.shown, ...values } };
  }
}

/** Unknown counts as open. */
export function openOnBoard({ run, seen }: Turn, named: ReadonlySet<number>): string[] {
  if (!run.board) return [];
  if (run.board.fault) return ['the board cannot be reached'];
  const reading = seen.board && 'undone' in seen.board ? seen.board : null;
  if (!run.board.opened || !reading?.undone || cardsToWrite(run).length > 0) return ['the board has yet to be read'];
  return cardsHoldingGate(run, reading.undone, reading.outsiders).flatMap(({ issue, title }) => {
    if (issue) return named.has(issue.number) ? [] : `the card of #${issue.number} is open`;
    return title ? `the card "${[...title].slice(0, 40).join('')}" is open` : 'a card that cannot be read is open';
  });
}
