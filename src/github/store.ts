import * as z from 'zod';
import type { LoopClaim, Store, Stored } from '../controller/ports.ts';
import { LESSONS_FILE } from '../core/retries/lessons-file.ts';
import type { Run } from '../core/run/run.ts';
import { messageOf } from '../core/text/errors.ts';
import { freeCopiesOf } from '../small-heap.ts';
import type { Client } from './client.ts';
import { ensureBranch } from './commits.ts';
import { hasStatus, isPassing, unless } from './faults.ts';
import { parseJson, parseRun, runText, STATE_BRANCH, unlessDamaged } from './run-file.ts';

export const RUNS_FOLDER = 'runs';

export const LOOP_CLAIM_PATH = 'loop.json';

/** No controller writes over a damaged file, so this counts edits by hand. */
const HISTORY_SEARCHED = 20;

export function runPath(issue: number): string {
  return `${RUNS_FOLDER}/${issue}.json`;
}

export function archiveFolder(issue: number): string {
  return `archive/${issue}`;
}

export const BLOB = '... on Blob { oid text isTruncated }';
export const blobSchema = z.object({ oid: z.string(), text: z.string().nullable(), isTruncated: z.boolean() });

export async function openRunFile(client: Client, path: string, blob: z.infer<typeof blobSchema>): Promise<Stored> {
  return { run: parseRun(path, await textOfBlob(client, blob)), version: blob.oid };
}

/** By REST, which is the surer word on whether the file exists. */
export async function readRun(client: Client, issue: number, ref = STATE_BRANCH): Promise<Stored | null> {
  const blob = await readStateFile(client, runPath(issue), ref);
  return blob && openRunFile(client, runPath(issue), blob);
}

async function readStateFile(
  client: Client,
  path: string,
  ref = STATE_BRANCH,
): Promise<z.infer<typeof blobSchema> | null> {
  const reply = await unless([404], client.rest.repos.getContent({ ...client.repo, path, ref }));
  if (!reply) return null;
  const { sha, content } = z.object({ sha: z.string(), content: z.string() }).parse(reply.data);
  // Above 1 MB the content comes back empty.
  return { oid: sha, text: Buffer.from(content, 'base64').toString(), isTruncated: !content };
}

/** GraphQL cuts long ones short. */
export async function textOfBlob(client: Client, blob: z.infer<typeof blobSchema>): Promise<string> {
  if (!blob.isTruncated && blob.text !== null) return blob.text;
  const { data } = await client.rest.git.getBlob({ ...client.repo, file_sha: blob.oid });
  return Buffer.from(data.content, 'base64').toString();
}

/** A damaged claim is one that has lapsed. */
export function readLoopClaim(text: string | null): LoopClaim {
  return z
    .object({
      by: z.string(),
      until: z.number(),
      serial: z.number(),
      issue: z.number().nullable(),
      told: z.array(z.string()).optional(),
    })
    .catch({ by: '', until: 0, serial: 0, issue: null })
    .parse(parseJson(text ?? ''));
}

type Saved = Awaited<ReturnType<Store['save']>>;

export function createStore(client: Client): Store {
  const { repos, git } = client.rest;
  const { repo } = client;
  const onBranch = { ...repo, branch: STATE_BRANCH };
  const messageFor = (run: Run, what: string): string => `Issue ${run.issue.number}: ${what} [skip ci]`;

  async function put(path: string, value: object | string, message: string, sha: string | null): Promise<Saved> {
    const content = Buffer.from(typeof value === 'string' ? value : `${JSON.stringify(value, null, 1)}\n`).toString(
      'base64',
    );
    freeCopiesOf(content.length);
    const { data, status } = await repos.createOrUpdateFileContents({
      ...onBranch,
      path,
      message,
      content,
      ...(sha && { sha }),
    });
    const version = z.string().parse(data.content?.sha);
    if (!sha || status !== 201) return { version };
    // The file was gone, and GitHub made it anew in place of refusing: that would revive a run that has ended.
    await repos.deleteFile({ ...onBranch, path, message, sha: version });
    return { refused: 'the run has ended' };
  }

  /** True if it had to be made. */
  async function ensureStateBranch(): Promise<boolean> {
    if (await unless([404], git.getRef({ ...repo, ref: `heads/${STATE_BRANCH}` }))) return false;
    const content =
      'Orchestrate keeps the state of its runs on this branch. Its history is the audit log. Please edit nothing here but lessons.md.\n';
    const tree = await git.createTree({
      ...repo,
      tree: [{ path: 'README.md', mode: '100644', type: 'blob', content }],
    });
    const commit = await git.createCommit({ ...repo, message: 'Begin [skip ci]', tree: tree.data.sha, parents: [] });
    await ensureBranch(client, STATE_BRANCH, commit.data.sha);
    return true;
  }

  async function swap(path: string, value: object | string, message: string, version: string | null): Promise<Saved> {
    const write = (): Promise<Saved> => put(path, value, message, version).catch(refusal);
    const saved = await write();
    return 'refused' in saved && version === null && (await ensureStateBranch()) ? write() : saved;
  }

  const archivePath = (run: Run): string => `${archiveFolder(run.issue.number)}/${run.start.id}.json`;
  const isArchived = async (run: Run): Promise<boolean> => (await readStateFile(client, archivePath(run))) !== null;

  return {
    isArchived,

    save: (run, version) =>
      swap(runPath(run.issue.number), runText(run), messageFor(run, `revision ${run.revision}`), version),

    async restore(issue, version) {
      const path = runPath(issue);
      const { data: history } = await repos.listCommits({
        ...repo,
        sha: STATE_BRANCH,
        path,
        per_page: HISTORY_SEARCHED,
      });
      for (const { sha } of history) {
        const found = await unlessDamaged(readRun(client, issue, sha).then((stored) => ({ stored })));
        if (!found) continue;
        // Before a gap in the file's history lies an earlier run.
        if (!found.stored) return null;
        const { run } = found.stored;
        await swap(path, runText(run), messageFor(run, `restore revision ${run.revision}`), version);
        return sha;
      }
      return null;
    },

    async readLessons() {
      const blob = await readStateFile(client, LESSONS_FILE);
      return { file: blob ? await textOfBlob(client, blob) : '', version: blob?.oid ?? null };
    },

    saveLessons: (file, version) => swap(LESSONS_FILE, file, 'Lessons [skip ci]', version),

    async saveLoopClaim(claim, version) {
      const saved = await swap(LOOP_CLAIM_PATH, claim, `Loop ${claim.serial} [skip ci]`, version);
      return 'version' in saved && saved;
    },

    async archive({ run, version }) {
      const copied = await put(archivePath(run), runText(run), messageFor(run, 'archive'), null).catch(refusal);
      if ('refused' in copied && !(await isArchived(run))) return copied;
      const file = { path: runPath(run.issue.number), message: messageFor(run, 'end'), sha: version ?? '' };
      return repos.deleteFile({ ...onBranch, ...file }).then(() => null, refusal);
    },
  };
}

/** After a server fault the write may or may not stand. Either way the caller reads again. */
function refusal(error: unknown): { refused: string } {
  if (hasStatus(error, 404, 409, 422) || isPassing(error)) return { refused: messageOf(error) };
  throw error;
}
