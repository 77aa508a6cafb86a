import { randomUUID } from 'node:crypto';
import type { StartCommand } from '../core/commands/command.ts';
import { habitsOf, SUBJECTS_READ } from '../core/repository/conventions.ts';
import { BRANCH_PREFIX } from '../core/run/branches.ts';
import type { Run } from '../core/run/run.ts';
import { startRun } from '../core/run/start.ts';
import { shorten } from '../core/text/text.ts';
import { loadPlan } from '../plans/given.ts';
import { userName } from './place.ts';
import type { Request } from './records.ts';
import { accepted, Refusal } from './refusal.ts';
import { describePlan, type Outset, titleOf, type Wish, withoutDone } from './requests.ts';
import { shelfAt } from './shelf.ts';
import { boxesDone } from './task-file.ts';

const TITLE_CHARACTERS = 120;

/** A new run and its request. Nothing is written. */
export async function draftRun(
  outset: Outset,
  wish: Wish,
  command: StartCommand,
  seedPaths: string[],
): Promise<{ run: Run; request: Request; doneBefore: string[] }> {
  const { place, branches, project, base, records } = outset;
  const whole = 'plan' in wish ? accepted(await loadPlan(shelfAt(place.root), wish.plan)) : null;
  const given = whole && 'plan' in wish ? await withoutDone(outset, wish.plan, whole) : null;
  if (given?.plan.tasks.length === 0) {
    throw new Refusal('Earlier runs did every task of this plan, and they are merged. To do one again, reword it.');
  }
  const words = 'text' in wish ? wish.text : titleOf(outset, wish.plan);
  const taskFile = 'text' in wish ? wish.taskFile : null;
  const title = shorten(words.split('\n', 1)[0] || `Do the open boxes of ${taskFile}`, TITLE_CHARACTERS);
  // A loop has work of its own only if the request has a body.
  const body = given || (words === title && !command.loop) ? '' : words;
  const taken = [...(await branches.list(BRANCH_PREFIX.slice(0, -1))).keys()];
  if (taken.includes(BRANCH_PREFIX.slice(0, -1))) {
    throw new Refusal(`A branch is called \`orchestrate\`, so git cannot make \`${BRANCH_PREFIX}...\`. Rename it.`);
  }
  const number = (records.at(-1)?.number ?? 0) + 1;
  const by = userName();
  const subjects = await branches.git.lines([
    'rev-list',
    `--max-count=${SUBJECTS_READ}`,
    '--no-commit-header',
    '--format=%s',
    base.commit,
  ]);
  const run = startRun(
    { id: `local-${randomUUID()}`, by, at: Date.now(), thread: number, source: { comment: 0 }, command },
    command,
    {
      issue: { number, nodeId: '', title, body, author: by, open: true },
      ...{ given, local: true, isPublic: false, base: base.name, baseCommit: base.commit, branches: taken },
      habits: habitsOf(subjects),
      ...{ comments: [], editedByOutsider: false, unmerged: null, handled: [], lastStartAt: 0 },
    },
    project,
  );
  if ('refusal' in run) throw new Refusal(run.refusal);
  const boxes = taskFile ? await boxesDone(outset, taskFile) : [];
  run.loop?.boxesDone.push(...boxes.map(({ key }) => key));
  const request = {
    plan: 'plan' in wish ? await describePlan(outset, wish.plan) : null,
    text: 'text' in wish ? wish.text : null,
    seedPaths: [...(given?.seedPaths ?? []), ...seedPaths],
    seeded: [],
  };
  const left = new Set(given?.plan.tasks.map(({ id }) => id));
  const doneBefore = (whole?.plan.tasks ?? []).map(({ id }) => id).filter((id) => !left.has(id));
  return { run, request, doneBefore: [...doneBefore, ...boxes.map(({ task }) => `"${task.title}"`)] };
}
