import { rolesNeeded } from '../core/config/flows.ts';
import { findFlow, findRoles, type Project } from '../core/config/project.ts';
import { settingsFor } from '../core/config/settings.ts';
import { DEFAULT_MODEL } from '../core/job/prices.ts';
import { type Agent, choose } from '../core/job/team.ts';

export interface ModelUse {
  service: Extract<Agent, { engine: 'anthropic' }>['provider'] | 'openai';
  model: string;
}

/** Every model that a flow, a domain or an assigned agent can call on, or the first fault in the config. */
export function modelsOf(project: Project): ModelUse[] | { problem: string } {
  const uses = new Map<string, ModelUse>();
  function note(agent: Agent, model: string | null): void {
    if (agent.engine === 'command' || model === null) return;
    const service = agent.engine === 'anthropic' ? agent.provider : agent.engine === 'codex' ? 'openai' : 'anthropic';
    uses.set(`${service} ${model}`, { service, model });
  }

  for (const name of project.flows.keys()) {
    const flow = findFlow(project, name, null);
    if ('problem' in flow) return flow;
    const reading = settingsFor(project, flow);
    if ('problem' in reading) return reading;
    const roles = findRoles(project, rolesNeeded(flow));
    if ('problem' in roles) return roles;
    const { agents, domains, stronger } = reading.settings.work.team;
    for (const role of roles) {
      for (const domain of [null, ...domains]) {
        const { agent, model } = choose(agents, role, domain);
        note(agent, model);
      }
    }
    for (const agent of Object.values(agents)) {
      if (agent.engine === 'command') continue;
      note(agent, agent.model ?? DEFAULT_MODEL);
      const isChosen = agent.model !== null || (agent.engine === 'anthropic' && agent.provider !== 'anthropic');
      if (stronger && agent.engine !== 'codex' && (stronger.isGiven || !isChosen)) note(agent, stronger.name);
    }
  }
  return [...uses.values()];
}
