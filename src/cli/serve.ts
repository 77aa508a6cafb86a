import { once } from 'node:events';
import { readPlace, readSettings } from '../app/settings.ts';
import { messageOf } from '../core/text/errors.ts';
import { Refusal } from '../local/refusal.ts';
import { keepHeapSmall } from '../small-heap.ts';
import { findAddresses } from './github/connect.ts';
import { EXIT, type Output } from './output.ts';

interface ServeOptions {
  settings?: string;
  register?: string;
  org?: string;
}

export async function serve({ settings: file, register: url, org }: ServeOptions, output: Output): Promise<number> {
  if (url !== undefined) {
    const { register } = await import('../app/register.ts');
    const place = { ...readPlace(process.env), addresses: findAddresses() };
    await register({ url, organization: org, file: file ?? 'orchestrate.env', ...place }, (text) => output.say(text));
    return EXIT.done;
  }
  if (org) throw new Refusal('`--org` says who owns a new App, so it goes with `--register`.');
  if (file) loadSettings(file);
  const settings = readSettings(process.env, findAddresses());
  keepHeapSmall();
  const { serveApp } = await import('../app/server.ts');
  await serveApp(settings, Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]));
  return EXIT.done;
}

function loadSettings(file: string): void {
  try {
    process.loadEnvFile(file);
  } catch (error) {
    throw new Refusal(
      `The settings cannot be read (${messageOf(error)}). Give \`--settings\` a file of NAME=value lines.`,
    );
  }
}
