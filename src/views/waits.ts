import { ITERATIONS_USED, RED_BASE } from '../core/run/holds.ts';
import { isGuarded, type Run, type Task } from '../core/run/run.ts';
import { waiveCommand } from './checks.ts';
import { moreBudget, moreMinutes } from './status.ts';
import { counted } from './text.ts';

/** Something that only a person can set going again. */
export interface Wait {
  kind:
    | 'problem'
    | 'iterations'
    | 'secret'
    | 'pause'
    | 'plan'
    | 'cycle'
    | 'budget'
    | 'minutes'
    | 'question'
    | 'escalation'
    | 'guard'
    | 'review'
    | 'findings';
  task: string | null;
  /** Plain text, some of it a model's. */
  text: string;
  /** As a comment. */
  command: string;
  /** Another way out. */
  otherwise?: string;
}

const CONTINUE = '/orchestrate continue';

export function waitsOf(run: Run): Wait[] {
  if (run.end) return [];
  const wait = (kind: Wait['kind'], text: string, command = CONTINUE): Wait => ({ kind, task: null, text, command });
  const waiver = waiveCommand(run);
  const awaitsPlan = run.plan && run.consent.wanted && !run.replanning;
  return [
    run.settingsProblem && wait('problem', run.settingsProblem),
    ...run.problems.map(({ key, text }) => ({
      ...wait(key === ITERATIONS_USED ? 'iterations' : 'problem', text),
      ...(key === RED_BASE && waiver && { otherwise: waiver }),
    })),
    run.pausedBy && wait('pause', `${run.pausedBy} paused the run.`),
    awaitsPlan && wait('plan', 'The plan waits for approval.', '/orchestrate approve'),
    run.cycle.ended && wait('cycle', `A cycle of ${counted(run.settings.cycle, 'task')} is over.`),
    run.closing.stuckSince !== null && {
      ...wait('findings', 'The closing rounds did not pass.', '/orchestrate retry <guidance>'),
      otherwise: '/orchestrate approve',
    },
    run.outOfBudget && wait('budget', 'The budget is used up.', moreBudget(run).replaceAll('`', '')),
    run.outOfMinutes && wait('minutes', 'The runner minutes are used up.', moreMinutes(run).replaceAll('`', '')),
    ...run.tasks.map(waitOfTask),
  ].flatMap((one) => one || []);
}

function waitOfTask(task: Task): Wait | null {
  const { id, status, conclusion, note, attempts, guarded } = task;
  if (status === 'held' && !isGuarded(task))
    return { kind: 'review', task: id, text: `${id} waits for a review.`, command: `/orchestrate approve ${id}` };
  if (status === 'held') {
    const text = `${id} has a guarded change: ${guarded.map(({ path }) => path).join(', ') || 'a workflow'}.`;
    return { kind: 'guard', task: id, text, command: `/orchestrate approve ${id}` };
  }
  if (status !== 'escalated') return null;
  if (conclusion?.kind === 'question') {
    const command = `/orchestrate answer ${id} <text>`;
    return { kind: 'question', task: id, text: `${id} asks: ${conclusion.text}`, command };
  }
  if (conclusion?.kind === 'secret') {
    const text = `${id} needs a secret, which no agent is given: ${conclusion.text}`;
    const [command, otherwise] = [`/orchestrate retry ${id} <guidance>`, `/orchestrate skip ${id}`];
    return { kind: 'secret', task: id, text, command, otherwise };
  }
  const { failure, decision } = attempts.at(-1) ?? {};
  const cause = decision?.isObstacle ? decision.reason : failure?.headline;
  const why = note ?? conclusion?.text ?? cause ?? 'Its reviewers did not approve it.';
  return {
    kind: 'escalation',
    task: id,
    text: `${id} is stuck. ${why}`,
    command: `/orchestrate retry ${id} <guidance>`,
  };
}
