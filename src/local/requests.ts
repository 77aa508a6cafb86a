import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PlannedTask } from '../core/job/plan.ts';
import type { GivenPlan } from '../core/run/given-plan.ts';
import { boxesTaken } from '../core/run/loop.ts';
import type { Run } from '../core/run/run.ts';
import { loadPlan } from '../plans/given.ts';
import { readPlanFile } from '../plans/index.ts';
import { readText } from '../worker/git/trees.ts';
import { hasTaken } from './place.ts';
import type { Request, RunRecord } from './records.ts';
import { accepted, Refusal } from './refusal.ts';
import { readBytes, shelfAt } from './shelf.ts';
import type { Site } from './site.ts';
import { boxesLeft } from './task-file.ts';

/** A plan's path from the repository's root, or words. A loop's wish has a `taskFile`, and may have no words. */
export type Wish = { plan: string } | { text: string; taskFile?: string | null };

/** Where a run starts from, and the runs that there have been. */
export interface Outset extends Site {
  base: { name: string; commit: string };
  records: RunRecord[];
}

export interface Earlier {
  record: RunRecord;
  run: Run;
  /** `unmerged` and `merged` are complete. */
  state: 'open' | 'unmerged' | 'merged';
  planHasChanged: boolean;
}

/** The run that makes it needless to pay for this wish again. A review and a change are different wishes. */
export async function findEarlier(outset: Outset, wish: Wish, changesCode: boolean): Promise<Earlier | null> {
  const { place, branches, base, records } = outset;
  for (const record of records.toReversed()) {
    const request = record.findRequest();
    if ('plan' in wish ? request?.plan?.path !== wish.plan : request?.text !== wish.text) continue;
    const run = record.readRun();
    if (run.flow.changesCode !== changesCode) continue;
    if (run.loop?.taskFile !== ('text' in wish ? wish.taskFile : undefined)) continue;
    const planHasChanged = 'plan' in wish && request?.plan?.hash !== hashOf(planText(outset, wish.plan));
    const found = { record, run, planHasChanged };
    if (!run.end) return { ...found, state: 'open' };
    if (run.end.how !== 'complete' || !run.gate.head) return null;
    if (!(await hasTaken(place.root, base.commit, run.gate.head))) {
      if (!(await branches.tip(run.branch))) return null;
      const added = run.loop?.taskFile ? await boxesLeft(outset, run.loop.taskFile, boxesTaken(run)) : [];
      return { ...found, state: 'unmerged', planHasChanged: planHasChanged || added.length > 0 };
    }
    // A plan that is not committed never gets its ticks. Words may well be meant again.
    return 'plan' in wish && !planHasChanged ? { ...found, state: 'merged' } : null;
  }
  return null;
}

/** The plan less the tasks that merged runs did, word for word. A plan that gets no ticks has no other record. */
export async function withoutDone(
  { place, base, records }: Outset,
  path: string,
  given: GivenPlan,
): Promise<GivenPlan> {
  const words = ({ title, description }: PlannedTask): string => JSON.stringify([title, description]);
  const done = new Set<string>();
  for (const record of records.filter((one) => one.findRequest()?.plan?.path === path)) {
    const { landed, tasks } = record.readRun();
    if (!landed || !(await hasTaken(place.root, base.commit, landed))) continue;
    for (const task of tasks) if (task.status === 'done') done.add(words(task));
  }
  const open = given.plan.tasks.filter((task) => !done.has(words(task)));
  const byId = new Map(given.plan.tasks.map((task) => [task.id, task]));
  const ids = new Set(open.map(({ id }) => id));
  const tasks = open.map((task) => {
    // A task that is left out passes on what it waited for.
    const reach = new Set(task.needs);
    for (const id of reach) if (!ids.has(id)) for (const need of byId.get(id)?.needs ?? []) reach.add(need);
    return { ...task, needs: [...reach].filter((id) => ids.has(id)).slice(0, 50) };
  });
  return { ...given, plan: { ...given.plan, tasks } };
}

/** The first plan in `.claude/plans/` that has neither been ticked off nor been run and merged. */
export async function nextPlan(outset: Outset): Promise<Wish> {
  const shelf = shelfAt(outset.place.root);
  const merged: string[] = [];
  const list = async (folder: string) => (await shelf.list(folder)).filter((path) => !merged.includes(path));
  for (;;) {
    const given = await loadPlan({ ...shelf, list }, null);
    if ('problem' in given && merged.length > 0 && given.problem.startsWith('There is no plan')) {
      throw new Refusal(
        `Every plan in .claude/plans/ has been run and merged. Write another, or say what you want done.`,
      );
    }
    const plan = accepted(given);
    const { source } = plan;
    const wish = { plan: 'path' in source ? source.path : '' };
    const isLeft = (await withoutDone(outset, wish.plan, plan)).plan.tasks.length > 0;
    if (isLeft && (await findEarlier(outset, wish, true))?.state !== 'merged') return wish;
    merged.push(wish.plan);
  }
}

/** Ticks go by a task's id, so they are safe only where the base has the same tasks as the working tree. */
export async function describePlan(outset: Outset, path: string): Promise<NonNullable<Request['plan']>> {
  const text = planText(outset, path);
  const committed = await readText(outset.branches.git, outset.base.commit, path);
  const shapeOf = (version: string) => {
    const file = readPlanFile({ path, text: version });
    return 'problem' in file
      ? null
      : [file.tasks.map(({ id, title }) => [id, title]), file.groups.map(({ id, taskIds }) => [id, taskIds])];
  };
  const isTicked = committed !== null && (committed === text || isDeepStrictEqual(shapeOf(committed), shapeOf(text)));
  return { path, hash: hashOf(text), isTicked };
}

export function titleOf(site: Site, path: string): string {
  return accepted(readPlanFile({ path, text: planText(site, path) })).title;
}

function planText({ place }: Site, path: string): string {
  return readBytes(place.root, path)?.toString() ?? '';
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
