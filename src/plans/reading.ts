import type { Kind } from './kinds.ts';
import type { FileTask, PlanFile } from './model.ts';
import type { Box, Range } from './outline.ts';

/** A task of the file, with what grouping and ticking need to know. */
export interface Unit {
  task: FileTask;
  kind: Kind;
  /** Its words and its steps, as markdown. */
  text: string;
  /** Its own box, if it is one. */
  box?: Box;
  /** The boxes that are its steps or criteria. */
  steps: Box[];
  criteria: string[];
  /** The files that it lists outright as its own. */
  promised: string[];
  /** Its words about what it depends on. */
  dependsOn: string;
  /** It writes tests, and no code that could make them pass. */
  onlyTests: boolean;
  /** It leaves tests failing. */
  red: boolean;
}

/** Units that the file itself keeps together. */
export interface Section {
  /** What its group's id is made from. */
  name: string;
  title: string;
  /** Its text apart from the units. */
  intro: string;
  units: Unit[];
  /** Boxes that only hold units, each with the boxes of those units. */
  parents: { box: Box; leaves: Box[] }[];
  criteria: string[];
  /** It waits for every earlier section, for the last one that did so, or only for those that it names. */
  waitsFor: 'all' | 'barrier' | 'named';
  needs: Section[];
  ranges: Range[];
}

/** What a format makes of a file. */
export interface Reading
  extends Pick<PlanFile, 'format'>,
    Partial<Pick<PlanFile, 'title' | 'contract' | 'seedPaths' | 'testUrl'>> {
  sections: Section[];
  /** Why a box that no section holds is not a task. */
  whyNot: (box: Box) => string;
}

export function section(parts: Pick<Section, 'name' | 'title' | 'units'> & Partial<Section>): Section {
  return { intro: '', parents: [], criteria: [], waitsFor: 'all', needs: [], ranges: [], ...parts };
}

export function unit(task: Pick<FileTask, 'id' | 'title' | 'line'> & Partial<FileTask>, parts: Partial<Unit>): Unit {
  const { id, title, ...rest } = task;
  const blank = { text: title, steps: [], criteria: [], promised: [], dependsOn: '', onlyTests: false, red: false };
  return { task: { id, title, done: false, needs: [], files: [], ...rest }, kind: 'work', ...blank, ...parts };
}

/** Cuts the items wherever `differ` holds between neighbours. */
export function runs<Item>(items: readonly Item[], differ: (before: Item, item: Item) => boolean): [Item, ...Item[]][] {
  const found: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = found.at(-1);
    if (run && !differ(run.at(-1) as Item, item)) run.push(item);
    else found.push([item]);
  }
  return found;
}
