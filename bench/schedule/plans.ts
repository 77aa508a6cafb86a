import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPlanFile, toPlan } from '../../src/plans/index.ts';
import { SECOND } from '../../test/sim/clock.ts';
import { task } from '../../test/sim/worker/scripts.ts';
import { Chance } from '../../test/simulate/chance.ts';

/** A task's agents take from 2 to 15 minutes. The controller is never told how long. */
function timed(name, tasks, chance) {
  return { name, tasks, ms: new Map(tasks.map(({ id }) => [id, chance.between(120, 900) * SECOND])) };
}

/** Each task is as likely to need one earlier task as another, so that there is one dependency a task on average. */
export function randomPlan(size, seed) {
  const chance = new Chance(`${size}/${seed}`);
  const ids = Array.from({ length: size }, (_, index) => `T${index + 1}`);
  const tasks = ids.map((id, index) =>
    task(id, { needs: ids.slice(0, index).filter(() => chance.odds(2 / (size - 1))) }),
  );
  return timed(`${size} tasks, seed ${seed}`, tasks, chance);
}

/** The graphs and file lists of the plan files in a folder, as the product reads them. */
export function plansIn(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .sort()
    .flatMap((path) => {
      const file = readPlanFile({ path, text: readFileSync(join(folder, path), 'utf8') });
      const tasks = 'problem' in file ? [] : toPlan(file, []).plan.tasks;
      const outlines = tasks.map(({ id, needs, files }) => task(id, { needs, files }));
      return tasks.length > 0 ? [timed(path, outlines, new Chance(path))] : [];
    });
}
