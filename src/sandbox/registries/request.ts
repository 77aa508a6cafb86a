import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { Refused } from '../hosts.ts';
import { isPackageRead } from './reads.ts';
import type { Registry } from './registries.ts';

/** No other header goes with the token: one could change the method or the path, or ask for an answer in slices. */
const PASSED = ['accept', 'user-agent', 'if-none-match', 'if-modified-since'];

/** The headers with which to ask a registry, with the token if it is for a package. Refuses anything but a read. */
export function headersFor(registry: Registry, url: URL, { method, headers }: IncomingMessage): OutgoingHttpHeaders {
  if (method !== 'GET' && method !== 'HEAD') throw new Refused(`The sandbox may only read from ${registry.url}.`);
  return {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED.includes(name))),
    // The answer is searched for the token.
    'accept-encoding': 'identity',
    ...(isPackageRead(url.pathname.slice(registry.url.pathname.length)) && { authorization: registry.authorization }),
  };
}

/** Why a registry turned a request down, since the client would tell its user to log in. */
export function explainDenial({ url, variable }: Registry, sent: OutgoingHttpHeaders): string {
  return sent.authorization
    ? `${url} turned down the token in ${variable}. Check that it is current and may read the package.`
    : `The token for ${url} goes only with requests for packages.`;
}
