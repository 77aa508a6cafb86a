import { rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { Refusal } from '../errors.ts';
import { Objects, TREE_MODE, typeOfMode } from './objects.ts';

export const gitEnvironment = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

// Pushed objects must stay loose, for `Objects` to find them.
const CONFIG = `[core]
bare = true
quotePath = false
[gc]
auto = 0
[receive]
unpackLimit = 1000000
[uploadpack]
allowFilter = true
allowAnySHA1InWant = true
`;

/** A real bare repository. Every method is synchronous, so each request sees and leaves a whole state. */
export class Repository extends Objects {
  refs = new Map();
  #now;

  constructor(directory, defaultBranch, now) {
    super(directory);
    this.#now = now;
    const init = ['init', '--bare', '--template=', `--initial-branch=${defaultBranch}`, directory];
    execaSync('git', init, { env: gitEnvironment, extendEnv: false });
    writeFileSync(join(directory, 'config'), CONFIG);
    this.emptyTree = this.writeTree([]);
  }

  run(args, options) {
    return execaSync('git', args, { cwd: this.directory, env: gitEnvironment, extendEnv: false, ...options });
  }

  /** Points `ref` at `sha`, or deletes it. */
  setRef(ref, sha) {
    const path = join(this.directory, ref);
    // A new ref may find an empty folder in its place, left by deleted refs.
    if (!sha || !this.refs.has(ref)) rmSync(path, { recursive: true, force: true });
    if (!sha) return void this.refs.delete(ref);
    this.place(path, `${sha}\n`);
    this.refs.set(ref, sha);
  }

  head(branch) {
    return this.refs.get(`refs/heads/${branch}`);
  }

  qualify(name) {
    return [name, `refs/${name}`, `refs/tags/${name}`, `refs/heads/${name}`].find((ref) => this.refs.has(ref));
  }

  /** The commit that a ref's name or a full hash stands for. */
  resolve(name) {
    return this.typeOf(name) === 'commit' ? name : this.refs.get(this.qualify(name));
  }

  /** The tree of a commit, or the tree itself. */
  treeOf(sha) {
    return this.typeOf(sha) === 'commit' ? this.commit(sha).tree : sha;
  }

  entryAt(commitOrTree, path) {
    let entry = { name: '', mode: TREE_MODE, type: 'tree', sha: this.treeOf(commitOrTree) };
    for (const name of path.split('/').filter(Boolean)) {
      entry = entry?.type === 'tree' ? this.entries(entry.sha).find((child) => child.name === name) : undefined;
    }
    return entry;
  }

  /** A new tree with `path` set to `{ mode, sha }`, or removed when `entry` is null. */
  withEntry(tree, path, entry) {
    const [name, ...rest] = path.split('/');
    if (['', '.', '..', '.git'].includes(name.toLowerCase()) || name.includes('\0')) {
      throw new Refusal(422, 'tree.path contains a malformed path component');
    }
    const entries = this.entries(tree);
    let next = entry;
    if (rest.length) {
      const folder = entries.find((child) => child.name === name && child.type === 'tree');
      if (!folder && !entry) return tree;
      const sha = this.withEntry(folder?.sha ?? this.emptyTree, rest.join('/'), entry);
      next = sha === this.emptyTree ? null : { mode: TREE_MODE, sha };
    }
    const others = entries.filter((child) => child.name !== name);
    return this.writeTree(next ? [...others, { ...next, name, type: typeOfMode(next.mode) }] : others);
  }

  /** `files` maps a path to its content, to `{ content, mode }`, to a submodule's `{ commit }`, or to null for a deletion. */
  withFiles(tree, files) {
    return Object.entries(files).reduce((next, [path, file]) => {
      if (file === null) return this.withEntry(next, path, null);
      if (file.commit) return this.withEntry(next, path, { mode: '160000', sha: file.commit });
      const mode = file.mode ?? this.entryAt(next, path)?.mode ?? '100644';
      return this.withEntry(next, path, { mode, sha: this.write('blob', file.content ?? file) });
    }, tree);
  }

  commitAs(login, { author, committer, ...commit }) {
    const self = { name: login, email: `${login}@users.noreply.github.com`, date: this.#now() };
    return this.writeCommit({
      ...commit,
      author: { ...self, ...author },
      committer: { ...self, ...author, ...committer },
    });
  }

  /** The commit and all that it descends from, nearest first. */
  ancestry(sha) {
    const seen = new Set(sha ? [sha] : []);
    for (const next of seen) for (const parent of this.commit(next).parents) seen.add(parent);
    return seen;
  }

  reaches(head, ancestor) {
    return this.ancestry(head).has(ancestor);
  }

  /** The commits of `head` that `base` lacks, oldest first. */
  between(base, head) {
    return [...this.ancestry(head).difference(this.ancestry(base))].reverse();
  }

  mergeBase(one, other) {
    if (this.reaches(one, other)) return other;
    if (this.reaches(other, one)) return one;
    return this.run(['merge-base', one, other], { reject: false }).stdout || undefined;
  }

  /** The tree that merging two commits gives, or undefined on a conflict. */
  mergedTree(base, head) {
    if (this.reaches(head, base)) return this.treeOf(head);
    if (!this.mergeBase(base, head)) return undefined;
    const merge = this.run(['merge-tree', '--write-tree', base, head], { reject: false });
    if (merge.exitCode === 0) return merge.stdout;
    if (merge.exitCode === 1) return undefined;
    throw new Error(`git merge-tree failed; it needs git 2.38 or later. ${merge.stderr}`);
  }
}
