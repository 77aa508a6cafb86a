import { priceOf } from './prices.ts';
import type { Run, Task } from './run.ts';
import { rolesOf } from './tasks.ts';
import { choose, DEFAULT_AGENT, type Team, writes } from './team.ts';

/** The person or agent that has the task, or had it last. */
export function holderOf({ flow }: Run, task: Task): string {
  const wrote = task.handoffs.findLast(({ from }) => flow.writers.includes(from) || from === 'debugger');
  return task.person?.login ?? task.agent ?? wrote?.agent ?? DEFAULT_AGENT;
}

export function agentsOf(run: Run): Team['agents'] {
  return { ...run.agents, ...run.settings.work.team.agents };
}

/** The run's team, with the agent that a person chose; or the model of that agent's that has no price. */
export function teamWith(run: Run, name: string): Team | { unpriced: string } {
  const { team } = run.settings.work;
  const agent = agentsOf(run)[name];
  if (!agent) return team;
  const agents = { ...team.agents, [name]: agent };
  const prices = { ...team.prices };
  for (const role of Object.values(rolesOf(run)).filter(writes)) {
    const { model } = choose(agents, role, { name, agent: name, paths: [], notes: '', sensitive: false });
    if (model === null) continue;
    const price = priceOf(model, run.settings.prices);
    if (!price) return { unpriced: model };
    prices[model] = price;
  }
  return { ...team, agents, prices };
}
