import { type Board, COLUMNS, type Column } from '../../core/run/board.ts';

export interface Option {
  id: string;
  name: string;
  color: string;
  description: string;
}
export type NewOption = Omit<Option, 'id'>;

/** Names that plainly mean the same, best first. "Ready" is none of them: the loop takes its work from there. */
const KINDS: Record<Column, { names: string[]; color: string; description: string }> = {
  Todo: { names: ['todo', 'notstarted', 'backlog'], color: 'GRAY', description: 'Not started' },
  'In Progress': { names: ['inprogress', 'doing', 'wip'], color: 'YELLOW', description: 'Being worked on' },
  'In Review': {
    names: ['inreview', 'review', 'codereview', 'underreview', 'needsreview'],
    color: 'BLUE',
    description: 'Being checked or reviewed',
  },
  'Needs Human': { names: ['needshuman', 'needsinput', 'blocked'], color: 'RED', description: 'Waiting for a person' },
  Done: { names: ['done', 'completed', 'complete', 'finished'], color: 'PURPLE', description: 'Finished' },
};

const plain = (name: string): string => name.toLowerCase().replace(/:[\w+-]+:|[^\p{L}\p{N}]/gu, '');

export function optionFor<One extends NewOption>(column: Column, options: One[]): One | undefined {
  return KINDS[column].names.flatMap((name) => options.filter((option) => plain(option.name) === name))[0];
}

/** The option that was chosen for a column, even if renamed since; or, if it was replaced, the one that took its place. */
export function presentOption(board: Board, column: Column, options: Option[]): Option | undefined {
  return options.find(({ id }) => id === board.options[column].id) ?? optionFor(column, options);
}

/** The board's options untouched and in their order, with each missing column put before the one that follows it. */
export function withAllColumns(options: NewOption[]): NewOption[] {
  const all = [...options];
  let next = all.length;
  for (const column of COLUMNS.toReversed()) {
    const found = optionFor(column, all);
    const { color, description } = KINDS[column];
    if (found) next = all.indexOf(found);
    else all.splice(next, 0, { name: column, color, description });
  }
  return all;
}
