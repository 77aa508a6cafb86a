import { isWorkflowPath } from '../../../src/core/repository/guarded-paths.ts';
import { edited, treeId } from '../git.ts';

export function commits({ github, bot, happen, step }) {
  const { git, refs } = github;

  function ensureBranch(name, commit) {
    if (!refs.has(name)) github.setRef(bot, name, commit);
  }

  function fastForward(branch, commit) {
    if (git.contains(commit, refs.get(branch))) github.setRef(bot, branch, commit);
    return github.contains(branch, commit);
  }

  function buildCommit({ parents, changes, tree }, message) {
    if (changes.some(({ path }) => isWorkflowPath(path))) {
      return { refused: 'it merges a change to a workflow file, which GitHub lets no workflow commit' };
    }
    const parent = git.commits.get(parents[0]);
    const files = edited(parent.files, Object.fromEntries(changes.map(({ path, text = null }) => [path, text])));
    if (treeId(files) !== tree) return { refused: 'its files do not make the tree that was checked' };
    const isParent = tree === parent.tree && parents.length === 1;
    return { commit: isParent ? parent.id : git.commit(files, parents, message, bot) };
  }

  return {
    ensureBranch,
    fastForward,
    contains: github.contains,
    deleteBranch(name, seen) {
      if (github.refs.get(name) === seen.branches.get(name)?.commit) github.setRef(bot, name, null);
    },

    async publish(work, message, branch, seen) {
      const tip = branch && seen.branches.get(branch.name);
      const publishedBefore = tip?.tree === work.tree && !work.parents.includes(tip.commit);
      if (publishedBefore && git.contains(tip.commit, work.head)) return { commit: tip.commit };
      const built = buildCommit(work, message);
      const { commit } = built;
      if (!commit || !branch || tip?.commit === commit) return built;
      await step('commits.publish/branch', branch.name);
      if (!tip) ensureBranch(branch.name, commit);
      if (fastForward(branch.name, commit)) return built;
      if (refs.has(branch.name) && github.mergeInto(bot, branch.name, commit)) return { commit, mergedWithPush: true };
      ensureBranch(branch.aside, commit);
      return { asideOn: branch.aside };
    },

    ensureCheckRuns(commit, views, lookFirst) {
      const present = github.checkRuns.get(commit) ?? [];
      const isThere = (view) =>
        present.some(({ name, conclusion }) => name === view.name && conclusion === view.conclusion);
      github.checkRuns.set(commit, [...views.filter((view) => !(lookFirst && isThere(view))), ...present]);
    },

    setStatus(commit, { context, green, description }) {
      if (description.length > 140) throw new Error('Validation Failed: description is too long (maximum is 140)');
      const status = { context, state: green ? 'success' : 'pending', description };
      github.statuses.set(commit, [status, ...(github.statuses.get(commit) ?? [])]);
      happen({ kind: 'status', actor: bot, commit, ...status });
    },
  };
}
