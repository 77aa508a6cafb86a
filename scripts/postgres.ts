import { globSync } from 'node:fs';
import { dirname } from 'node:path';
import { find } from '../src/sandbox/programs.ts';

/** The folder of PostgreSQL's server programs, which Debian keeps off PATH. */
export function findPostgres(): string | undefined {
  const initdb = globSync('/usr/lib/postgresql/*/bin/initdb')[0] ?? find('initdb');
  return initdb && dirname(initdb);
}
