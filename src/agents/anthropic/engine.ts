import type { Assignment, Ending, Engine } from '../agent.ts';
import type { Stopped } from '../endings.ts';
import { type Log, narrate } from '../narrate.ts';
import { openToolbox } from '../tools/toolbox.ts';
import type { Workshop } from '../workshop.ts';
import { type Account, openAccount, type Provider } from './account.ts';
import { Conversation } from './conversation.ts';
import { converse } from './loop.ts';
import { connect } from './service.ts';

/** The built-in agent. */
export function createAnthropicEngine(workshop: Workshop): Engine {
  const { sandbox, meter, keyring, deadline, mcp } = workshop;
  const accounts: Partial<Record<Provider, Promise<Account | Stopped>>> = {};

  async function work<Report>(assignment: Assignment<Report>, log: Log): Promise<Ending<Report>> {
    const { agent, model } = assignment.casting;
    if (agent.engine !== 'anthropic' || !model) throw new Error('The built-in agent was not cast for this work.');
    const opening = accounts[agent.provider] ?? openAccount(agent.provider, keyring);
    accounts[agent.provider] = opening;
    const account = await opening;
    if ('stop' in account) return account;
    const service = connect({ account, model, meter, deadline });

    const toolbox = await openToolbox(assignment, { sandbox, deadline, mcp });
    if ('stop' in toolbox) return toolbox;
    try {
      const conversation = new Conversation(assignment, toolbox);
      return await converse({ conversation, toolbox, service, deadline, log, onFirstWords: assignment.onFirstWords });
    } finally {
      await toolbox.close();
    }
  }

  return { run: (assignment) => narrate(assignment, workshop.log, (log) => work(assignment, log)), spent: meter.spent };
}
