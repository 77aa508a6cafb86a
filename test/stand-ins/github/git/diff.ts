const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

/** The files that differ between two commits, as the REST API lists them. */
export function changedFiles(git, base, head) {
  const fields = git.run(['diff', '--raw', '--no-abbrev', '-z', '-M', base, head]).stdout.split('\0');
  const patches = git
    .run(['diff', '-M', base, head])
    .stdout.split(/^diff --git /m)
    .slice(1);
  const files = [];
  while (fields.length > 1) {
    const [, , before, after, [letter]] = fields.shift().split(' ');
    const previous = letter === 'R' ? fields.shift() : undefined;
    // Git prints a change of type as a removal and then an addition.
    if (letter === 'T') patches.shift();
    const patch = patches
      .shift()
      .match(/^@@[\s\S]*/m)?.[0]
      .replace(/\n$/, '');
    const [additions, deletions] = [/^\+/gm, /^-/gm].map((sign) => patch?.match(sign)?.length ?? 0);
    files.push({
      filename: fields.shift(),
      previous_filename: previous,
      status: STATUS[letter],
      sha: letter === 'D' ? before : after,
      additions,
      deletions,
      changes: additions + deletions,
      patch,
    });
  }
  return files;
}

/** The index of the hunk that shows `line` on `side` (LEFT or RIGHT), or -1. */
export function hunkShowing(patch, side, line) {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].findIndex((hunk) => {
    const [start, length = 1] = side === 'LEFT' ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return line >= Number(start) && line < Number(start) + Number(length);
  });
}
