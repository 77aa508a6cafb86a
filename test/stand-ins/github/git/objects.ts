import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';

export const TREE_MODE = '040000';
export const typeOfMode = (mode) => ({ [TREE_MODE]: 'tree', 160000: 'commit' })[mode] ?? 'blob';
export const isSha = (text) => /^[0-9a-f]{40}$/.test(text);

/** Reads and writes a bare repository's loose objects in this process, which spares a story hundreds of `git` starts. */
export class Objects {
  #cache = new Map();

  constructor(directory) {
    this.directory = directory;
  }

  /** A fetch may be reading the repository, so a file appears whole or not at all. */
  place(path, data) {
    const draft = join(this.directory, 'draft');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, data);
    renameSync(draft, path);
  }

  #path(sha) {
    return join(this.directory, 'objects', sha.slice(0, 2), sha.slice(2));
  }

  read(sha) {
    if (!this.#cache.has(sha) && isSha(sha) && existsSync(this.#path(sha))) {
      const raw = inflateSync(readFileSync(this.#path(sha)));
      this.#cache.set(sha, {
        type: raw.toString('latin1', 0, raw.indexOf(' ')),
        data: raw.subarray(raw.indexOf(0) + 1),
      });
    }
    return this.#cache.get(sha);
  }

  typeOf(sha) {
    return this.read(sha)?.type;
  }

  write(type, content) {
    const data = Buffer.from(content);
    const raw = Buffer.concat([Buffer.from(`${type} ${data.length}\0`), data]);
    const sha = createHash('sha1').update(raw).digest('hex');
    if (!this.read(sha)) this.place(this.#path(sha), deflateSync(raw, { level: 1 }));
    return sha;
  }

  entries(tree) {
    const { data } = this.read(tree);
    const entries = [];
    for (let start = 0; start < data.length; ) {
      const space = data.indexOf(' ', start);
      const end = data.indexOf(0, space);
      const mode = data.toString('latin1', start, space).padStart(6, '0');
      const sha = data.toString('hex', end + 1, end + 21);
      entries.push({ name: data.toString('utf8', space + 1, end), mode, type: typeOfMode(mode), sha });
      start = end + 21;
    }
    return entries;
  }

  writeTree(entries) {
    const key = ({ name, mode }) => Buffer.from(mode === TREE_MODE ? `${name}/` : name);
    const rows = entries
      .toSorted((a, b) => Buffer.compare(key(a), key(b)))
      .flatMap(({ name, mode, sha }) => [Buffer.from(`${Number(mode)} ${name}\0`), Buffer.from(sha, 'hex')]);
    return this.write('tree', Buffer.concat(rows));
  }

  commit(sha) {
    const text = this.read(sha).data.toString();
    const split = text.indexOf('\n\n');
    const header = (name) => [...text.slice(0, split).matchAll(new RegExp(`^${name} (.*)$`, 'gm'))].map((m) => m[1]);
    const person = (role) => {
      const [, name, email, seconds] = header(role)[0].match(/^(.*) <(.*)> (\d+)/);
      return { name, email, date: seconds * 1000 };
    };
    return {
      sha,
      tree: header('tree')[0],
      parents: header('parent'),
      author: person('author'),
      committer: person('committer'),
      message: text.slice(split + 2).trimEnd(),
    };
  }

  writeCommit({ tree, parents, message, author, committer }) {
    const person = ({ name, email, date }) => `${name} <${email}> ${Math.floor(new Date(date) / 1000)} +0000`;
    const headers = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${person(author)}`,
      `committer ${person(committer)}`,
    ];
    return this.write('commit', `${headers.join('\n')}\n\n${message}\n`);
  }
}
