import { costUsd, NO_TOKENS } from '../../core/job/prices.ts';
import { type Casting, EFFORTS, type Role } from '../../core/job/team.ts';
import { isStuck } from '../../core/retries/strategies.ts';
import type { Draft } from '../draft.ts';
import { restore } from '../git/trees.ts';
import type { Task } from './task.ts';

/** A short turn. With less than its price in hand, the stronger model would only be cut off. */
const SHORT_TURN = { ...NO_TOKENS, cacheWrite: 60_000, cacheRead: 500_000, output: 20_000 };

export interface Player {
  role: Role;
  casting: Casting;
  /** How it differs from the usual one, for the record. */
  change: string | null;
}

/** After the same failure twice: the stronger model where that is allowed and affordable, or else more effort. */
export function playerFor({ bench, job, ledger }: Task, role: Role, casting: Casting): Player {
  const { agent, model } = casting;
  if (!ledger.isStuck || !model || agent.engine === 'command') return { role, casting, change: null };
  const { stronger } = job.settings.team;
  if (stronger && agent.engine !== 'codex' && stronger.price.output > model.price.output) {
    const isElsewhere = agent.engine === 'anthropic' && agent.provider !== 'anthropic';
    const isChosen = agent.model !== null || role.model !== null || job.agent !== null || isElsewhere;
    const isAffordable = job.allowanceUsd - bench.engine.spent().costUsd >= costUsd(stronger.price, SHORT_TURN);
    if (isAffordable && (stronger.isGiven || !isChosen)) {
      const { name, price } = stronger;
      return {
        role,
        casting: { ...casting, model: { name, price } },
        change: `Model: ${name}, in place of ${model.name}.`,
      };
    }
  }
  const effort = EFFORTS[EFFORTS.indexOf(role.effort) + 1];
  if (!effort) return { role, casting, change: null };
  return { role: { ...role, effort }, casting, change: `Effort: ${effort}, in place of ${role.effort}.` };
}

/**
 * The draft without what this job's agents wrote, if a clean start is due. What was on the task's branch stays, since
 * it may be a person's, and so do tests that were seen failing. Work that has once passed is never set aside.
 */
export async function cleanStart({ bench, job, desk, ledger }: Task): Promise<Draft | null> {
  const { draft } = desk;
  const { attempts, dueFailure, proof } = ledger;
  const isDue = (dueFailure?.kind === 'checks' || dueFailure?.kind === 'setup') && isStuck(attempts);
  const hasPassed = attempts.some(({ failure }) => !failure);
  const isMerging = job.mergesBase || draft.unsettled || draft.footing.conflict;
  // Tests that share a file with the code cannot be kept without it.
  if (!isDue || hasPassed || isMerging || proof?.inline) return null;
  const proven = new Set(proof?.files);
  const tree = await restore(bench.repository.git, draft.footing.tree, draft.tree, (path) => proven.has(path));
  return tree === draft.tree ? null : { ...draft, tree };
}
