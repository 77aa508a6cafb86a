import { Git, treeId } from '../../../test/sim/git.ts';

/** The stand-in's real commits, in the form that the simulation's scripted worker reads. */
export class Mirror {
  git = new Git();
  refs = { get: (branch) => this.#take(this.#real.head(branch)) };
  #real;
  #trees = new Map();

  constructor(real) {
    this.#real = real;
  }

  catchUp() {
    for (const [ref, commit] of this.#real.refs) if (!ref.endsWith('-state')) this.#take(commit);
  }

  /** The real hash of the tree that a result's work makes. */
  treeOf({ parents, changes }) {
    const files = Object.fromEntries(changes.map(({ path, text = null }) => [path, text]));
    return this.#real.withFiles(this.#real.treeOf(parents[0]), files);
  }

  #take(id) {
    const { commits } = this.git;
    if (!id || commits.has(id)) return id;
    const { tree, parents } = this.#real.commit(id);
    for (const parent of parents) this.#take(parent);
    const files = Object.fromEntries(this.#files(tree));
    commits.set(id, { id, order: commits.size, files, tree: treeId(files), parents });
    return id;
  }

  #files(sha, type = 'tree') {
    const read = () =>
      type === 'blob'
        ? [['', this.#real.read(sha).data.toString()]]
        : this.#real
            .entries(sha)
            .flatMap((entry) =>
              this.#files(entry.sha, entry.type).map(([path, text]) => [
                path ? `${entry.name}/${path}` : entry.name,
                text,
              ]),
            );
    if (!this.#trees.has(sha)) this.#trees.set(sha, read());
    return this.#trees.get(sha);
  }
}
