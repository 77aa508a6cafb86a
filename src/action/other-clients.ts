import { getInput } from '@actions/core';
import { renewing } from '../github/app-auth/renewing.ts';
import { Client, type Connection } from '../github/client.ts';
import type { AppTokens } from './app-tokens.ts';

const FOR_BOARD = { organization_projects: 'write', issues: 'read', pull_requests: 'read' } as const;
const FOR_PUBLISHING = { contents: 'write', pull_requests: 'write', checks: 'write', statuses: 'write' } as const;

interface OtherClients {
  boardClient: Client | null;
  publisher: Client | null;
  close(): Promise<void>;
}

/** The clients for what the job's own token cannot do. The App's code is loaded by the first request that needs it. */
export function openOtherClients(connection: Connection): OtherClients {
  const projectToken = getInput('project-token');
  const appId = getInput('app-id');
  const privateKey = getInput('app-private-key');
  if (appId && !privateKey)
    throw new Error('`app-id` is set, but `app-private-key` is empty. Check the name of its secret.');
  if (privateKey && !appId) throw new Error("`app-private-key` is set, but `app-id` is empty. Give it the App's id.");

  let tokens: AppTokens | null = null;
  function asApp(permissions: Parameters<AppTokens['mint']>[0]): Client | null {
    async function mint(): Promise<string> {
      const { AppTokens } = await import('./app-tokens.ts');
      tokens ??= new AppTokens(appId, privateKey, connection);
      return tokens.mint(permissions);
    }
    return appId ? new Client({ ...connection, token: renewing(mint) }) : null;
  }
  return {
    boardClient: projectToken ? new Client({ ...connection, token: projectToken }) : asApp(FOR_BOARD),
    publisher: asApp(FOR_PUBLISHING),
    close: async () => tokens?.revoke(),
  };
}
