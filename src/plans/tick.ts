import type { PlannedTask } from '../core/job/plan.ts';
import type { Bundle } from './fold.ts';
import { isForAgent, isHeldStep } from './groups.ts';
import type { Group, TextFile } from './model.ts';
import type { Box } from './outline.ts';
import { parsePlan } from './read.ts';
import { taskTitleOf, toPlan } from './to-plan.ts';

/** By id, the title that each task had when the plan was read. */
export type Titles = Readonly<Record<string, string>>;

/** The text with those groups' boxes ticked, and no other change. An unknown id, or a malformed plan, ticks nothing. */
export function tickGroups(source: TextFile, groupIds: readonly string[], titles: Titles = {}): string {
  const parsed = parsePlan(source);
  if ('problem' in parsed) return source.text;
  const wanted = new Set(groupIds.map((id) => presentId(parsed.file.groups, id, titles)));
  const bundles = parsed.bundles.filter((_, index) => wanted.has(parsed.file.groups[index]?.id ?? ''));
  const shift = source.text.startsWith('\uFEFF') ? 1 : 0;
  const marks = bundles
    .flatMap(boxesToTick)
    .map(({ markAt }) => markAt + shift)
    .sort((a, b) => a - b);
  const starts = [0, ...marks.map((mark) => mark + 1)];
  return starts.map((start, index) => source.text.slice(start, marks[index])).join('x');
}

/** Numbers move when people add or delete a task, so a group must still have its title. */
function presentId(groups: readonly Group[], id: string, titles: Titles): string | undefined {
  if (!Object.hasOwn(titles, id)) return id;
  const isIts = (group: Group): boolean => taskTitleOf(group) === titles[id];
  if (groups.some((group) => group.id === id && isIts(group))) return id;
  const [moved, twin] = groups.filter(isIts);
  return twin ? undefined : moved?.id;
}

function boxesToTick(bundle: Bundle): Box[] {
  const own = bundle
    .flatMap(({ units }) => units.filter((unit) => isForAgent(unit) && !unit.task.done))
    .flatMap(({ box, steps }) => [...(box ? [box] : []), ...steps.filter((step) => !isHeldStep(step))]);
  const ticked = new Set<Box>();
  const mine = new Set(own);
  const isTicked = (box: Box): boolean => box.done || ticked.has(box);
  // Children first. A box whose steps are all a person's is the only record that its own work is done.
  for (const box of own.toSorted((a, b) => b.start - a.start)) {
    const children = box.children;
    if (children.every(isTicked) || !children.some((child) => child.done || mine.has(child))) ticked.add(box);
  }
  for (const { box, leaves } of bundle.flatMap(({ parents }) => parents)) if (leaves.every(isTicked)) ticked.add(box);
  return [...ticked].filter((box) => !box.done);
}

type Words = Pick<PlannedTask, 'title' | 'description'>;

/** A plan file on a run's branch, on its base, where the two parted, and as git merges them: null for a conflict. */
export interface Versions {
  fork: string;
  head: string;
  base: string;
  merged: string | null;
}

/**
 * The file with the base's edits, the branch's ticks, and a tick for each of the base's tasks that is `done`.
 * Null for a conflict that takes judgement: the branch did more than tick, or the base changed what it ticked.
 */
export function mergeTicks(path: string, versions: Versions, done: readonly Words[]): string | null {
  const { fork, head, base, merged } = versions;
  const tick = (text: string, tasks: PlannedTask[]): string =>
    tickGroups(
      { path, text },
      tasks.map(({ id }) => id),
    );
  const open = openTasksIn(path, base);
  if (!open) return merged;
  const finished = matching(open, done);
  if (merged !== null) {
    const wanted = new Map(finished.map((task) => [task.id, wordsKey(task)]));
    return tick(
      merged,
      (openTasksIn(path, merged) ?? []).filter((task) => wanted.get(task.id) === wordsKey(task)),
    );
  }
  const left = new Set(openTasksIn(path, head)?.map(({ id }) => id));
  const landed = (openTasksIn(path, fork) ?? []).filter(({ id }) => !left.has(id));
  if (tick(fork, landed) !== head) return null;
  const carried = matching(open, landed);
  const present = new Set(open.map(wordsKey));
  const names = new Set(open.flatMap(({ id, title }) => [id, title]));
  const isChanged = (task: PlannedTask): boolean =>
    !present.has(wordsKey(task)) && (names.has(task.id) || names.has(task.title));
  return landed.some(isChanged) ? null : tick(base, [...carried, ...finished]);
}

function openTasksIn(path: string, text: string): PlannedTask[] | null {
  const parsed = parsePlan({ path, text });
  return 'problem' in parsed ? null : toPlan(parsed.file, []).plan.tasks;
}

/** Numbers move when people add a task. And one that has gained a step is not the one that was done. */
const wordsKey = ({ title, description }: Words): string => `${title}\n${description}`;

/** For each of `others`, one task with the same words. */
function matching(tasks: PlannedTask[], others: readonly Words[]): PlannedTask[] {
  const unmatched = new Map<string, number>();
  for (const key of others.map(wordsKey)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return tasks.filter((task) => {
    const left = unmatched.get(wordsKey(task)) ?? 0;
    unmatched.set(wordsKey(task), left - 1);
    return left > 0;
  });
}
