import { notFound, Refusal } from '../errors.ts';
import { refuseWorkflowChange } from '../git/workflow-ban.ts';
import { moveRef } from '../state/refs.ts';
import { commitByApi } from '../state/rulesets.ts';
import { base64Lines, gitCommitShape } from './shapes.ts';

const INLINE_LIMIT = 1024 * 1024;

export function decodeBase64(text) {
  if (!/^[A-Za-z0-9+/\n]*={0,2}\n?$/.test(text)) throw new Refusal(422, 'content is not valid Base64');
  return Buffer.from(text, 'base64');
}

function entryShape(git, path, { name, mode, sha, type }) {
  const kind = { '040000': 'dir', 120000: 'symlink', 160000: 'submodule' }[mode] ?? 'file';
  return { type: kind, name, path, sha, size: type === 'blob' ? git.read(sha).data.length : 0 };
}

/** Writes or (with `data` null) deletes one file, if `sha` is the blob that is there now. */
function commitFile(
  store,
  { actor, scopes },
  path,
  data,
  { message, sha, branch = store.defaultBranch, author, committer },
) {
  const { git } = store;
  const head = git.head(branch) ?? notFound(`Branch ${branch} not found`);
  const current = git.entryAt(head, path);
  if (!current && !data) notFound();
  if (current && !sha) throw new Refusal(422, 'Invalid request.\n\n"sha" wasn\'t supplied.');
  if (current && current.type !== 'blob') throw new Refusal(422, `${path} is not a file`);
  if (current ? current.sha !== sha : sha && !store.settings.staleShaRecreatesFile) {
    throw new Refusal(409, `${path} does not match ${sha}`);
  }
  const tree = git.withFiles(git.treeOf(head), { [path]: data });
  if (!scopes?.includes('workflow')) refuseWorkflowChange(git, tree, [head]);
  const commit = commitByApi(store, actor, { tree, parents: [head], message, author, committer });
  moveRef(store, actor, `refs/heads/${branch}`, commit, { refusedWith: 409 });
  const content = data && entryShape(git, path, git.entryAt(tree, path));
  return { status: current ? 200 : 201, body: { content, commit: gitCommitShape(store, commit) } };
}

export const contentsRoutes = {
  'repos/get-content': [
    'contents',
    ({ git, defaultBranch }, { path }, { ref = defaultBranch }, { wantsRaw }) => {
      const commit = git.resolve(ref) ?? notFound(`No commit found for the ref ${ref}`);
      const entry = git.entryAt(commit, path) ?? notFound();
      if (entry.type === 'tree') {
        const children = git.entries(entry.sha).slice(0, 1000);
        return { body: children.map((child) => entryShape(git, path ? `${path}/${child.name}` : child.name, child)) };
      }
      const shape = entryShape(git, path, entry);
      if (entry.type === 'commit') return { body: shape };
      const { data } = git.read(entry.sha);
      if (wantsRaw) return { body: data, headers: { 'content-type': 'application/vnd.github.raw; charset=utf-8' } };
      if (shape.type === 'symlink') return { body: { ...shape, target: data.toString() } };
      const fits = data.length <= INLINE_LIMIT;
      return { body: { ...shape, encoding: fits ? 'base64' : 'none', content: fits ? base64Lines(data) : '' } };
    },
  ],

  'repos/create-or-update-file-contents': [
    'contents',
    (store, { path }, options, { token }) => commitFile(store, token, path, decodeBase64(options.content), options),
  ],

  'repos/delete-file': [
    'contents',
    (store, { path }, options, { token }) => commitFile(store, token, path, null, options),
  ],
};
