import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as z from 'zod';
import { RateLimited } from '../../controller/ports.ts';
import { messageOf } from '../../core/text/errors.ts';
import { Client } from '../../github/client.ts';
import { hasStatus, isPassing } from '../../github/faults.ts';
import { Refusal } from '../../local/refusal.ts';

const PUBLIC_HOST = 'github.com';

/** Gives `use` a client that acts as the user, and words GitHub's refusals for them. */
export async function withGitHub<Value>(name: string, use: (client: Client) => Promise<Value>): Promise<Value> {
  const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(name) ?? [];
  if (!owner || !repo) throw new Refusal('`--repo` takes OWNER/NAME, as in `--repo owner/repo`.');
  const addresses = findAddresses();
  const token = await findToken(addresses.apiUrl);
  try {
    return await use(new Client({ ...addresses, token, owner, repo }));
  } catch (error) {
    throw new Refusal(explain(error, name, addresses.apiUrl));
  }
}

function explain(error: unknown, name: string, apiUrl: string): string {
  if (error instanceof RateLimited)
    return `GitHub's rate limit is reached. Try after ${new Date(error.until).toTimeString()}.`;
  if (hasStatus(error, 401)) return 'GitHub refused the token. Set GH_TOKEN to a valid one, or run `gh auth login`.';
  if (error instanceof z.ZodError || hasStatus(error, 404)) {
    return `The token sees no repository ${name}. Check the name, and that the token may read its contents.`;
  }
  if (isPassing(error)) return `${apiUrl} gave no answer (${messageOf(error)}). Check the network, and try again.`;
  return messageOf(error).replace(
    /^The workflow's token lacks a permission.*/,
    `The token lacks a permission on ${name}. It must read contents, and write issues to steer a run.`,
  );
}

export function findAddresses() {
  const { GH_HOST, GITHUB_SERVER_URL, GITHUB_API_URL, GITHUB_GRAPHQL_URL } = process.env;
  const named = GITHUB_SERVER_URL || (GH_HOST && `https://${GH_HOST}`);
  const server = address(named || (GITHUB_API_URL ? serverOf(GITHUB_API_URL) : `https://${PUBLIC_HOST}`));
  const hasOwnApiHost = server.host === PUBLIC_HOST || server.host.endsWith('.ghe.com');
  const api = GITHUB_API_URL || (hasOwnApiHost ? `https://api.${server.host}` : `${server.origin}/api/v3`);
  const apiUrl = api.replace(/\/+$/, '');
  return {
    serverUrl: server.origin,
    apiUrl,
    graphqlUrl: GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql`,
  };
}

function address(url: string): URL {
  if (URL.canParse(url)) return new URL(url);
  throw new Refusal(`${url} is not an address. Check GITHUB_API_URL, GITHUB_SERVER_URL and GH_HOST.`);
}

function serverOf(apiUrl: string): string {
  return address(apiUrl).origin.replace('://api.', '://');
}

/** gh is asked only for the login of the host that the token will go to. */
async function findToken(apiUrl: string): Promise<string> {
  const { host } = new URL(serverOf(apiUrl));
  const fromGh = () =>
    promisify(execFile)('gh', ['auth', 'token', '--hostname', host]).then(
      ({ stdout }) => stdout,
      () => '',
    );
  const token = (process.env.GH_TOKEN || process.env.GITHUB_TOKEN || (await fromGh())).trim();
  // Anything else would be quoted in an error about the header.
  if (!/^[!-~]+$/.test(token))
    throw new Refusal(`There is no usable token for ${host}. Set GH_TOKEN, or run \`gh auth login\`.`);
  return token;
}
