import { median } from '../median.ts';
import { plansIn, randomPlan } from './plans.ts';
import { play } from './play.ts';
import { yardsticks } from './yardsticks.ts';

const SIZES = [5, 10, 20, 50, 100];
const SEEDS = { tenTasks: 41, eachSize: 16 };

const drawn = (size, seeds) => Array.from({ length: seeds }, (_, index) => randomPlan(size, index + 1));

async function measure(plans) {
  const rows = [];
  for (const plan of plans) {
    const { ms, closingRounds, checkRounds, ...counts } = await play(plan);
    const { bound, ...others } = yardsticks(plan, closingRounds);
    rows.push({
      ...counts,
      checksPerTask: checkRounds / plan.tasks.length,
      overBound: ms / bound,
      ...Object.fromEntries(Object.entries(others).map(([name, other]) => [name, other / bound])),
    });
  }
  return rows;
}

function medians(rows) {
  const each = Object.keys(rows[0]).map((key) => [key, median(rows.map((row) => row[key]))]);
  return { plans: rows.length, ...Object.fromEntries(each) };
}

export async function tenTasks(seeds = SEEDS.tenTasks) {
  return medians(await measure(drawn(10, seeds)));
}

/** `folder` holds plan files to count beside the random plans, or is null. */
export async function makespans(folder) {
  const groups = Object.fromEntries(SIZES.map((size) => [`${size} tasks`, drawn(size, SEEDS.eachSize)]));
  if (folder) groups['plan files'] = plansIn(folder);
  if (groups['plan files']?.length === 0) throw new Error(`${folder} has no .md plan file with a task left to do.`);
  const rows = {};
  for (const [name, plans] of Object.entries(groups)) rows[name] = await measure(plans);
  const random = SIZES.flatMap((size) => rows[`${size} tasks`]);
  const all = { ...rows, random, all: Object.values(rows).flat() };
  return Object.fromEntries(Object.entries(all).map(([name, group]) => [name, medians(group)]));
}
