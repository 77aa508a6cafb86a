import { once } from 'node:events';
import { connect } from 'node:net';
import { CONFIG_PATH } from '../core/config/paths.ts';

/** What to tell a person if nothing listens at one of these ports of the runner's loopback. */
export async function findOutage(ports: number[]): Promise<string | undefined> {
  const listening = await Promise.all(ports.map(isListening));
  const down = ports.filter((_, index) => !listening[index]);
  if (down.length === 0) return undefined;
  const fix = process.env.GITHUB_ACTIONS
    ? "Start it in the workflow's `work` job, under `services:` with its port mapped or in a step before Orchestrate's"
    : 'Start it on this machine';
  const addresses = down.map((port) => `localhost:${port}`).join(' or ');
  return `Nothing listens on ${addresses}, which \`services:\` in ${CONFIG_PATH} lists. ${fix}, or take the port off the list.`;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect({ host: 'localhost', port, autoSelectFamily: true });
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
