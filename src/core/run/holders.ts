import { DEFAULT_AGENT, type Team } from '../job/team.ts';
import type { Run, Task } from './run.ts';

/** The person or agent that has the task, or had it last. */
export function holderOf({ flow }: Run, task: Task): string {
  const wrote = task.handoffs.findLast(({ from }) => flow.writers.includes(from) || from === 'debugger');
  return task.person?.login ?? task.agent ?? wrote?.agent ?? DEFAULT_AGENT;
}

export function agentsOf(run: Run): Team['agents'] {
  return { ...run.agents, ...run.settings.work.team.agents };
}
