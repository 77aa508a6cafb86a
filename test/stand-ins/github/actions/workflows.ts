import { crc32 } from 'node:zlib';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { WORKFLOWS } from '../git/workflow-ban.ts';

const DEFAULT_TYPES = { pull_request: ['opened', 'synchronize', 'reopened'] };
const definitions = new Map();

/** The workflow files of a commit, with `on` always as a map. */
export function workflowsAt({ git, defaultBranch }, sha = git.head(defaultBranch)) {
  const folder = sha && git.entryAt(sha, WORKFLOWS);
  const files = folder ? git.entries(folder.sha).filter(({ name }) => /\.ya?ml$/.test(name)) : [];
  return files.map((file) => {
    if (!definitions.has(file.sha)) definitions.set(file.sha, parse(git.read(file.sha).data.toString()));
    const { on = {}, ...definition } = definitions.get(file.sha) ?? {};
    const path = `${WORKFLOWS}/${file.name}`;
    const triggers = on.constructor === Object ? on : Object.fromEntries([on].flat().map((name) => [name, null]));
    return { name: path, ...definition, on: triggers, path, id: crc32(path) };
  });
}

/** `branch` is the branch that was pushed, or a pull request's base. */
export function listensTo(workflow, name, action, branch) {
  if (!(name in workflow.on)) return false;
  const { types = DEFAULT_TYPES[name], branches, tags, 'branches-ignore': ignored } = workflow.on[name] ?? {};
  if (types && ![types].flat().includes(action)) return false;
  // The last pattern that matches decides, and one that starts with `!` excludes.
  const matches = (pattern) => picomatch.isMatch(branch, pattern.replace(/^!/, ''));
  if (branches) return [branches].flat().findLast(matches)?.startsWith('!') === false;
  return ignored ? !picomatch.isMatch(branch, ignored) : !tags;
}
