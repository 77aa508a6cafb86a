import { z } from 'zod';
import type { Store, Stored } from '../controller/ports.ts';
import { RUN_FORMAT, type Run, runSchema } from '../core/run.ts';
import type { Client } from './client.ts';
import { hasStatus, isPassing, unless } from './faults.ts';

export const STATE_BRANCH = 'orchestrate-state';
export const RUNS_FOLDER = 'runs';

export function runPath(issue: number): string {
  return `${RUNS_FOLDER}/${issue}.json`;
}

export function archiveFolder(issue: number): string {
  return `archive/${issue}`;
}

export const BLOB = '... on Blob { oid text isTruncated }';
export const blobSchema = z.object({ oid: z.string(), text: z.string().nullable(), isTruncated: z.boolean() });

/** A run file as GraphQL gave it, which cuts long ones short. */
export async function openRunFile(client: Client, path: string, blob: z.infer<typeof blobSchema>): Promise<Stored> {
  const text = blob.isTruncated || blob.text === null ? await readBlob(client, blob.oid) : blob.text;
  return { run: parseRun(path, text), version: blob.oid };
}

/** By REST, which is the surer word on whether the file exists. */
export async function readRun(client: Client, issue: number): Promise<Stored | null> {
  const path = runPath(issue);
  const reply = await unless([404], client.rest.repos.getContent({ ...client.repo, path, ref: STATE_BRANCH }));
  if (!reply) return null;
  const { sha, content } = z.object({ sha: z.string(), content: z.string() }).parse(reply.data);
  // Above 1 MB the content comes back empty.
  return openRunFile(client, path, {
    oid: sha,
    text: Buffer.from(content, 'base64').toString(),
    isTruncated: !content,
  });
}

async function readBlob(client: Client, sha: string): Promise<string> {
  const { data } = await client.rest.git.getBlob({ ...client.repo, file_sha: sha });
  return Buffer.from(data.content, 'base64').toString();
}

function parseRun(path: string, text: string): Run {
  const where = `\`${path}\` on the branch \`${STATE_BRANCH}\``;
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    data = null;
  }
  if (z.object({ format: z.number().gt(RUN_FORMAT) }).safeParse(data).success) {
    throw new UnreadableRun(`${where} was written by a newer Orchestrate, so it is left alone. Upgrade the Action.`);
  }
  const parsed = runSchema.safeParse(data);
  if (!parsed.success) throw new UnreadableRun(`${where} is damaged. Restore it from that branch's history.`);
  return parsed.data;
}

export class UnreadableRun extends Error {}

export function createStore(client: Client): Store {
  const { repos, git } = client.rest;
  const onBranch = { ...client.repo, branch: STATE_BRANCH };
  const content = (run: Run): string => Buffer.from(`${JSON.stringify(run, null, 1)}\n`).toString('base64');

  async function put(path: string, run: Run, what: string, sha: string | null): Promise<string | null> {
    const message = `Issue ${run.issue.number}: ${what} [skip ci]`;
    try {
      const { data, status } = await repos.createOrUpdateFileContents({
        ...onBranch,
        path,
        message,
        content: content(run),
        ...(sha && { sha }),
      });
      const saved = data.content?.sha ?? null;
      if (!sha || !saved || status !== 201) return saved;
      // The file was gone, and GitHub made it anew in place of refusing: that would revive a run that has ended.
      await repos.deleteFile({ ...onBranch, path, message, sha: saved });
      return null;
    } catch (error) {
      // After a server fault the write may or may not stand. Either way the caller reads again.
      if (hasStatus(error, 404, 409, 422) || isPassing(error)) return null;
      throw error;
    }
  }

  /** True if it had to be made. */
  async function ensureBranch(): Promise<boolean> {
    if (await unless([404], git.getRef({ ...client.repo, ref: `heads/${STATE_BRANCH}` }))) return false;
    const readme =
      'Orchestrate keeps the state of its runs on this branch. Its history is the audit log. Please do not edit it.\n';
    const entry = { path: 'README.md', mode: '100644', type: 'blob', content: readme } as const;
    const tree = await git.createTree({ ...client.repo, tree: [entry] });
    const commit = await git.createCommit({
      ...client.repo,
      message: 'Begin [skip ci]',
      tree: tree.data.sha,
      parents: [],
    });
    await unless([422], git.createRef({ ...client.repo, ref: `refs/heads/${STATE_BRANCH}`, sha: commit.data.sha }));
    return true;
  }

  return {
    async save(run, version) {
      const write = (): Promise<string | null> =>
        put(runPath(run.issue.number), run, `revision ${run.revision}`, version);
      return (await write()) ?? (version === null && (await ensureBranch()) ? write() : null);
    },

    async archive({ run, version }) {
      const path = `${archiveFolder(run.issue.number)}/${run.start.id}.json`;
      const copied =
        (await put(path, run, 'archive', null)) ??
        (await unless([404], repos.getContent({ ...client.repo, path, ref: STATE_BRANCH })));
      if (!copied || !version) return false;
      const message = `Issue ${run.issue.number}: end [skip ci]`;
      return (
        (await unless(
          [404, 409, 422],
          repos.deleteFile({ ...onBranch, path: runPath(run.issue.number), message, sha: version }),
        )) !== null
      );
    },
  };
}
