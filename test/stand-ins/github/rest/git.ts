import { notFound, Refusal } from '../errors.ts';
import { typeOfMode } from '../git/objects.ts';
import { refuseInheritedChange, refuseWorkflowChange } from '../git/workflow-ban.ts';
import { createRef, deleteRef, moveRef } from '../state/refs.ts';
import { commitByApi } from '../state/rulesets.ts';
import { nodeId } from '../state/store.ts';
import { decodeBase64 } from './contents.ts';
import { base64Lines, gitCommitShape } from './shapes.ts';

const refShape = (git, ref) => ({
  ref,
  node_id: nodeId('REF', ref),
  object: { type: 'commit', sha: git.refs.get(ref) },
});

function expectType(git, sha, type, message) {
  if (git.typeOf(sha) !== type) throw new Refusal(422, message);
}

function listTree(git, sha, recursive, prefix = '') {
  return git.entries(sha).flatMap((entry) => [
    {
      ...entry,
      path: prefix + entry.name,
      size: entry.type === 'blob' ? git.read(entry.sha).data.length : undefined,
    },
    ...(recursive && entry.type === 'tree' ? listTree(git, entry.sha, true, `${prefix}${entry.name}/`) : []),
  ]);
}

function applyEntry(git, base, tree, { path, mode, type, sha, content }) {
  if (!path || !mode) throw new Refusal(422, 'Must supply a valid tree.path and tree.mode');
  if ((sha === undefined) === (content === undefined)) {
    throw new Refusal(
      422,
      'Must supply either tree.sha or tree.content. Request will be rejected if both are present.',
    );
  }
  if (sha === null) {
    if (!git.entryAt(base, path)) throw new Refusal(422, 'GitRPC::BadObjectState');
    return git.withEntry(tree, path, null);
  }
  const expected = typeOfMode(mode);
  if (type && type !== expected) throw new Refusal(422, `tree.mode ${mode} is not valid for a ${type}`);
  const object = sha ?? git.write('blob', content);
  if (expected !== 'commit') expectType(git, object, expected, `tree.sha ${object} is not a valid ${expected}`);
  return git.withEntry(tree, path, { mode, sha: object });
}

export const gitRoutes = {
  'git/create-blob': [
    'contents',
    ({ git }, _, { content, encoding = 'utf-8' }) => {
      if (!['utf-8', 'base64'].includes(encoding)) throw new Refusal(422, 'encoding must be utf-8 or base64');
      return { status: 201, body: { sha: git.write('blob', encoding === 'base64' ? decodeBase64(content) : content) } };
    },
  ],

  'git/get-blob': [
    'contents',
    ({ git }, { file_sha: sha }, _, { wantsRaw }) => {
      const { data } = git.typeOf(sha) === 'blob' ? git.read(sha) : notFound();
      return { body: wantsRaw ? data : { sha, size: data.length, encoding: 'base64', content: base64Lines(data) } };
    },
  ],

  'git/create-tree': [
    'contents',
    ({ git }, _, { tree: entries, base_tree }) => {
      const base = base_tree ? git.treeOf(base_tree) : git.emptyTree;
      expectType(git, base, 'tree', 'base_tree is not a valid tree oid');
      if (entries.length === 0) throw new Refusal(422, 'Invalid tree info');
      const sha = entries.reduce((tree, entry) => applyEntry(git, base, tree, entry), base);
      refuseWorkflowChange(git, sha, [base]);
      return { status: 201, body: { sha, tree: listTree(git, sha) } };
    },
  ],

  'git/get-tree': [
    'contents',
    ({ git }, { tree_sha }, { recursive }) => {
      const sha = git.treeOf(git.resolve(tree_sha) ?? tree_sha);
      if (git.typeOf(sha) !== 'tree') notFound();
      return { body: { sha, tree: listTree(git, sha, recursive !== undefined) } };
    },
  ],

  'git/create-commit': [
    'contents',
    (store, _, { message, tree, parents = [], author, committer }, { actor }) => {
      const { git } = store;
      expectType(git, tree, 'tree', 'Tree SHA does not exist');
      for (const parent of parents)
        expectType(git, parent, 'commit', 'Parent SHA does not exist or is not a commit object');
      refuseWorkflowChange(git, tree, parents);
      return {
        status: 201,
        body: gitCommitShape(store, commitByApi(store, actor, { message, tree, parents, author, committer })),
      };
    },
  ],

  'git/get-commit': [
    'contents',
    (store, { commit_sha: sha }) =>
      store.git.typeOf(sha) === 'commit' ? { body: gitCommitShape(store, sha) } : notFound(),
  ],

  'git/get-ref': [
    'contents',
    ({ git }, { ref }) => (git.refs.has(`refs/${ref}`) ? { body: refShape(git, `refs/${ref}`) } : notFound()),
  ],

  'git/list-matching-refs': [
    'contents',
    ({ git }, { ref }) => {
      const matching = [...git.refs.keys()].filter((name) => name.startsWith(`refs/${ref}`));
      return { body: matching.sort().map((name) => refShape(git, name)) };
    },
  ],

  'git/create-ref': [
    'contents',
    (store, _, { ref, sha }, { actor }) => {
      expectType(store.git, sha, 'commit', 'Object does not exist');
      createRef(store, actor, ref, sha);
      return { status: 201, body: refShape(store.git, ref) };
    },
  ],

  'git/update-ref': [
    'contents',
    (store, params, { sha, force }, { actor }) => {
      const { git } = store;
      const ref = `refs/${params.ref}`;
      const before = git.refs.get(ref);
      if (!before) throw new Refusal(422, 'Reference does not exist');
      expectType(git, sha, 'commit', 'Object does not exist');
      if (!force && !git.reaches(sha, before)) throw new Refusal(422, 'Update is not a fast forward');
      refuseInheritedChange(store, before, sha);
      moveRef(store, actor, ref, sha);
      return { body: refShape(git, ref) };
    },
  ],

  'git/delete-ref': [
    'contents',
    (store, { ref }, _, { actor }) => {
      deleteRef(store, actor, `refs/${ref}`);
      return { status: 204 };
    },
  ],
};
