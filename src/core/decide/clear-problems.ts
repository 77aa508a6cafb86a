import { ITERATIONS_USED } from '../run/holds.ts';
import { iterationOf } from '../run/run.ts';
import { LANDING_LOST } from './people.ts';
import { headOf, type Turn } from './turn.ts';

/** A person says that whatever held the run is mended. Returns a reply if it plainly is not. */
export function clearProblems(turn: Turn): string | null {
  const { run, seen } = turn;
  if (run.problems.some(({ key }) => key === LANDING_LOST)) run.landed = null;
  if (run.loop && run.problems.some(({ key }) => key === ITERATIONS_USED)) run.loop.countsFrom = iterationOf(run);
  if (run.board?.fault) run.board.fault.retryAt = 0;
  run.problems = [];
  run.outage = null;
  run.carry.restarts = 0;
  if (run.checked?.passed === false) run.checked = null;
  for (const intent of Object.values(run.intents)) {
    if (intent.parked) Object.assign(intent, { parked: false, until: 0, failures: 0, retryAt: null });
  }
  // The mending may well be a commit on the base. An empty branch can follow it without a merge.
  const base = seen.branches.get(run.base)?.commit;
  if (base && base !== run.baseCommit && headOf(turn) === run.baseCommit && !run.landing) run.newBase = base;
  // On the same base, going on says that mending it is the task.
  if (run.redBase) Object.assign(run, { redBase: null, baseChecked: run.newBase === null });
  return run.settingsProblem && `The run still cannot go on. ${run.settingsProblem}`;
}
