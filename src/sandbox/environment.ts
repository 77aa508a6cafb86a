import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { rootCertificates } from 'node:tls';
import { CA_BUNDLES } from '../core/config/access.ts';
import type { Site } from './confinement.ts';
import type { HostView } from './host-view.ts';
import type { Endpoint } from './hosts.ts';
import { showToolchains } from './toolchains.ts';
import { defaultVersions } from './version-managers.ts';

const LANG = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** What all commands start with, on any platform. Adds to `view` what they need to see, some of it kept in `folder`. */
export class Environment {
  readonly #variables: Record<string, string>;
  readonly #homeFiles: Record<string, string>;

  constructor(view: HostView, { folder, env, registries }: Site) {
    const provide = (name: string, content: string | Buffer): string => {
      writeFileSync(join(folder, name), content);
      return view.addOwn(join(folder, name));
    };
    const toolchains = showToolchains(view);
    const { variables, homeFiles } = defaultVersions(toolchains, provide);
    this.#homeFiles = { ...homeFiles, ...registries.homeFiles };
    this.#variables = { ...toolchains, ...variables, LANG, CI: 'true', NO_COLOR: '1', ...env, ...registries.variables };
    for (const name of CA_BUNDLES) {
      const file = resolve(process.env[name] ?? '');
      const isGiven = statSync(file, { throwIfNoEntry: false })?.isFile();
      if (registries.tls) {
        const trusted = isGiven ? readFileSync(file, 'utf8') : usualCertificates();
        this.#variables[name] = provide(name, `${trusted}\n${registries.tls.authority}`);
      } else if (isGiven) {
        this.#variables[name] =
          view.shows(file) && view.shows(realpathSync(file)) ? file : provide(name, readFileSync(file));
      }
    }
  }

  variables(proxy: Endpoint): Record<string, string> {
    return { ...this.#variables, ...proxyVariables(proxy) };
  }

  /** Writes only where nothing is, so a link left by an earlier command is not followed. */
  async furnish(home: string): Promise<void> {
    for (const [name, content] of Object.entries(this.#homeFiles)) {
      await writeFile(join(home, name), content, { flag: 'wx' }).catch((error) => {
        if (error.code !== 'EEXIST') throw error;
      });
    }
  }
}

/** Most of the variables replace what a program trusts, so a bundle must hold that too. */
function usualCertificates(): string {
  const bundle = SYSTEM_BUNDLES.find((path) => existsSync(path));
  return bundle ? readFileSync(bundle, 'utf8') : rootCertificates.join('\n');
}

function proxyVariables({ host, port }: Endpoint): Record<string, string> {
  const named = (names: string[], value: string) => names.map((name) => [name, value]);
  const java = ['http', 'https'].map((kind) => `-D${kind}.proxyHost=${host} -D${kind}.proxyPort=${port}`);
  const url = `http://${host}:${port}`;
  return Object.fromEntries([
    ...named(['HTTP_PROXY', 'http_proxy', 'npm_config_proxy', 'YARN_HTTP_PROXY'], url),
    ...named(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy', 'YARN_HTTPS_PROXY'], url),
    ...named(['NO_PROXY', 'no_proxy', 'npm_config_noproxy'], 'localhost,127.0.0.1,::1'),
    ...named(['MAVEN_OPTS', 'GRADLE_OPTS'], `${java.join(' ')} -Daether.connector.http.useSystemProperties=true`),
  ]);
}
