import type { Plan } from '../core/job/plan.ts';
import type { GivenPlan } from '../core/run/given-plan.ts';
import { FEATURES_PATH, firstUnfinished, PLANS_FOLDER } from './first-unfinished.ts';
import type { PlanFile, Problem, TextFile } from './model.ts';
import { documentsBeside } from './paths.ts';
import { readPlanFile } from './read.ts';
import { toPlan } from './to-plan.ts';

/** A commit on GitHub, or a working tree. Paths are from the repository's root. */
export interface Shelf {
  /** Those of the files that exist. */
  read(paths: string[]): Promise<TextFile[]>;
  /** The paths of the files directly in a folder. */
  list(folder: string): Promise<string[]>;
}

/** The plan at `path`, or with null the first unfinished one in `.claude/plans/`, with the documents beside it. */
export async function loadPlan(shelf: Shelf, path: string | null): Promise<GivenPlan | Problem> {
  const file = path === null ? await nextPlan(shelf) : await planAt(shelf, path);
  if ('problem' in file) return file;
  return givenPlan(file, await shelf.read(documentsBeside(file.path)), { kind: 'file', path: file.path });
}

/** What is still open in a loop's task file, which may be nothing. */
export async function openTasks(shelf: Shelf, path: string): Promise<Pick<Plan, 'tasks' | 'contract'> | Problem> {
  const file = await planAt(shelf, path);
  return 'problem' in file ? file : toPlan(file, await shelf.read(documentsBeside(path))).plan;
}

export function givenPlan(file: PlanFile, documents: TextFile[], source: GivenPlan['source']): GivenPlan | Problem {
  const { plan, forPerson } = toPlan(file, documents);
  if (plan.tasks.length > 0) return { source, plan, forPerson, seedPaths: file.seedPaths, issues: {}, resolves: {} };
  const left = forPerson.length > 0 ? ` What is left is for a person, from line ${forPerson[0]?.line}.` : '';
  return { problem: `Every task in ${file.path} is done, so there is nothing to run.${left}` };
}

async function planAt(shelf: Shelf, path: string): Promise<PlanFile | Problem> {
  const [source] = await shelf.read([path]);
  return source
    ? readPlanFile(source)
    : { problem: `There is no file ${path}. Give the plan's path from the repository's root.` };
}

async function nextPlan(shelf: Shelf): Promise<PlanFile | Problem> {
  const files = await shelf.read([...(await shelf.list(PLANS_FOLDER)), FEATURES_PATH]);
  const plans = files.filter(({ path }) => path !== FEATURES_PATH);
  const none =
    plans.length > 0 ? `Every plan in ${PLANS_FOLDER}/ is finished.` : `There is no plan in ${PLANS_FOLDER}/.`;
  const features = files.find(({ path }) => path === FEATURES_PATH)?.text ?? null;
  return (
    firstUnfinished(plans, features) ?? {
      problem: `${none} Write one there, name a plan file, or say what you want done.`,
    }
  );
}
