import type { Team } from '../core/job/team.ts';
import { type Access, openSandbox } from '../sandbox/open.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Assignment, Ending, Engine } from './agent.ts';
import { type Credentials, openKeyring } from './credentials.ts';
import { createMeter, type OnSpend } from './meter.ts';
import type { OutsideEngine } from './outside/engine.ts';
import { openDoor } from './proxy/door.ts';
import type { Workshop } from './workshop.ts';

export interface EnginesOptions extends Access, Credentials, Pick<Workshop, 'deadline' | 'log'> {
  team: Team;
  /** A folder that no sandbox sees. */
  scratch: string;
  /** The user's working trees. No command sees anything of them, even a folder that is on PATH. */
  hidden?: string[];
  allowanceUsd: number;
  onSpend?: OnSpend;
}

export interface Engines {
  /** Hands each assignment to the engine that its casting names. All spend from one allowance. */
  engine: Engine;
  sandbox: Sandbox;
  /** To be kept out of logs and results. */
  secrets: string[];
  close(): Promise<void>;
}

/** Throws `SandboxUnavailable`. An engine's code is loaded when the first assignment needs it. */
export async function openEngines(options: EnginesOptions): Promise<Engines> {
  const { team, scratch, hosts, deadline } = options;
  const keyring = openKeyring(options, process.env);
  const meter = createMeter(options.allowanceUsd, options.onSpend);
  // The sandbox must know the proxy's address from the start.
  const proxied = Object.values(team.agents).some(({ engine }) => engine === 'claude-code' || engine === 'codex');
  const door = proxied ? await openDoor() : null;
  const sandbox = await openSandbox({ ...options, hosts: door ? [...hosts, door.address] : hosts }).catch((error) => {
    door?.close();
    throw error;
  });
  keyring.secrets.push(...sandbox.secrets);
  const workshop: Workshop = { sandbox, meter, keyring, mcp: team.mcp, deadline, log: options.log };
  let builtIn: Promise<Engine> | undefined;
  let outside: Promise<OutsideEngine> | undefined;

  async function run<Report>(assignment: Assignment<Report>): Promise<Ending<Report>> {
    const { agent } = assignment.casting;
    switch (agent.engine) {
      case 'anthropic':
        builtIn ??= import('./anthropic/engine.ts').then((module) => module.createAnthropicEngine(workshop));
        return (await builtIn).run(assignment);
      case 'command':
        return (await import('./command/engine.ts')).runCommand(workshop, agent, assignment);
      default:
        if (!door) throw new Error(`The team has no agent on the engine ${agent.engine}.`);
        outside ??= import('./outside/engine.ts').then((module) => module.createOutsideEngine(workshop, door, scratch));
        return (await outside).run(agent, assignment);
    }
  }

  async function close(): Promise<void> {
    await sandbox.close();
    door?.close();
    await (await outside)?.close();
  }

  const hasAnthropicKey = Boolean(keyring.keys.anthropic || keyring.federation);
  return { engine: { run, spent: meter.spent, hasAnthropicKey }, sandbox, secrets: keyring.secrets, close };
}
