import picomatch from 'picomatch';
import { Refusal } from '../errors.ts';
import { isBot } from './store.ts';

/** GitHub signs what a bot commits through the API, unless the request names an author or a committer. */
export function commitByApi(store, actor, commit) {
  const sha = store.git.commitAs(actor, commit);
  if (store.settings.signsApiCommits && !commit.author && !commit.committer) store.signedCommits.add(sha);
  return sha;
}

/** The commits that a branch gains. For a new branch, those that no other branch has. */
function gained({ git }, before, after) {
  const known = (before ? [before] : [...git.refs.values()]).flatMap((sha) => [...git.ancestry(sha)]);
  return [...git.ancestry(after).difference(new Set(known))];
}

/** By GitHub's name for each rule: what it says of a move that breaks it. People here sign their commits. */
const RULES = {
  deletion: (_, { after }) => !after && 'Cannot delete this branch',
  pull_request: (_, { before, after, merging }) =>
    before && after && !merging && 'Changes must be made through a pull request.',
  non_fast_forward: ({ git }, { before, after }) =>
    before && after && !git.reaches(after, before) && 'Cannot force-push to this branch',
  required_signatures: (store, { before, after }) =>
    gained(store, before, after).some(
      (sha) => isBot(store.git.commit(sha).committer.name) && !store.signedCommits.has(sha),
    ) && 'Commits must have verified signatures.',
  creation: (_, { before }) => !before && 'Cannot create ref due to creations being restricted.',
};

/** `settings.rulesets` is a list of `{ include, exclude, rules, bypass }`: branch patterns, names of `RULES` and logins. */
export function enforceRules(store, actor, { ref, refusedWith = 422, ...move }) {
  if (!ref.startsWith('refs/heads/')) return;
  const matches = (patterns) => picomatch.isMatch(ref.slice('refs/heads/'.length), patterns);
  const broken = store.settings.rulesets
    .filter(
      ({ include, exclude = [], bypass = [] }) => matches(include) && !matches(exclude) && !bypass.includes(actor),
    )
    .flatMap(({ rules }) => rules.map((rule) => RULES[rule](store, move)))
    .filter(Boolean);
  if (broken.length === 0) return;
  // Users report that the refusal of a new branch names no rule.
  if (!move.before) throw new Refusal(422, 'Reference update failed');
  throw new Refusal(refusedWith, `Repository rule violations found\n\n${broken.join('\n\n')}\n\n`);
}
