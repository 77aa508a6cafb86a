import { GraphqlResponseError } from '@octokit/graphql';
import { type Commits, LastingFault } from '../controller/ports.ts';
import type { Published } from '../core/decide/effects.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import { type Change, RESULT_LIMITS, type Work } from '../core/job/result.ts';
import { isWorkflowPath } from '../core/repository/guarded-paths.ts';
import { messageOf } from '../core/text/errors.ts';
import { screenshotsLink } from '../views/check-run.ts';
import type { Client } from './client.ts';
import { EXEMPT, hasStatus, unless } from './faults.ts';

/** GitHub states no limit for one tree request, but large ones time out. */
export const TREE_BATCH = { entries: 500, characters: 4_000_000 };

type TreeEntry = NonNullable<Parameters<Client['rest']['git']['createTree']>[0]>['tree'][number];

export async function ensureBranch({ rest: { git }, repo }: Client, name: string, sha: string): Promise<void> {
  try {
    await git.createRef({ ...repo, ref: `refs/heads/${name}`, sha });
  } catch (error) {
    if (!hasStatus(error, 422)) throw error;
    if (await unless([404], git.getRef({ ...repo, ref: `heads/${name}` }))) return;
    const clashes = [...(name.includes('/') ? [name.split('/')[0]] : []), `${name}/...`].map((other) => `\`${other}\``);
    throw new LastingFault(
      `The branch \`${name}\` could not be made (${messageOf(error)}). Rename any branch called ${clashes.join(' or ')}. If there is none, a branch rule restricts creation or requires signed commits. ${EXEMPT}`,
    );
  }
}

export function createCommits(client: Client): Commits {
  const { git, repos, checks } = client.rest;
  const { repo } = client;

  async function contains(branch: string, commit: string): Promise<boolean> {
    const compared = await unless(
      [404],
      repos.compareCommitsWithBasehead({ ...repo, basehead: `${branch}...${commit}`, per_page: 1 }),
    );
    return compared?.data.ahead_by === 0;
  }

  async function fastForward(branch: string, sha: string): Promise<boolean> {
    try {
      await git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
      return true;
    } catch (error) {
      if (!hasStatus(error, 422) || !/fast.forward|does not exist/i.test(messageOf(error))) throw error;
      return contains(branch, sha);
    }
  }

  async function entryFor(change: Change): Promise<TreeEntry> {
    const { path } = change;
    if (change.kind === 'deleted') return { path, mode: '100644', type: 'blob', sha: null };
    const { mode } = change;
    if (change.kind === 'text') return { path, mode, type: 'blob', content: change.text };
    if (change.kind === 'known') return { path, mode, type: mode === '160000' ? 'commit' : 'blob', sha: change.sha };
    const blob = await git.createBlob({ ...repo, content: change.base64, encoding: 'base64' });
    return { path, mode, type: 'blob', sha: blob.data.sha };
  }

  /** The parent's tree comes from GitHub, never from the result, so `changes` is the whole difference. */
  async function buildTree(parentTree: string, changes: Change[]): Promise<string> {
    let tree = parentTree;
    for (const batch of batches(changes)) {
      const entries: TreeEntry[] = [];
      for (const change of batch) entries.push(await entryFor(change));
      tree = (await git.createTree({ ...repo, base_tree: tree, tree: entries })).data.sha;
    }
    return tree;
  }

  async function buildCommit(work: Work, message: string, seen: Snapshot): Promise<string | { refused: string }> {
    if (work.changes.filter(({ kind }) => kind === 'binary').length > RESULT_LIMITS.binaryFiles)
      return { refused: `it has more than ${RESULT_LIMITS.binaryFiles} binary files` };
    const [parent = work.head, ...others] = work.parents;
    const parentTree =
      [...seen.branches.values()].find(({ commit }) => commit === parent)?.tree ??
      (await git.getCommit({ ...repo, commit_sha: parent })).data.tree.sha;
    let tree: string;
    try {
      tree = await buildTree(parentTree, work.changes);
    } catch (error) {
      if (
        work.changes.some(({ path }) => isWorkflowPath(path)) &&
        (error instanceof LastingFault || hasStatus(error, 404))
      ) {
        return {
          refused:
            'it merges a change to a workflow file, which GitHub lets no workflow commit. Merge the two branches by hand',
        };
      }
      if (hasStatus(error, 422)) return { refused: `GitHub could not build its tree (${messageOf(error)})` };
      throw error;
    }
    if (tree !== work.tree) return { refused: 'its files do not make the tree that was checked' };
    if (tree === parentTree && others.length === 0) return parent;
    return (await git.createCommit({ ...repo, message, tree, parents: work.parents })).data.sha;
  }

  async function putOnBranch(
    commit: string,
    message: string,
    { name, aside }: { name: string; aside: string },
    exists: boolean,
  ): Promise<Published> {
    if (!exists && (await unless([422], git.createRef({ ...repo, ref: `refs/heads/${name}`, sha: commit }))))
      return { commit };
    if (await fastForward(name, commit)) return { commit };
    if (await unless([404, 409], repos.merge({ ...repo, base: name, head: commit, commit_message: message })))
      return { commit, mergedWithPush: true };
    await ensureBranch(client, aside, commit);
    return { asideOn: aside };
  }

  return {
    ensureBranch: (name, sha) => ensureBranch(client, name, sha),
    contains,
    fastForward,

    async deleteBranch(name, { branches, repositoryId }) {
      const beforeOid = branches.get(name)?.commit;
      if (!beforeOid) return;
      const refUpdates = [{ name: `refs/heads/${name}`, beforeOid, afterOid: '0'.repeat(beforeOid.length) }];
      // It has moved, or went with its merged pull request, or a rule keeps it. A branch that stays does no harm.
      await client.change('updateRefs', { repositoryId, refUpdates }).catch((error) => {
        if (!(error instanceof GraphqlResponseError || error instanceof LastingFault)) throw error;
      });
    },

    async publish(work, message, branch, seen) {
      const tip = branch && seen.branches.get(branch.name);
      const publishedBefore = tip?.tree === work.tree && !work.parents.includes(tip.commit);
      if (publishedBefore && (await contains(tip.commit, work.head))) return { commit: tip.commit };
      const commit = await buildCommit(work, message, seen);
      if (typeof commit !== 'string') return commit;
      return branch && tip?.commit !== commit ? putOnBranch(commit, message, branch, !!tip) : { commit };
    },

    async ensureCheckRuns(commit, views, lookFirst) {
      const listed = lookFirst ? await checks.listForRef({ ...repo, ref: commit, per_page: 100 }) : null;
      for (const { name, conclusion, title, summary, annotations, screenshotsIn } of views) {
        if (listed?.data.check_runs.some((run) => run.name === name && run.conclusion === conclusion)) continue;
        const url = screenshotsIn === null ? null : `${client.webUrl}/actions/runs/${screenshotsIn}`;
        await checks.create({
          ...repo,
          head_sha: commit,
          name,
          status: 'completed',
          conclusion,
          output: {
            title,
            summary: url ? `${screenshotsLink(url)}\n\n${summary}` : summary,
            annotations: annotations.map(({ line, level, ...said }) => ({
              ...said,
              start_line: line,
              end_line: line,
              annotation_level: level,
            })),
          },
        });
      }
    },

    async setStatus(sha, { context, green, description, issue }) {
      const target_url = `${client.webUrl}/issues/${issue}`;
      await repos.createCommitStatus({
        ...repo,
        sha,
        context,
        state: green ? 'success' : 'pending',
        description,
        target_url,
      });
    },
  };
}

/** Where a file becomes a folder, or a folder a file, the old one goes first, in a request of its own. */
function* batches(changes: Change[]): Generator<Change[]> {
  const ancestors = (path: string): string[] =>
    path
      .split('/')
      .map((_, depth, parts) => parts.slice(0, depth).join('/'))
      .slice(1);
  const written = changes.filter(({ kind }) => kind !== 'deleted');
  const files = new Set(written.map(({ path }) => path));
  const folders = new Set(written.flatMap(({ path }) => ancestors(path)));
  const isReplaced = (path: string): boolean => folders.has(path) || ancestors(path).some((above) => files.has(above));
  const deleted = changes.filter(({ kind }) => kind === 'deleted');
  const replaced = deleted.filter(({ path }) => isReplaced(path));
  if (replaced.length > 0) yield replaced;

  let batch: Change[] = [];
  let characters = 0;
  for (const change of [...written, ...deleted.filter(({ path }) => !isReplaced(path))]) {
    batch.push(change);
    characters += change.kind === 'text' ? change.text.length : 0;
    if (batch.length < TREE_BATCH.entries && characters < TREE_BATCH.characters) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
