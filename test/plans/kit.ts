import { readFileSync } from 'node:fs';
import { readPlanFile, toPlan } from '../../src/plans/index.ts';

export function fixture(path) {
  return { path, text: readFileSync(new URL(`../../fixtures/plans/${path}`, import.meta.url), 'utf8') };
}

export function read(source) {
  const file = readPlanFile(typeof source === 'string' ? fixture(source) : source);
  if ('problem' in file) throw new Error(file.problem);
  return file;
}

export function written(text, path = 'plan.md') {
  return read({ path, text });
}

/** The tasks of the run, as "id < what it needs". */
export function order(file) {
  return toPlan(file, []).plan.tasks.map(({ id, needs }) => (needs.length > 0 ? `${id} < ${needs.join(' ')}` : id));
}

export function members(file) {
  return file.groups.map(({ taskIds }) => taskIds.join(' '));
}

export function repeated(count, make) {
  return Array.from({ length: count }, (_, index) => make(index + 1)).join('');
}
