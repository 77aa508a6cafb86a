import { createSecureContext, type SecureContext } from 'node:tls';
import { isOnLoopback, type RegistrySetting, registriesKey } from '../../core/config/access.ts';
import { CONFIG_PATH } from '../../core/config/paths.ts';
import { AllowedHosts, type Endpoint, endpointOf } from '../hosts.ts';
import { SandboxUnavailable } from '../sandbox.ts';

/** What commands find in a token's variable, since Yarn and pnpm balk at an `.npmrc` that names an unset one. */
const PLACEHOLDER = 'added-by-the-proxy';

export interface Registry {
  /** Its path ends in a slash. */
  url: URL;
  scope: string | null;
  variable: string;
  authorization: string;
  secrets: string[];
}

/** The private registries of one sandbox. Commands ask for their real URLs, so lockfiles hold those. */
export class Registries {
  readonly #all: Registry[];
  /** The proxy may connect to these for a registry's sake, whatever `network:` says. */
  readonly hosts: AllowedHosts;
  /** How the proxy answers as an https registry, and the certificate by which this sandbox alone trusts it. */
  readonly tls: { context: SecureContext; authority: string } | undefined;

  /** Throws `SandboxUnavailable` if a token is missing. */
  static async open(settings: RegistrySetting[]): Promise<Registries> {
    // A stored run may be older than a rule.
    const all = registriesKey.parse(settings).map(signIn);
    const secure = all.filter(({ url }) => url.protocol === 'https:').map(({ url }) => endpointOf(url).host);
    if (secure.length === 0) return new Registries(all);
    const { authority, ...identity } = await (await import('./certificate.ts')).certify([...new Set(secure)]);
    return new Registries(all, { authority, context: createSecureContext(identity) });
  }

  constructor(all: Registry[], tls?: Registries['tls']) {
    this.#all = all.toSorted((a, b) => b.url.href.length - a.url.href.length);
    this.hosts = new AllowedHosts(all.map(({ url }) => `${url.hostname}:${endpointOf(url).port}`));
    this.tls = tls;
  }

  get secrets(): string[] {
    return this.#all.flatMap(({ secrets }) => secrets);
  }

  /** Those on the runner's loopback, which clients reach without a proxy. */
  get local(): URL[] {
    return this.#all.map(({ url }) => url).filter(isOnLoopback);
  }

  get variables(): Record<string, string> {
    return Object.fromEntries(this.#all.map(({ variable }) => [variable, PLACEHOLDER]));
  }

  get homeFiles(): Record<string, string> {
    const lines = this.#all.flatMap(({ scope, url }) => (scope ? [`${scope}:registry=${url}\n`] : []));
    return lines.length > 0 ? { '.npmrc': lines.join('') } : {};
  }

  /** The URL of a registry at this host and port. */
  at({ host, port }: Endpoint): URL | undefined {
    return this.#all
      .map(({ url }) => url)
      .find((url) => endpointOf(url).host === host && endpointOf(url).port === port);
  }

  /** The innermost registry that a URL lies in. */
  holding({ origin, pathname }: URL): Registry | undefined {
    return this.#all.find(({ url }) => url.origin === origin && pathname.startsWith(url.pathname));
  }
}

function signIn({ url: address, token: variable, scope, user }: RegistrySetting): Registry {
  const url = new URL(address);
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  const token = process.env[variable]?.trim() ?? '';
  if (!/^[!-~]{8,}$/.test(token)) {
    const fault = token ? 'holds no token (8 or more characters, with no space)' : 'is not set';
    const fix = process.env.GITHUB_ACTIONS
      ? `Store it as a secret, and add \`${variable}: \${{ secrets.${variable} }}\` under \`env:\` of the \`work\` job.`
      : `Run \`export ${variable}=<your token>\`.`;
    throw new SandboxUnavailable(
      `${variable} ${fault}, and \`registries:\` in ${CONFIG_PATH} names it for ${url}. ${fix}`,
    );
  }
  const credentials = user ? Buffer.from(`${user}:${token}`).toString('base64') : token;
  const secrets = [...new Set([token, encodeURIComponent(token), credentials])];
  return { url, scope, variable, secrets, authorization: `${user ? 'Basic' : 'Bearer'} ${credentials}` };
}
