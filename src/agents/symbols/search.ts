import type { Shell } from '../tools/tool.ts';
import { languageOf, type Syntax } from './languages.ts';
import { Refusal, type Source } from './source.ts';

export const MAX_FILE_BYTES = 2 * 1024 * 1024;
const MAX_PARSED = { files: 1000, bytes: 12 * 1024 * 1024 };
const MAX_LISTING_BYTES = 16 * 1024 * 1024;

// grep's status is ignored: it fails for want of a match, and for a tracked file that has been deleted.
// The last line is for macOS, whose stat cannot end a line with a NUL.
const LIST = `
set -eo pipefail
if [ ! -e .git ]; then git init -q --bare "$TMPDIR/git"; export GIT_DIR="$TMPDIR/git" GIT_WORK_TREE=.; fi
hits="$TMPDIR/hits"
git --literal-pathspecs ls-files -z --cached --others --exclude-standard -- "$UNDER" | sort -zu > "$hits"
while read -r word; do
  xargs -0r sh -c 'grep --null -lawFs -d skip -D skip -e "$0" -- "$@"; [ $? -le 2 ]' "$word" < "$hits" > "$hits.next"
  mv "$hits.next" "$hits"
done
if stat --printf '' . 2>/dev/null; then exec xargs -0r stat --printf '%A %s %n\\0' -- < "$hits"; fi
while IFS= read -rd '' file; do printf '%s %s\\0' "$(stat -f '%Sp %z' -- "$file")" "$file"; done < "$hits"`;

const READ = 'set -o pipefail; xargs -0r cat -- | base64';

export interface Hits {
  sources: Source[];
  /** Files that would have been parsed, were they not too large or too many. */
  unread: string[];
  /** Files of other kinds. */
  others: string[];
}

export interface Query {
  /** A file is a hit if it holds them all. */
  words: string[];
  /** A file or a folder. */
  under?: string;
  /** Parses only the files of this syntax. */
  syntax?: Syntax;
}

/** Narrows the files that git does not ignore by a text search in the sandbox, so that only the hits need parsing. */
export async function search(shell: Shell, { words, under = '.', syntax }: Query): Promise<Hits> {
  const listing = await run(shell, MAX_LISTING_BYTES, {
    script: LIST,
    stdin: words.map((word) => `${word}\n`).join(''),
    env: { UNDER: under, LC_ALL: 'C' },
  });
  const hits: Hits = { sources: [], unread: [], others: [] };
  const chosen = [];
  let total = 0;
  for (const entry of listing.split('\0').slice(0, -1)) {
    const [, type, size, path] = /^(.)\S+ (\d+) (.+)$/s.exec(entry) ?? [];
    if (!path) throw new Refusal(`The search failed: ${entry.slice(0, 1000)}`);
    // What a link leads to is a hit under its own name.
    if (type === 'l') continue;
    const language = languageOf(path);
    const bytes = Number(size);
    if (!language || (syntax && language.syntax !== syntax)) hits.others.push(path);
    else if (bytes > MAX_FILE_BYTES || chosen.length === MAX_PARSED.files || total + bytes > MAX_PARSED.bytes) {
      hits.unread.push(path);
    } else {
      chosen.push({ path, language, start: total, end: total + bytes });
      total += bytes;
    }
  }
  if (chosen.length === 0) return hits;

  const stdin = chosen.map(({ path }) => `./${path}\0`).join('');
  const content = Buffer.from(await run(shell, 2 * MAX_PARSED.bytes, { script: READ, stdin }), 'base64');
  if (content.length !== total) throw new Refusal('Files changed during the search. Try again.');
  const sources = chosen.map(({ start, end, ...file }) => ({ ...file, text: content.toString('utf8', start, end) }));
  return { ...hits, sources };
}

type Script = Pick<Parameters<Shell>[0], 'script' | 'stdin' | 'env'>;

async function run(shell: Shell, maxOutputBytes: number, script: Script): Promise<string> {
  const { exitCode, output, timedOut } = await shell({ ...script, timeoutSeconds: 120, maxOutputBytes });
  if (exitCode !== 0) throw new Refusal(`The search ${timedOut ? 'timed out' : `failed: ${output.slice(-1000)}`}`);
  if (Buffer.byteLength(output) > maxOutputBytes) throw new Refusal('Too many files hold that name. Give a path.');
  return output;
}
