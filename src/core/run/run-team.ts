import { builtInRoles } from '../config/roles.ts';
import { priceOf } from '../job/prices.ts';
import { choose, type Role, type Team, writes } from '../job/team.ts';
import { agentsOf } from './holders.ts';
import type { Run } from './run.ts';

export function rolesOf({ settings }: Run): Record<string, Role> {
  return { ...builtInRoles(), ...Object.fromEntries(settings.roles.map((role) => [role.name, role])) };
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
