import { notFound, Refusal } from '../errors.ts';
import { changedFiles } from '../git/diff.ts';
import { refuseInheritedChange } from '../git/workflow-ban.ts';
import { moveRef } from '../state/refs.ts';
import { commitByApi } from '../state/rulesets.ts';
import { isBot } from '../state/store.ts';
import { allows } from '../state/tokens.ts';
import { isAdmin } from './settings.ts';
import { commitShape, repositoryShape, userShape } from './shapes.ts';

function compare(store, names, page) {
  const { git } = store;
  const [base, head] = [names.base, names.head].map((name) => git.resolve(name.replace(/^owner:/, '')) ?? notFound());
  const mergeBase =
    git.mergeBase(base, head) ?? notFound(`No common ancestor between ${names.base} and ${names.head}.`);
  const ahead = git.between(base, head);
  const behind = git.between(head, base).length;
  return {
    body: {
      status: ahead.length ? (behind ? 'diverged' : 'ahead') : behind ? 'behind' : 'identical',
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      base_commit: commitShape(store, base),
      merge_base_commit: commitShape(store, mergeBase),
      commits: page(ahead).map((sha) => commitShape(store, sha)),
      files: ahead.length ? changedFiles(git, mergeBase, head).slice(0, 300) : [],
    },
  };
}

export const reposRoutes = {
  'repos/get': [
    'metadata',
    (store, _, __, { token }) => {
      const permissions = { admin: isAdmin(store, token), push: allows(token, 'contents', 'write'), pull: true };
      return { body: { ...repositoryShape(store), permissions, archived: false, stargazers_count: 0, forks_count: 0 } };
    },
  ],

  'repos/list-commits': [
    'contents',
    (store, _, { sha = store.defaultBranch, path }, { page }) => {
      const tip = store.git.resolve(sha) ?? notFound();
      const commits = store.git
        .run(['rev-list', tip, '--', ...(path ? [path] : [])])
        .stdout.split('\n')
        .filter(Boolean);
      return { body: page(commits).map((commit) => commitShape(store, commit)) };
    },
  ],

  'repos/get-collaborator-permission-level': [
    'metadata',
    (store, { username }) => {
      const role = store.users[username] ?? (isBot(username) ? 'none' : notFound(`${username} is not a user`));
      const permission = { maintain: 'write', triage: 'read' }[role] ?? role;
      return { body: { permission, role_name: role, user: { ...userShape(username), role_name: role } } };
    },
  ],

  'repos/merge': [
    'contents',
    (store, _, { base, head, commit_message = `Merge ${head} into ${base}` }, { actor }) => {
      const { git } = store;
      const parents = [
        git.head(base) ?? notFound('Base does not exist'),
        git.resolve(head) ?? notFound('Head does not exist'),
      ];
      if (git.reaches(...parents)) return { status: 204 };
      const tree = git.mergedTree(...parents);
      if (!tree) throw new Refusal(409, 'Merge conflict');
      refuseInheritedChange(store, parents[0], tree);
      const sha = commitByApi(store, actor, { tree, parents, message: commit_message });
      moveRef(store, actor, `refs/heads/${base}`, sha, { refusedWith: 409 });
      return { status: 201, body: commitShape(store, sha) };
    },
  ],

  // `/compare/{basehead}` has the same addresses, so this answers both of its names.
  'repos/compare-commits': [
    'contents',
    (store, names, options, { page }) =>
      compare(store, names, (commits) => (options.page || options.per_page ? page(commits) : commits.slice(-250))),
  ],
};
