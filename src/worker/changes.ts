import { isUtf8 } from 'node:buffer';
import type { Failure } from '../core/job/failures.ts';
import { type Change, changeSchema, RESULT_LIMITS, type Work } from '../core/job/result.ts';
import { nameSome } from '../core/text/text.ts';
import type { Bench } from './bench.ts';
import { bytesOf, type Git } from './git/git.ts';
import { ABSENT, diffTrees, type Entry, SUBMODULE } from './git/trees.ts';

export type Packed =
  | { work: Work; failure: null }
  /** `culprits` are paths without which the rest may do. */
  | { work: null; failure: Failure; culprits: string[] };

/** The part of the result file that changes may fill. Check output and the rest need the remainder. */
const ENCODED_BYTES = RESULT_LIMITS.bytes * 0.75;

/** Describes a tree so that the controller can build it, or says why no result can carry it. */
export async function packWork(bench: Bench, commit: Pick<Work, 'head' | 'parents' | 'tree'>): Promise<Packed> {
  const { git } = bench.repository;
  const { head, parents, tree } = commit;
  const parentTree = await bench.repository.treeOf(parents[0] ?? head);
  const edits = await diffTrees(git, parentTree, tree);
  if (edits.length > RESULT_LIMITS.changedFiles) {
    const headline = `The change is too large: ${edits.length} files, and the limit is ${RESULT_LIMITS.changedFiles}.`;
    return refuse(headline, `Remove or ignore generated files. Changed files by folder: ${countByFolder(edits)}.`, []);
  }

  const isSecret = (bytes: Buffer): boolean => bench.secrets.some((secret) => bytes.includes(secret));
  const misnamed = edits.filter(({ rawPath }) => !isUtf8(bytesOf(rawPath)) || isSecret(bytesOf(rawPath)));
  if (misnamed.length > 0) {
    return refuse('A file name is not valid UTF-8, or holds a secret.', 'Rename or remove these files.', misnamed);
  }

  const onGitHub = new Set(await git.lines(['rev-list', '--objects', '--no-object-names', '--no-walk', ...parents]));
  const fresh = edits.filter(({ mode, sha }) => mode !== ABSENT && mode !== SUBMODULE && !onGitHub.has(sha));
  const sizes = (await git.lines(['cat-file', '--batch-check=%(objectsize)'], { input: hashes(fresh) })).map(Number);
  const oversized = largestPastLimit(fresh, sizes);
  if (oversized.length > 0) {
    const headline = `The change is too large: its files pass ${RESULT_LIMITS.changedBytes / 2 ** 20} MiB in all.`;
    return refuse(headline, 'Remove, shrink or ignore the largest files.', oversized);
  }

  const contents = await readBlobs(git, fresh, sizes);
  const leaking = [...contents].filter(([, bytes]) => isSecret(bytes)).map(([edit]) => edit);
  if (leaking.length > 0) return refuse('The change holds a secret.', 'Remove it from these files.', leaking);

  const changes = edits.map((edit) => toChange(edit, contents.get(edit)));
  const binary = edits.filter((_, index) => changes[index]?.kind === 'binary');
  if (binary.length > RESULT_LIMITS.binaryFiles && !bench.repository.isLocal) {
    const headline = `The change is too large: ${binary.length} binary files, and the limit is ${RESULT_LIMITS.binaryFiles}.`;
    return refuse(headline, 'Remove or ignore generated files, or have the build make them.', binary);
  }
  if (Buffer.byteLength(JSON.stringify(changes)) > ENCODED_BYTES) {
    return refuse('The change is too large once it is encoded.', 'Remove, shrink or ignore the largest files.', []);
  }
  return { work: { head, parents, tree, changes, checks: [] }, failure: null };
}

function refuse(headline: string, advice: string, edits: Entry[]): Packed {
  const culprits = edits.map(({ path }) => path);
  const detail = `${advice}\n${nameSome(culprits, 30)}`.trim();
  return { work: null, failure: { kind: 'agent', headline, detail }, culprits };
}

function toChange({ path, mode, sha }: Entry, bytes: Buffer | undefined): Change {
  if (mode === ABSENT) return { kind: 'deleted', path };
  if (!bytes) return changeSchema.parse({ kind: 'known', path, mode, sha });
  if (isUtf8(bytes) && !bytes.includes(0)) return changeSchema.parse({ kind: 'text', path, mode, text: `${bytes}` });
  return changeSchema.parse({ kind: 'binary', path, mode, base64: bytes.toString('base64') });
}

const hashes = (files: Entry[]): string => files.map(({ sha }) => `${sha}\n`).join('');

async function readBlobs(git: Git, files: Entry[], sizes: number[]): Promise<Map<Entry, Buffer>> {
  const { stdout } = await git.run(['cat-file', '--batch'], { input: hashes(files) });
  const contents = new Map<Entry, Buffer>();
  let offset = 0;
  for (const [index, file] of files.entries()) {
    const start = stdout.indexOf('\n', offset) + 1;
    const end = start + (sizes[index] ?? 0);
    contents.set(file, stdout.subarray(start, end));
    offset = end + 1;
  }
  return contents;
}

function largestPastLimit(files: Entry[], sizes: number[]): Entry[] {
  const smallestFirst = files.map((file, index) => ({ file, size: sizes[index] ?? 0 })).sort((a, b) => a.size - b.size);
  const past: Entry[] = [];
  let total = 0;
  for (const { file, size } of smallestFirst) {
    total += size;
    if (total > RESULT_LIMITS.changedBytes) past.push(file);
  }
  return past.reverse();
}

function countByFolder(edits: Entry[]): string {
  const counts = new Map<string, number>();
  for (const { path } of edits) {
    const folder = path.slice(0, path.indexOf('/') + 1) || './';
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return nameSome([...counts].sort(([, a], [, b]) => b - a).map(([folder, count]) => `${folder} ${count}`));
}
