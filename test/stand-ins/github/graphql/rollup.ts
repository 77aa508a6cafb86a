import { checkRunsOn, statusesOn } from '../state/checks.ts';
import { demand } from '../state/tokens.ts';
import { connection } from './connection.ts';

const newest = (items, key) => [...Map.groupBy(items, (item) => item[key]).values()].map(([latest]) => latest);

// `isRequired` is false for all: the stand-in does not look at the branch's rules here.
const isRequired = ({ pullRequestId: _ }) => false;

/** A commit's check runs and statuses in one list, as `gh pr checks` reads them. */
export function rollupNode({ store, token }, sha) {
  demand(token, 'checks', 'read');
  demand(token, 'statuses', 'read');
  const checks = newest(checkRunsOn(store, sha), 'name').map(({ name, conclusion }) => ({
    __typename: 'CheckRun',
    ...{ name, isRequired, startedAt: null, completedAt: null, detailsUrl: null, checkSuite: { workflowRun: null } },
    status: conclusion ? 'COMPLETED' : 'IN_PROGRESS',
    conclusion: conclusion?.toUpperCase(),
  }));
  const statuses = newest(statusesOn(store, sha), 'context').map((status) => ({
    __typename: 'StatusContext',
    ...{ ...status, isRequired, state: status.state.toUpperCase() },
  }));
  const all = [...checks, ...statuses];
  return all.length > 0 ? { contexts: (args) => connection(all, args, (node) => node) } : null;
}
