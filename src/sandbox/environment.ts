import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HostView } from './host-view.ts';
import { USER } from './isolation.ts';
import { PROXY } from './network.ts';
import { showToolchains } from './toolchains.ts';

const CA_BUNDLES = [
  ...['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE'],
  ...['GIT_SSL_CAINFO', 'PIP_CERT', 'CARGO_HTTP_CAINFO'],
];

const IDENTITY = {
  passwd: `${USER.name}:x:${USER.id}:${USER.id}::${USER.home}:/bin/bash\n`,
  group: `${USER.name}:x:${USER.id}:\n`,
  hosts: `127.0.0.1 localhost ${USER.name}\n::1 localhost\n`,
  'nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files\n',
};

export interface Environment {
  /** As bubblewrap's arguments. */
  mounts: string[];
  variables: Record<string, string>;
}

/** The files and variables that all commands start with. Writes the sandbox's own /etc files into `folder`. */
export function prepareEnvironment(scratch: string, folder: string): Environment {
  const view = new HostView(scratch);
  const variables: Environment['variables'] = {
    ...showToolchains(view),
    ...proxyVariables(),
    HOME: USER.home,
    USER: USER.name,
    LANG: 'C.UTF-8',
    CI: 'true',
    NO_COLOR: '1',
  };
  const mounts = ['--tmpfs', '/tmp', '--tmpfs', '/var/tmp', ...view.mounts()];

  for (const [name, content] of Object.entries(IDENTITY)) {
    writeFileSync(join(folder, name), content);
    mounts.push('--ro-bind', join(folder, name), `/etc/${name}`);
  }
  for (const name of CA_BUNDLES) {
    const file = resolve(process.env[name] ?? '');
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    variables[name] = view.shows(file) ? file : `/etc/ca-bundles/${name}`;
    if (!view.shows(file)) mounts.push('--ro-bind', file, variables[name]);
  }
  return { mounts, variables };
}

function proxyVariables(): Record<string, string> {
  const named = (names: string[], value: string) => names.map((name) => [name, value]);
  const java = ['http', 'https'].map((kind) => `-D${kind}.proxyHost=${PROXY.host} -D${kind}.proxyPort=${PROXY.port}`);
  const url = `http://${PROXY.host}:${PROXY.port}`;
  return Object.fromEntries([
    ...named(['HTTP_PROXY', 'http_proxy', 'npm_config_proxy', 'YARN_HTTP_PROXY'], url),
    ...named(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy', 'YARN_HTTPS_PROXY'], url),
    ...named(['NO_PROXY', 'no_proxy', 'npm_config_noproxy'], 'localhost,127.0.0.1,::1'),
    ...named(['MAVEN_OPTS', 'GRADLE_OPTS'], `${java.join(' ')} -Daether.connector.http.useSystemProperties=true`),
  ]);
}
