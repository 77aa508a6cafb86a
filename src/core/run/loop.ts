import * as z from 'zod';
import type { EditedCard } from '../decide/observed.ts';
import type { PlannedTask } from '../job/plan.ts';
import { inOrder } from './patterns.ts';
import type { Run } from './run.ts';

export const ALL_COMPLETE = 'ALL_TASKS_COMPLETE';
export const DEFAULT_MAX_ITERATIONS = 100;
export const DEFAULT_READY_COLUMN = 'Ready';

/** What makes a run go on taking work from its sources. */
export const loopSchema = z.object({
  /** The schedule started it, so it has a daily budget and no total. */
  scheduled: z.boolean(),
  maxIterations: z.number(),
  /** The iteration at which a person last let it go on. */
  countsFrom: z.number(),
  promise: z.string().nullable(),
  taskFile: z.string().nullable(),
  takesCards: z.boolean(),
  /** The UTC day, and the run's spend when it began: below zero by what an earlier loop spent that day. */
  day: z.object({ date: z.string(), fromUsd: z.number(), fromMinutes: z.number() }),
  /** Boxes that earlier loops have dealt with, and that stand unticked on the base. */
  boxesDone: z.array(z.string()),
  /** What each source held at the last reading, and the loop had not yet taken. */
  pending: z.object({ cards: z.number(), boxes: z.number() }),
});
export type Loop = z.infer<typeof loopSchema>;

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The notice's id is the same in every loop, so that it is given once each time that the card is put there. */
export function editedCardId({ issue, at }: EditedCard): string {
  return `edited-card.${issue}.${at}`;
}

/** A box is known by its words, since ids that count places move when people add one. */
export function untakenBoxes(
  tasks: readonly PlannedTask[],
  taken: readonly string[],
): { key: string; task: PlannedTask }[] {
  const seen = new Map<string, number>();
  const known = new Set(taken);
  return inOrder(tasks).flatMap((task) => {
    const nth = (seen.get(task.title) ?? 0) + 1;
    seen.set(task.title, nth);
    const key = `${nth} ${task.title}`;
    return known.has(key) ? [] : [{ key, task }];
  });
}

export function boxesTaken({ loop, tasks }: Pick<Run, 'loop' | 'tasks'>): string[] {
  return [...(loop?.boxesDone ?? []), ...tasks.flatMap(({ box, dropped }) => (dropped ? [] : (box ?? [])))];
}
