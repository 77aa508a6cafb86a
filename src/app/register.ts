import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { access, constants, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { Octokit } from '@octokit/rest';
import { parse } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../core/text/errors.ts';
import { type Addresses, QUIET } from '../github/client.ts';
import { listen } from './listen.ts';
import { WEBHOOK_PATH } from './settings.ts';

/** Beside dist/, where this code runs from. */
const MANIFEST = new URL('../app.yml', import.meta.url);

interface Registration {
  /** Where GitHub will reach the server. */
  url: string;
  organization: string | undefined;
  file: string;
  addresses: Addresses;
  host: string;
  port: number;
}

const createdSchema = z.object({ id: z.number(), pem: z.string(), webhook_secret: z.string(), html_url: z.string() });

/** GitHub's manifest flow: the browser posts app.yml, and comes back with a code that is worth the credentials. */
export async function register(registration: Registration, say: (text: string) => void): Promise<void> {
  const { url, organization, file, addresses } = registration;
  if (!z.url({ protocol: /^https?$/ }).safeParse(url).success) {
    throw new Error('`--register` takes the address at which GitHub will reach this server, starting with https://.');
  }
  // GitHub hands the key over only once, so there must be a place for it first.
  if (existsSync(file))
    throw new Error(`${file} exists, and may hold an App's only key. Name another with \`--settings\`.`);
  await access(dirname(file), constants.W_OK);
  const declared = z.looseObject({}).parse(parse(await readFile(MANIFEST, 'utf8')));

  const state = randomUUID();
  const server = createServer();
  const home = `http://localhost:${await listen(server, registration.host, registration.port)}`;
  const manifest = {
    url,
    ...declared,
    hook_attributes: { url: `${url.replace(/\/+$/, '')}${WEBHOOK_PATH}` },
    redirect_url: `${home}/registered`,
  };
  const owner = organization ? `/organizations/${encodeURIComponent(organization)}` : '';
  const page = formPage(`${addresses.serverUrl}${owner}/settings/apps/new?state=${state}`, manifest);
  say(`Open ${home}/?state=${state} in a browser that is signed in to GitHub.`);

  const code = await new Promise<string>((resolve) => {
    server.on('request', (request, response) => {
      const query = new URLSearchParams(request.url?.split('?')[1]);
      const given = query.get('code');
      if (query.get('state') !== state) return void response.writeHead(404).end();
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
      if (given) response.end('<p>The terminal says what comes next.</p>', () => resolve(given));
      else response.end(page);
    });
  });
  server.close();

  const app = await convert(addresses.apiUrl, code);
  const settings = {
    APP_ID: app.id,
    PRIVATE_KEY: Buffer.from(app.pem).toString('base64'),
    WEBHOOK_SECRET: app.webhook_secret,
    GITHUB_SERVER_URL: addresses.serverUrl,
    GITHUB_API_URL: addresses.apiUrl,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  await writeFile(file, lines.join(''), { flag: 'wx', mode: 0o600 });
  say(`The App's credentials are in ${file}. Keep that file out of git.
Start the server with \`orchestrate serve --settings ${file}\`, then install the App at ${app.html_url}/installations/new.`);
}

async function convert(baseUrl: string, code: string): Promise<z.infer<typeof createdSchema>> {
  try {
    return createdSchema.parse(
      (await new Octokit({ baseUrl, log: QUIET }).rest.apps.createFromManifest({ code })).data,
    );
  } catch (error) {
    throw new Error(
      `GitHub did not hand over the credentials (${messageOf(error)}). If the App exists, make a private key and a webhook secret on its settings page.`,
    );
  }
}

function formPage(action: string, manifest: object): string {
  const quoted = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<!doctype html><title>Register Orchestrate</title>
<form method="post" action="${quoted(action)}">
<input type="hidden" name="manifest" value="${quoted(JSON.stringify(manifest))}">
<button>Register Orchestrate on GitHub</button>
</form>`;
}
