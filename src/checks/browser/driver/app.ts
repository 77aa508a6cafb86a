import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostOf } from '../../../core/config/host-rule.ts';

const OUTPUT_CHARACTERS = 3000;
const POLL_MS = 50;

export async function startScript(): Promise<string | null> {
  const scripts = await readFile('package.json', 'utf8')
    .then((text) => JSON.parse(text.trim()).scripts)
    .catch(() => null);
  const name = ['dev', 'start'].find((one) => scripts?.[one]);
  return name ? `npm run ${name}` : null;
}

export async function isListening(address: string): Promise<boolean> {
  const url = new URL(address);
  const socket = connect({ host: hostOf(url), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) });
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

/** The sandbox ends whatever `stop` misses, when the command does. */
export function startApp(command: string) {
  // Some development servers leave when their input ends, so it stays open.
  const app = spawn('bash', ['-c', command], { detached: true, env: { ...process.env, BROWSER: 'none' } });
  let output = '';
  for (const stream of [app.stdout, app.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-OUTPUT_CHARACTERS);
    });
  }
  return {
    output: () => output,
    /** Null once every address answers. */
    async waitFor(urls: string[], seconds: number) {
      const deadline = performance.now() + seconds * 1000;
      for (const url of urls) {
        while (!(await isListening(url))) {
          // With status 0 it may have left a server in the background.
          const status = app.exitCode || app.signalCode;
          if (status) {
            await sleep(POLL_MS);
            return {
              outcome: 'ended',
              message: `\`${command}\` ended with status ${status} before ${url} answered.`,
            } as const;
          }
          if (performance.now() > deadline) {
            return {
              outcome: 'silent',
              message: `Timed out: ${url} did not answer within ${seconds} s of \`${command}\`.`,
            } as const;
          }
          await sleep(POLL_MS);
        }
      }
      return null;
    },
    stop(): void {
      if (app.pid && app.exitCode === null && app.signalCode === null) process.kill(-app.pid, 'SIGKILL');
    },
  };
}
