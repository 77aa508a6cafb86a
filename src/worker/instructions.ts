import { posix } from 'node:path';
import { fit } from '../core/text/text.ts';
import type { Repository } from './git/repository.ts';
import { readText } from './git/trees.ts';

const MAX_CHARACTERS = 32_000;
const MAX_IMPORTS = 10;

/** A line such as `@AGENTS.md` stands for that file. */
const IMPORT = /^@(\S+)\s*$/;

/** The repository's AGENTS.md, or else its CLAUDE.md, as of a commit that no agent wrote. */
export async function readInstructions(repository: Repository, commit: string): Promise<string | null> {
  await repository.fetchCommits([commit]);
  const read = (path: string) => readText(repository.git, commit, posix.normalize(path));
  const names = await repository.git.records(['ls-tree', '-z', '--name-only', commit]);
  const candidates = ['agents.md', 'claude.md'].flatMap((wanted) =>
    names.filter((name) => name.toLowerCase() === wanted),
  );
  for (const name of candidates) {
    const text = await read(name);
    if (text?.trim()) return fit(await expandImports(fit(text, MAX_CHARACTERS), read), MAX_CHARACTERS).trim();
  }
  return null;
}

async function expandImports(text: string, read: (path: string) => Promise<string | null>): Promise<string> {
  const lines: string[] = [];
  let imports = 0;
  for (const line of text.split('\n')) {
    const path = IMPORT.exec(line)?.[1];
    const imported = path && imports++ < MAX_IMPORTS ? await read(path) : null;
    lines.push(imported ?? line);
  }
  return lines.join('\n');
}
