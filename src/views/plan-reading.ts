import type { Plan } from '../core/job/plan.ts';
import { choosePattern, type PatternChoice } from '../core/run/patterns.ts';
import { shorten } from '../core/text/text.ts';
import { type Aside, type FileTask, type Group, type PlanFile, type TextFile, toPlan } from '../plans/index.ts';
import { printable } from './printable.ts';
import { counted } from './text.ts';

/** How a plan file is read, for a terminal. The `documents` beside it can change the pattern. */
export function planReadingText(file: PlanFile, documents: readonly TextFile[] = []): string {
  const { plan, forPerson } = toPlan(file, documents);
  const tasks = new Map(file.tasks.map((task) => [task.id, task]));
  const needs = new Map(plan.tasks.map((task) => [task.id, task.needs]));
  const pattern = patternOf(plan);
  const done = file.tasks.filter((task) => task.done).length;
  const paragraphs = [
    [
      shorten(file.title, 200),
      `${file.path}: ${file.format}, ${counted(file.tasks.length, 'task')} (${done} done) in ${counted(file.groups.length, 'group')}`,
      ...(documents.length > 0 ? [`Contract: ${documents.map(({ path }) => path).join(', ')}`] : []),
      ...(file.seedPaths.length > 0 ? [`Seeded: ${file.seedPaths.join(', ')}`] : []),
      ...(file.testUrl ? [`Test URL: ${file.testUrl}`] : []),
    ],
    ...file.groups.map((group) => [
      `${group.id}: ${shorten(group.title, 100)} (${stateOf(group, needs.get(group.id))})`,
      ...group.taskIds.flatMap((id) => taskLine(tasks.get(id))),
    ]),
    pattern
      ? [
          'Order:',
          ...stagesOf(plan).map((ids, index) => `  ${index + 1}. ${ids.join(', ')}`),
          `Pattern: ${pattern.name}, because ${pattern.reason}`,
        ]
      : ['Nothing is left for an agent to do.'],
    asideLines('For a person:', forPerson),
    asideLines(
      'Left out:',
      file.groups.flatMap((group) => group.leftOut),
    ),
    asideLines('Not counted:', file.uncounted),
  ];
  const shown = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(printable).join('\n'));
  return `${shown.join('\n\n')}\n`;
}

/** `groups` holds each group's task ids, and `groupDetails` the rest, in the same order. */
export function planReadingJson(file: PlanFile, documents: readonly TextFile[] = []) {
  const { plan, forPerson } = toPlan(file, documents);
  const { path, format, title, tasks, groups, uncounted, seedPaths } = file;
  return {
    ...{ path, format, title, tasks },
    groups: groups.map((group) => group.taskIds),
    groupDetails: groups.map(({ id, title, done, needs, files, acceptance, issue }) => ({
      id,
      title,
      done,
      needs,
      files,
      acceptance,
      issue,
    })),
    order: stagesOf(plan),
    pattern: patternOf(plan),
    forPerson,
    leftOut: groups.flatMap((group) => group.leftOut),
    ...{ uncounted, seedPaths, testUrl: file.testUrl ?? null },
  };
}

function patternOf(plan: Plan): PatternChoice | null {
  return plan.tasks.length > 0 ? choosePattern(plan) : null;
}

/** The open groups by how many must land, one after another, before they can start. */
function stagesOf({ tasks }: Plan): string[][] {
  const stages: string[][] = [];
  const stageOf = new Map<string, number>();
  for (const { id, needs } of tasks) {
    const stage = Math.max(-1, ...needs.map((need) => stageOf.get(need) ?? -1)) + 1;
    stageOf.set(id, stage);
    stages[stage] ??= [];
    stages[stage].push(id);
  }
  return stages;
}

function stateOf({ forPerson, leftOut }: Group, needs: string[] | undefined): string {
  if (needs) return needs.length > 0 ? `after ${needs.join(', ')}` : 'can start at once';
  if (forPerson.length > 0) return 'the rest is for a person';
  return leftOut.length > 0 ? 'the rest is left out' : 'done';
}

function taskLine(task: FileTask | undefined): string[] {
  return task ? [`  [${task.done ? 'x' : ' '}] ${task.id} ${shorten(task.title, 100)}`] : [];
}

function asideLines(caption: string, asides: readonly Aside[]): string[] {
  const lines = asides.map(({ line, text, why }) => `  line ${line}: ${text ? `${shorten(text, 80)} (${why})` : why}`);
  return lines.length > 0 ? [caption, ...lines] : [];
}
