import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Assignment, Ending, Engine } from '../agent.ts';
import { openToolbox } from '../tools/toolbox.ts';
import { Conversation } from './conversation.ts';
import { NO_KEY } from './faults.ts';
import { converse } from './loop.ts';
import { connect, type ServiceOptions, stopped } from './service.ts';

const MAX_LOG_CHARACTERS = 200;

export interface AnthropicEngineOptions extends ServiceOptions {
  sandbox: Sandbox;
  log: (line: string) => void;
}

/** The built-in agent. */
export function createAnthropicEngine(options: AnthropicEngineOptions): Engine {
  const { sandbox, deadline } = options;
  const apiKey = options.apiKey.trim();
  const service = connect({ ...options, apiKey });

  return {
    async run<Report>(assignment: Assignment<Report>): Promise<Ending<Report>> {
      const who = [assignment.role.name, assignment.task].filter(Boolean).join(' ');
      const log = (line: string): void =>
        options.log(`${who}: ${line.slice(0, MAX_LOG_CHARACTERS).replace(/\p{Cc}+/gu, ' ')}`);

      const conversation = new Conversation(assignment, assignment.report.schema);
      const toolbox = openToolbox(assignment, sandbox, deadline);
      const ending = /^[!-~]+$/.test(apiKey)
        ? await converse({ conversation, toolbox, service, deadline, log })
        : stopped('blocked', NO_KEY);
      log(describe(ending));
      return ending;
    },
    spent: service.spent,
  };
}

function describe(ending: Ending<unknown>): string {
  if (ending.kind === 'reported') return 'reported';
  if (ending.kind === 'failed') return `failed: ${ending.reason}`;
  return `stopped (${ending.stop.reason})${'message' in ending.stop ? `: ${ending.stop.message}` : ''}`;
}
