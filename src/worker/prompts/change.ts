import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nameSome, paragraphs } from '../../core/text/text.ts';
import type { Bench } from '../bench.ts';
import { type FileDiff, isLockfile } from '../git/diff.ts';
import { quoted, section } from './parts.ts';

const DIFF_CHARACTERS = 60_000;

/** The diffs of as many files as fit. If any is left out, the whole diff is put in a folder that the role can see. */
export async function showChange(bench: Bench, files: FileDiff[]): Promise<{ text: string; visible?: string[] }> {
  const shown = new Set<FileDiff>();
  let room = DIFF_CHARACTERS;
  for (const file of files.filter(({ path }) => !isLockfile(path)).sort((a, b) => a.patch.length - b.patch.length)) {
    room -= file.patch.length;
    if (room >= 0) shown.add(file);
  }
  const patchOf = (some: FileDiff[]): string => some.map(({ patch }) => patch).join('');
  const diff = shown.size > 0 && quoted(patchOf(files.filter((file) => shown.has(file))).trimEnd());
  const omitted = files.filter((file) => !shown.has(file)).map(({ path }) => path);
  if (omitted.length === 0) return { text: section('The change', diff || 'No file differs.') };

  const folder = await bench.newFolder('diff');
  const path = join(folder, 'change.diff');
  await writeFile(path, patchOf(files));
  const rest = `Left out for their size: ${nameSome(omitted, 100)}. The whole diff is in ${path}.`;
  return { text: section('The change', paragraphs(diff, rest)), visible: [folder] };
}
