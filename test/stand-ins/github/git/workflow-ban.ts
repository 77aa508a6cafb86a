import { Refusal } from '../errors.ts';

export const WORKFLOWS = '.github/workflows';

/** A job's token may only carry forward workflow files that one of `sources` (commits or trees) already has. */
export function refuseWorkflowChange(git, result, sources) {
  const workflows = (sha) => git.entryAt(sha, WORKFLOWS)?.sha;
  const known = sources.length ? sources : [git.emptyTree];
  if (!known.some((source) => workflows(source) === workflows(result))) {
    throw new Refusal(403, 'Resource not accessible by integration');
  }
}

export function refuseInheritedChange(store, before, after) {
  if (store.settings.refusesInheritedWorkflowChanges) refuseWorkflowChange(store.git, after, [before]);
}
