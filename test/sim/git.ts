import { hash } from 'node:crypto';

export const sha = (value) => hash('sha1', JSON.stringify(value));

/** Trees are plain objects of path to text, and are never changed. In `edits`, null removes a file. */
export function edited(files, edits) {
  return Object.fromEntries(Object.entries({ ...files, ...edits }).filter(([, text]) => text !== null));
}

/** The edits that turn one tree into the other, by path. */
export function difference(from, to) {
  const paths = Object.keys({ ...from, ...to }).filter((path) => from[path] !== to[path]);
  return Object.fromEntries(paths.sort().map((path) => [path, to[path] ?? null]));
}

export const treeId = (files) => sha(difference({}, files));

export const CONFLICT_MARKER = /^(<{7}|={7}|>{7}).*\n/gm;

/** File by file: two different changes to one file always conflict. */
export function mergeTrees(base, ours, theirs) {
  const edits = difference(base, theirs);
  const conflicts = Object.keys(edits).filter((path) => ours[path] !== base[path] && ours[path] !== theirs[path]);
  for (const path of conflicts) {
    edits[path] = `<<<<<<< ours\n${ours[path] ?? ''}=======\n${theirs[path] ?? ''}>>>>>>> theirs\n`;
  }
  return { files: edited(ours, edits), conflicts };
}

/** A commit graph. As in real life, the same content committed twice makes two commits. */
export class Git {
  commits = new Map();

  commit(files, parents, message, author) {
    const id = sha(this.commits.size);
    const order = this.commits.size;
    this.commits.set(id, { id, order, files, tree: treeId(files), parents, message, author });
    return id;
  }

  files(commit) {
    return this.commits.get(commit).files;
  }

  /** The commit and its ancestors, leaving out those older than `floor`. */
  ancestors(commit, floor = 0) {
    const found = new Set([commit]);
    for (const id of found) {
      for (const parent of this.commits.get(id).parents) if (this.commits.get(parent).order >= floor) found.add(parent);
    }
    return found;
  }

  contains(tip, commit) {
    if (!this.commits.has(tip) || !this.commits.has(commit)) return false;
    return this.ancestors(tip, this.commits.get(commit).order).has(commit);
  }

  /** The newest common ancestor. */
  mergeBase(ours, theirs) {
    const mine = this.ancestors(ours);
    const shared = [...this.ancestors(theirs)].filter((id) => mine.has(id));
    return shared.sort((a, b) => this.commits.get(b).order - this.commits.get(a).order)[0];
  }

  merge(ours, theirs) {
    return mergeTrees(this.files(this.mergeBase(ours, theirs)), this.files(ours), this.files(theirs));
  }
}
