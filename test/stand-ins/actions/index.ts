import { join } from 'node:path';

/** For each `uses: actions/NAME@COMMIT` of a workflow, the folder of its stand-in. */
export function actionsFor(workflow) {
  const found = [...workflow.matchAll(/uses: (actions\/([\w-]+)@\w+)/g)];
  return Object.fromEntries(found.map(([, uses, name]) => [uses, join(import.meta.dirname, name)]));
}
