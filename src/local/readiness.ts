import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Credentials, isKey } from '../agents/credentials.ts';
import { rolesNeeded } from '../core/config/flows.ts';
import { CONFIG_PATH } from '../core/config/paths.ts';
import { type Agent, choose } from '../core/job/team.ts';
import type { Run } from '../core/run/run.ts';
import { rolesOf } from '../core/run/run-team.ts';
import { messageOf } from '../core/text/errors.ts';
import { openSandbox } from '../sandbox/open.ts';
import { Refusal } from './refusal.ts';

export function readKeys(): Credentials['keys'] {
  return { anthropic: process.env.ANTHROPIC_API_KEY, openai: process.env.OPENAI_API_KEY };
}

/** Refuses unless every agent that the run may call on has its key. The clouds sign in by themselves. */
export function requireKeys(run: Run): void {
  const { agents, domains } = run.settings.work.team;
  const isAlone = run.flow.changesCode && run.pattern?.name === 'single';
  const names = isAlone ? ['worker'] : rolesNeeded(run.flow);
  const wanted = names.filter((name) => name !== run.flow.lead || run.source.kind === 'planner');
  for (const role of wanted.flatMap((name) => rolesOf(run)[name] ?? [])) {
    for (const domain of [null, ...domains]) {
      const variable = keyOf(choose(agents, role, domain).agent);
      if (!variable || isKey(process.env[variable]?.trim())) continue;
      throw new Refusal(
        `${variable} is ${process.env[variable] ? 'malformed' : 'not set'}, and the ${role.name} needs it. ` +
          `Run \`export ${variable}=<your key>\`, or choose another engine under \`agents:\` in ${CONFIG_PATH}.`,
      );
    }
  }
}

function keyOf(agent: Agent): string | null {
  if (agent.engine === 'command' || (agent.engine === 'anthropic' && agent.provider !== 'anthropic')) return null;
  return agent.engine === 'codex' ? 'OPENAI_API_KEY' : 'ANTHROPIC_API_KEY';
}

export async function requireSandbox(hidden: string[]): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'orchestrate-'));
  try {
    await (await openSandbox({ scratch, hosts: [], hidden })).close();
  } catch (error) {
    throw new Refusal(messageOf(error));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
