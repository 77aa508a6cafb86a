import { topicOf } from '../../src/views/markers.ts';
import { faultIn } from './worker/bench.ts';

const INTEGRATION_BRANCH = /^orchestrate\/[\d.]+$/;

const repeats = (values) => values.filter((value, index) => values.indexOf(value) < index);

/** Returns a judge of the log's entries, to be given each in turn. It answers with what that one did wrong to a branch. */
export function refJudge({ github, bot }) {
  const passed = new Set();
  return (happening) => {
    if (happening.kind === 'checks' && happening.passed) passed.add(happening.tree);
    if (happening.kind !== 'ref' || happening.actor !== bot) return [];
    const { branch, before, after } = happening;
    if (!branch.startsWith('orchestrate/')) return [{ invariant: 6, words: `It wrote to ${branch}.` }];
    if (!before || !after) return [];
    if (!github.git.contains(after, before)) return [{ invariant: 6, words: `It dropped commits from ${branch}.` }];
    const { files, tree, author } = github.git.commits.get(after);
    // An empty branch may follow its base, which is no landing.
    if (!INTEGRATION_BRANCH.test(branch) || (author !== bot && github.contains('main', after))) return [];
    if (passed.has(tree)) return [];
    return [{ invariant: 1, words: `${after} landed on ${branch}, and ${faultIn(files) ?? 'was never checked'}.` }];
  };
}

/** What must never have happened, in words. It is judged from the log and the repository alone. */
export function violations({ github, log, bot }) {
  const found = log.flatMap(refJudge({ github, bot })).map(({ words }) => words);
  const topicsOf = (items) => items.filter(({ author }) => author === bot).map(({ body }) => topicOf(body));
  // One scheduled loop follows another, each with an issue of its own.
  const issues = github.issues().filter(({ body, state }) => topicOf(body) !== 'loop' || state === 'open');
  for (const topic of repeats(topicsOf(issues))) found.push(`It opened two issues for ${topic}.`);
  for (const number of github.threads.keys()) {
    for (const topic of repeats(topicsOf(github.comments(number)))) found.push(`It said ${topic} twice on #${number}.`);
  }
  return found;
}
