import { readBoxes } from '../controller/sources.ts';
import { isSafePath } from '../core/job/result.ts';
import { untakenBoxes } from '../core/run/loop.ts';
import { hasTaken } from './place.ts';
import { accepted, Refusal } from './refusal.ts';
import type { Outset } from './requests.ts';
import { readBytes } from './shelf.ts';

// A loop reads its task file from the base, where boxes can be added while it runs.

/** Refuses a file that the base lacks. Returns a warning if the user's own copy is not what the loop reads. */
export async function checkTaskFile(outset: Omit<Outset, 'records'>, path: string): Promise<string | null> {
  const { place, branches, base } = outset;
  if (!isSafePath(path)) throw new Refusal(`The task file ${path} is not inside the repository. Move it there.`);
  const [committed] = await branches.filesAt(base.commit).read([path]);
  const own = readBytes(place.root, path)?.toString();
  if (!committed) {
    throw new Refusal(
      own === undefined
        ? `There is no task file ${path} on ${base.name}. Check the path.`
        : `${path} is not committed on ${base.name}, which is where a loop reads it. Commit it, or do its boxes once with \`orchestrate run ${path}\`.`,
    );
  }
  return own === undefined || own.replaceAll('\r', '') === committed.text.replaceAll('\r', '')
    ? null
    : `Your ${path} differs from the one on ${base.name}. The loop takes only boxes that are committed there.`;
}

/** The base's open boxes, less those with these keys. */
export async function boxesLeft({ branches, base }: Outset, path: string, taken: string[]) {
  return untakenBoxes(accepted(await readBoxes(branches, base.commit, path)).tasks, taken);
}

/** Boxes that stand open although a merged loop did them: one that was added while it ran is ticked only in its closing rounds. */
export async function boxesDone(outset: Outset, path: string) {
  const { place, branches, base, records } = outset;
  const done = new Set<string>();
  for (const run of records.flatMap((record) => record.findRun() ?? [])) {
    if (run.loop?.taskFile !== path || !run.landed || !(await hasTaken(place.root, base.commit, run.landed))) continue;
    const atStart = await readBoxes(branches, run.baseCommit, path);
    const ticked = new Set('tasks' in atStart ? atStart.tasks.map(({ title }) => title) : []);
    for (const { origin, status, title } of run.tasks) {
      if (origin === 'box' && status === 'done' && !ticked.has(title)) done.add(title);
    }
  }
  return (await boxesLeft(outset, path, [])).filter(({ task }) => done.has(task.title));
}
