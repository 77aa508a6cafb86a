import { Violation } from '../errors.ts';
import { isSha } from '../git/objects.ts';
import { statusesOn } from '../state/checks.ts';
import { allPulls } from '../state/pulls.ts';
import { nodeId, timestamp } from '../state/store.ts';
import { demand } from '../state/tokens.ts';
import { connection } from './connection.ts';
import { actorNode, pullsConnection } from './issue-nodes.ts';
import { rollupNode } from './rollup.ts';

const TEXT_LIMIT = 512_000;

export function refNode(view, ref, prefix = ref?.match(/^refs\/[^/]+\//)[0]) {
  const { store, token } = view;
  demand(token, 'contents', 'read');
  if (!ref) return null;
  return {
    __typename: 'Ref',
    id: nodeId('REF', ref),
    name: ref.slice(prefix.length),
    prefix,
    target: () => objectNode(view, store.git.refs.get(ref)),
    associatedPullRequests: (args) =>
      pullsConnection(
        view,
        allPulls(store).filter(({ pull }) => !pull.fork && `refs/heads/${pull.head}` === ref),
        args,
      ),
  };
}

/** Each ref's `name` is what follows `refPrefix`, and `query` matches anywhere in it. */
export function refsConnection(view, args) {
  const { refPrefix, query } = args;
  demand(view.token, 'contents', 'read');
  if (!refPrefix.endsWith('/')) throw new Violation(422, 'refPrefix must end with a slash');
  const refs = [...view.store.git.refs.keys()].filter(
    (ref) => ref.startsWith(refPrefix) && ref.slice(refPrefix.length).includes(query ?? ''),
  );
  return connection(refs.sort(), args, (ref) => refNode(view, ref, refPrefix));
}

export function objectAt(view, { oid, expression }) {
  const { git, defaultBranch } = view.store;
  demand(view.token, 'contents', 'read');
  if (oid && !isSha(oid)) throw new Violation(422, `Could not coerce value "${oid}" to GitObjectID`);
  if (oid || !expression) return objectNode(view, oid);
  const [, revision, path] = expression.match(/^([^:]*)(?::(.*))?$/s);
  const sha = /[~^]/.test(revision)
    ? git.run(['rev-parse', '--verify', '--quiet', '--end-of-options', revision], { reject: false }).stdout
    : (git.resolve(revision === 'HEAD' ? defaultBranch : revision) ?? revision);
  if (!git.read(sha)) return null;
  return objectNode(view, path === undefined ? sha : git.entryAt(sha, path)?.sha);
}

export function objectNode(view, oid) {
  const object = view.store.git.read(oid);
  if (!object) return null;
  const fields = { blob: blobFields, tree: treeFields, commit: commitFields }[object.type];
  return { oid, abbreviatedOid: oid.slice(0, 7), ...fields(view, oid) };
}

function blobFields({ store }, oid) {
  const { data } = store.git.read(oid);
  const isBinary = data.subarray(0, 8000).includes(0);
  return {
    __typename: 'Blob',
    byteSize: data.length,
    isBinary,
    isTruncated: !isBinary && data.length > TEXT_LIMIT,
    text: () => (isBinary ? null : data.toString('utf8', 0, TEXT_LIMIT)),
  };
}

const treeFields = (view, oid) => ({
  __typename: 'Tree',
  entries: () =>
    view.store.git.entries(oid).map(({ name, type, mode, sha }) => ({
      name,
      type,
      oid: sha,
      mode: Number.parseInt(mode, 8),
      object: () => objectNode(view, sha),
    })),
});

function commitFields(view, oid) {
  const { store, token } = view;
  const { tree, parents, message, committer } = store.git.commit(oid);
  return {
    __typename: 'Commit',
    url: `${store.htmlUrl}/commit/${oid}`,
    message,
    messageHeadline: message.split('\n')[0],
    committedDate: timestamp(committer.date),
    tree: () => objectNode(view, tree),
    parents: (args) => connection(parents, args, (parent) => objectNode(view, parent)),
    history(args) {
      const commits = store.git
        .run(['rev-list', `--max-count=${args.first + 1}`, oid])
        .stdout.trim()
        .split('\n');
      return connection(commits, args, (commit) => objectNode(view, commit));
    },
    statusCheckRollup: () => rollupNode(view, oid),
    status() {
      demand(token, 'statuses', 'read');
      const contexts = [...Map.groupBy(statusesOn(store, oid), (status) => status.context).values()].map(
        ([latest]) => ({
          ...latest,
          state: latest.state.toUpperCase(),
          creator: actorNode(latest.creator),
        }),
      );
      if (contexts.length === 0) return null;
      return { contexts, context: ({ name }) => contexts.find(({ context }) => context === name) };
    },
  };
}
