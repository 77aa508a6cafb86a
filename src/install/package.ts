import { readdirSync, readFileSync } from 'node:fs';

/** All of the bundle's files are in dist/, one below the installed package's top. */
const PACKAGE = new URL('../', import.meta.url);

export const packageText = (path: string): string => readFileSync(new URL(path, PACKAGE), 'utf8');

/** dist/ in the form that templates/start unpacks. */
export function joinedBundle(): Buffer {
  const names = readdirSync(new URL('dist/', PACKAGE)).sort();
  const contents = names.map((name) => readFileSync(new URL(`dist/${name}`, PACKAGE)));
  const index = JSON.stringify(names.map((name, at) => [name, contents[at]?.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...contents]);
}
