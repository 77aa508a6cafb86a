const MARKS = /(words|unseen)\d+x|\[x\] Chore \d+/g;

/**
 * 6. Besides moving branches only forward: it deletes no branch that alone holds a person's commit, takes none of their
 * words or ticks out of a body, edits none of their comments and takes no card out of Done. GitHub cannot make an edit
 * depend on what is there, nor a deletion on another branch, so what came after the controller's last reading is counted, not failed.
 */
export function watchPeoplesWork({ world, chance }, witness) {
  const { github, bot } = world;
  const { git } = github;
  /** When each of people's commits and marks was made. */
  const commits = new Map();
  const forcedOff = new Set();
  const marks = new Map();
  const done = new Set();

  function lose(at, what, words) {
    if (at < witness.knownUntil('reader.observe')) witness.fail(6, words);
    else chance.count('allowed', `${what} lost between a reading and a write`);
  }

  function judgeDeletion({ branch, before }) {
    const merged = github.pulls().flatMap(({ state, headSha }) => (state === 'merged' ? headSha : []));
    const tips = [...github.refs.values(), ...merged];
    for (const [commit, at] of commits) {
      if (!git.contains(before, commit) || tips.some((tip) => git.contains(tip, commit))) continue;
      const words = `It deleted ${branch}, which alone held a person's commit ${commit}.`;
      if (forcedOff.has(commit)) lose(at, 'a commit forced off another branch', words);
      else witness.fail(6, words);
    }
  }

  function judgeEdit({ actor, thread, at }) {
    const present = github.issue(thread).body.match(MARKS) ?? [];
    const before = marks.get(thread) ?? new Map();
    for (const [mark, madeAt] of actor === bot ? before : []) {
      if (!present.includes(mark)) lose(madeAt, 'an edit', `It took "${mark}" out of #${thread}.`);
    }
    const theirs = present.filter((mark) => actor !== bot || before.has(mark));
    marks.set(thread, new Map(theirs.map((mark) => [mark, before.get(mark) ?? at])));
  }

  return (happening) => {
    const { kind, action, actor, before, after, at } = happening;
    if (kind === 'ref') {
      if (actor !== bot && after) commits.set(after, at);
      // A commit that a person forces off one branch has depended on the others only since then.
      for (const commit of actor !== bot && before ? commits.keys() : []) {
        if (!git.contains(before, commit) || (after && git.contains(after, commit))) continue;
        commits.set(commit, at);
        forcedOff.add(commit);
      }
      if (actor === bot && !after) judgeDeletion(happening);
    } else if (kind === 'comment') {
      if (action === 'edited' && actor === bot && happening.author !== bot)
        witness.fail(6, "It edited a person's comment.");
    } else if (action === 'edited') judgeEdit(happening);
    else if (kind === 'card' && action === 'moved') {
      if (actor === bot && done.has(happening.card)) witness.fail(6, `It took ${happening.card} out of Done.`);
      if (happening.status === 'Done' && actor !== bot) done.add(happening.card);
      else done.delete(happening.card);
    }
  };
}
