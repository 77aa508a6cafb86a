import { createAppAuth } from '@octokit/auth-app';
import { Octokit, type RestEndpointMethodTypes } from '@octokit/rest';
import { LastingFault } from '../../controller/ports.ts';
import { messageOf } from '../../core/text/errors.ts';
import { QUIET } from '../client.ts';
import { explain, hasStatus } from '../faults.ts';

const TIMEOUT_MS = 30_000;

export interface AppKeys {
  appId: string;
  privateKey: string;
  apiUrl: string;
}

/** What a token is for. Whatever is left out, it has all of. */
export type Narrowing = Pick<
  RestEndpointMethodTypes['apps']['createInstallationAccessToken']['parameters'],
  'permissions' | 'repositories'
>;

/** The App as itself, on an Octokit that neither throttles nor resends. */
export class AppCredentials {
  readonly #app: Octokit;
  readonly #apiUrl: string;

  constructor({ appId, privateKey, apiUrl }: AppKeys) {
    this.#apiUrl = apiUrl;
    this.#app = this.#octokit({ authStrategy: createAppAuth, auth: { appId, privateKey, log: QUIET } });
  }

  /** The login under which the App's writes appear. */
  async bot(): Promise<string> {
    const { data } = await asking('accept the App', this.#app.rest.apps.getAuthenticated());
    return `${data?.slug}[bot]`;
  }

  async installations(): Promise<number[]> {
    const all = await this.#app.paginate(this.#app.rest.apps.listInstallations, { per_page: 100 });
    return all.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
  }

  async installationOn(repo: { owner: string; repo: string }): Promise<number> {
    const what = `find the App on ${repo.owner}/${repo.repo}`;
    return (await asking(what, this.#app.rest.apps.getRepoInstallation(repo))).data.id;
  }

  async mint(installation_id: number, narrowing: Narrowing): Promise<string> {
    const request = this.#app.rest.apps.createInstallationAccessToken({ installation_id, ...narrowing });
    const wanted = Object.keys(narrowing.permissions ?? {}).join(', ');
    return (await asking(`give the App a token${wanted && ` for ${wanted}`}`, request)).data.token;
  }

  async revoke(token: string): Promise<void> {
    await this.#octokit({ auth: token }).rest.apps.revokeInstallationAccessToken();
  }

  #octokit(options: ConstructorParameters<typeof Octokit>[0]): Octokit {
    const limited: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return new Octokit({
      ...options,
      baseUrl: this.#apiUrl,
      userAgent: 'orchestrate',
      log: QUIET,
      request: { fetch: limited },
    });
  }
}

/** A refusal here must not pass for the answer to the request that wanted the token. */
async function asking<Reply>(what: string, request: Promise<Reply>): Promise<Reply> {
  try {
    return await request;
  } catch (error) {
    if (!hasStatus(error, 401, 404, 422)) throw explain(error, '', Date.now());
    throw new LastingFault(
      `GitHub would not ${what} (${messageOf(error)}). Check the App's id and private key, and that it is installed with the permissions in app.yml.`,
    );
  }
}
