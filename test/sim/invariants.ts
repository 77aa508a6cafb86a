import { topicOf } from '../../src/views/markers.ts';
import { faultIn } from './worker/bench.ts';

const INTEGRATION_BRANCH = /^orchestrate\/[\d.]+$/;

const repeats = (values) => values.filter((value, index) => values.indexOf(value) < index);

/** What must never have happened, in words. It is judged from the log and the repository alone. */
export function violations({ github, log, bot }) {
  const found = [];
  const passed = new Set();
  for (const { kind, actor, branch, before, after, ...checks } of log) {
    if (kind === 'checks' && checks.passed) passed.add(checks.tree);
    if (kind !== 'ref' || actor !== bot) continue;
    if (!branch.startsWith('orchestrate/')) found.push(`It wrote to ${branch}.`);
    if (!before || !after) continue;
    if (!github.git.contains(after, before)) found.push(`It dropped commits from ${branch}.`);
    const { files, tree, author } = github.git.commits.get(after);
    // An empty branch may follow its base, which is no landing.
    if (!INTEGRATION_BRANCH.test(branch) || (author !== bot && github.contains('main', after))) continue;
    if (!passed.has(tree)) found.push(`${after} landed on ${branch}, and ${faultIn(files) ?? 'was never checked'}.`);
  }

  const topicsOf = (items) => items.filter(({ author }) => author === bot).map(({ body }) => topicOf(body));
  // One scheduled loop follows another, each with an issue of its own.
  const issues = github.issues().filter(({ body, state }) => topicOf(body) !== 'loop' || state === 'open');
  for (const topic of repeats(topicsOf(issues))) found.push(`It opened two issues for ${topic}.`);
  for (const number of github.threads.keys()) {
    for (const topic of repeats(topicsOf(github.comments(number)))) found.push(`It said ${topic} twice on #${number}.`);
  }
  return found;
}
