import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { BlockList, isIP } from 'node:net';
import { type HostRule, hostOf, readHostRule } from '../core/config/host-rule.ts';

const REGISTRIES = [
  'registry.npmjs.org',
  'registry.yarnpkg.com',
  'repo.yarnpkg.com',
  'pypi.org',
  'files.pythonhosted.org',
  'crates.io',
  'index.crates.io',
  'static.crates.io',
  'proxy.golang.org',
  'sum.golang.org',
  'repo.maven.apache.org',
  'repo1.maven.org',
  'rubygems.org',
  'index.rubygems.org',
];

const SETTING = '`network:` in .github/orchestrate.yml';

const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const loopback = subnets(LOOPBACK);
/** The runner itself, link-local addresses, and the places outside that range where clouds hand out credentials. */
const machine = subnets([
  ...LOOPBACK,
  ...['0.0.0.0/8', '::/128', '169.254.0.0/16', 'fe80::/10'],
  ...['168.63.129.16/32', '100.100.100.200/32', 'fd00:ec2::/32', 'fd20:ce::/32'],
]);
const intranet = subnets(['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', 'fc00::/7']);

export interface Endpoint {
  host: string;
  port: number;
}

export function endpointOf(url: URL): Endpoint {
  return { host: hostOf(url), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
}

/** The message names the host and says how to allow it. */
export class Refused extends Error {}

/** Where the sandbox may connect: the public package registries and the entries of the config. */
export class AllowedHosts {
  readonly #rules: (HostRule & { entry: string })[];
  readonly #publicOnly: string[];

  constructor(entries: string[], publicOnly: string[] = []) {
    this.#rules = [...entries, ...REGISTRIES.map((name) => `${name}:443`)].map(parseRule);
    this.#publicOnly = publicOnly;
  }

  /** The listed services on the runner's own loopback. */
  get local(): Endpoint[] {
    return this.#rules
      .filter(({ host }) => host === 'localhost' || holds(loopback, host))
      .flatMap(({ host, ports }) => ports.map((port) => ({ host, port })));
  }

  /**
   * The addresses to connect to; looking the name up a second time could give others.
   * A name listed in full may be on the intranet, as a company's registry is, unless it is `publicOnly`.
   * One matched by `*.` may not, since anyone might own it. Only a listed address reaches the runner itself.
   */
  async resolve({ host, port }: Endpoint): Promise<LookupAddress[]> {
    const target = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
    const matching = this.#rules.filter(
      (rule) =>
        rule.ports.includes(port) && (rule.kind === 'subdomains' ? host.endsWith(`.${rule.host}`) : host === rule.host),
    );
    if (matching.length === 0)
      throw new Refused(`The sandbox may not reach ${target}. To allow it, add it to ${SETTING}.`);

    const found = await lookup(host, { all: true });
    if (matching.some(({ kind }) => kind === 'address')) return found;
    const named = matching.filter(({ kind }) => kind === 'name').map(({ entry }) => entry);
    const barred = named.some((entry) => !this.#publicOnly.includes(entry)) ? [machine] : [machine, intranet];
    const usable = found.filter(({ address }) => !barred.some((list) => holds(list, address)));
    if (usable.length > 0) return usable;
    const fix =
      named.length > 0 && found.some(({ address }) => !holds(machine, address))
        ? `run \`orchestrate allow ${named[0]}\``
        : `add the full name (for an intranet host) or use the address and add it with its port to ${SETTING}`;
    throw new Refused(`The sandbox may not reach ${target}, which leads to a private address. To allow it, ${fix}.`);
  }
}

function parseRule(entry: string): HostRule & { entry: string } {
  const rule = readHostRule(entry);
  if ('fix' in rule) throw new Error(`${SETTING} lists ${JSON.stringify(entry)}. ${rule.fix}`);
  return { ...rule, entry };
}

function subnets(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', bits] = range.split('/');
    list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

function holds(list: BlockList, address: string): boolean {
  return list.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}
