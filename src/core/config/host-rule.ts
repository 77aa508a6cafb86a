import { isIP } from 'node:net';

/** One entry of the config's `network:` list. */
export interface HostRule {
  kind: 'name' | 'subdomains' | 'address';
  host: string;
  ports: number[];
}

/** A URL's host in the one spelling that rules are compared in. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

export function readHostRule(entry: string): HostRule | { fix: string } {
  const [, star, name = '', digits] = /^(\*\.)?([\p{L}\p{N}._-]+|\[[\da-f:.]+\])(?::([1-9]\d*))?$/iu.exec(entry) ?? [];
  const url = URL.parse(`http://${name}:${digits ?? ''}`);
  if (!url) return { fix: 'Write `name`, `*.name` or `name:port`.' };
  const host = hostOf(url);
  const ports = digits ? [Number(digits)] : [443, 80];
  if (host !== 'localhost' && !isIP(host)) return { kind: star ? 'subdomains' : 'name', host, ports };
  if (star || !digits) return { fix: `Write an address in full, with its port, such as \`${name}:8080\`.` };
  return { kind: 'address', host, ports };
}
