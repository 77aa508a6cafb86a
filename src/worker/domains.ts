import picomatch from 'picomatch';
import type { Domain } from '../core/job/team.ts';

/** One domain's part of a task. A null domain holds the files outside all of them. */
export interface Leg {
  domain: Domain | null;
  files: string[];
}

const matcher = (globs: string | string[]) => picomatch(globs, { dot: true });

export function domainFinder(domains: Domain[]): (path: string) => Domain | null {
  const matchers = domains.map((domain) => ({ domain, matches: matcher(domain.paths) }));
  return (path) => matchers.find(({ matches }) => matches(path))?.domain ?? null;
}

export function domainsTouched(domains: Domain[], paths: string[]): Domain[] {
  const touched = new Set(paths.map(domainFinder(domains)));
  return domains.filter((domain) => touched.has(domain));
}

/** In the order of the domains, and never none. A planned glob belongs wherever the `existing` files that it matches do. */
export function splitByDomain(domains: Domain[], planned: string[], existing: string[]): Leg[] {
  const domainOf = domainFinder(domains);
  const owners = planned.map((entry) => {
    const path = entry.replace(/^\.\//, '') || entry;
    const matches = matcher(path);
    const matched = path.includes('*') ? existing.filter((file) => matches(file)) : [];
    return new Set((matched.length > 0 ? matched : [path]).map(domainOf));
  });
  const legs = [...domains, null]
    .map((domain) => ({ domain, files: planned.filter((_, index) => owners[index]?.has(domain)) }))
    .filter(({ files }) => files.length > 0);
  return legs.length > 0 ? legs : [{ domain: null, files: [] }];
}
