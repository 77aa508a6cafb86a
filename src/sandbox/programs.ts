import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';

/** The folders on PATH, without relative ones, whose meaning depends on the working folder. */
export function pathFolders(): string[] {
  const folders = (process.env.PATH ?? '').split(':').filter((folder) => isAbsolute(folder));
  return [...new Set(folders.map((folder) => resolve(folder)))];
}

export function find(program: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** A program's full path, which a child with an empty environment needs. */
export function locate(program: string): string {
  const path = find(program);
  if (!path) throw new Error(`${program} is not on PATH`);
  return path;
}

/** One of the programs that every system has in /bin, but NixOS only on PATH. */
export function systemProgram(name: string): string {
  const usual = `/bin/${name}`;
  const found = existsSync(usual) ? undefined : find(name);
  // Only the folder is resolved, since a program that serves as many goes by its name.
  return found ? join(realpathSync(dirname(found)), name) : usual;
}
