import * as z from 'zod';
import { type Plan, type PlannedTask, plannedTaskSchema, promising } from '../core/job/plan.ts';
import { cut, shorten } from '../core/text/text.ts';
import type { Aside, Group, PlanFile, TextFile } from './model.ts';
import { oneLine } from './wording.ts';

export const MAX_CONTRACT_LENGTH = 60_000;

const { shape } = plannedTaskSchema;
const MOST = {
  title: limitOf(shape.title),
  description: limitOf(shape.description),
  criterion: limitOf(shape.acceptance.element),
  criteria: limitOf(shape.acceptance),
  files: limitOf(shape.files),
  needs: limitOf(shape.needs),
};

function limitOf(schema: z.ZodType): number {
  const { maxLength, maxItems } = z.toJSONSchema(schema);
  return maxLength ?? maxItems ?? Number.MAX_SAFE_INTEGER;
}

/** `plan.tasks` is empty when nothing is left for an agent. */
export function toPlan(file: PlanFile, documents: readonly TextFile[]): { plan: Plan; forPerson: Aside[] } {
  const needs = openNeeds(file.groups);
  const tasks = file.groups
    .filter(({ done }) => !done)
    .map((group) => taskOf(group, [...(needs.get(group.id) ?? [])], file.path));
  const plan = {
    summary: `${shorten(oneLine(file.title), 300)}: the open tasks of ${shorten(file.path, 1000)}.`,
    contract: contractOf(file, documents),
    ...(file.pattern && { pattern: file.pattern }),
    tasks,
  };
  return { plan, forPerson: file.groups.flatMap((group) => group.forPerson) };
}

/** What each open group waits for. A finished group in a chain passes on what it waited for. */
function openNeeds(groups: readonly Group[]): Map<string, Set<string>> {
  const finished = new Set(groups.filter(({ done }) => done).map(({ id }) => id));
  const positions = new Map(groups.map(({ id }, index) => [id, index]));
  const needs = new Map<string, Set<string>>();
  for (const group of groups) {
    needs.set(group.id, new Set(group.needs.flatMap((id) => (finished.has(id) ? [...(needs.get(id) ?? [])] : [id]))));
  }
  // A task with too many needs keeps the last, and those wait for the rest in turn.
  for (const { id, done } of groups.toReversed()) {
    if (done || (needs.get(id)?.size ?? 0) <= MOST.needs) continue;
    const all = [...(needs.get(id) ?? [])].sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
    for (const [index, need] of all.entries()) needs.get(all[index + MOST.needs] ?? '')?.add(need);
    needs.set(id, new Set(all.slice(-MOST.needs)));
  }
  return needs;
}

function taskOf(group: Group, needs: string[], path: string): PlannedTask {
  const source = `${shorten(path, 300)} from line ${group.line}`;
  const criteria = group.acceptance.map((criterion) => cut(criterion, MOST.criterion, `… (the rest is in ${source})`));
  const moreCriteria = `The ${criteria.length - MOST.criteria + 1} further criteria in ${source} hold.`;
  const note = `\n\n[Cut to fit. The rest is part of this task too: read ${source}.]`;
  return {
    id: group.id,
    title: taskTitleOf(group),
    description: cut(group.description, MOST.description, note),
    files: capped(group.files, MOST.files, '**'),
    ...promising(group.promised.slice(0, MOST.files), 'person'),
    acceptance: capped(criteria, MOST.criteria, moreCriteria),
    needs,
  };
}

export function taskTitleOf({ title }: Group): string {
  return shorten(oneLine(title), MOST.title);
}

function capped(items: string[], most: number, rest: string): string[] {
  return items.length <= most ? items : [...items.slice(0, most - 1), rest];
}

/** Each text gets an equal share of the room, and what a short one leaves goes to the longer ones. */
function contractOf(file: PlanFile, documents: readonly TextFile[]): string {
  const parts = [{ path: file.path, text: file.contract }, ...documents]
    .filter(({ text }) => text.trim())
    .map(({ path, text }) => ({ path, text: `# From ${path}\n\n${text.trim()}` }));
  let room = MAX_CONTRACT_LENGTH;
  for (const [index, part] of parts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = Math.floor(room / (parts.length - index)) - 2;
    part.text = cut(part.text, share, `\n\n[Cut to fit. Read ${part.path} for the rest.]`);
    room -= part.text.length + 2;
  }
  return parts.map(({ text }) => text).join('\n\n') || 'The plan states no contract beyond its tasks.';
}
