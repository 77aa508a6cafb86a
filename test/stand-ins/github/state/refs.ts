import { Refusal } from '../errors.ts';
import { closeByKeywords, closeIssue } from './issues.ts';
import { followHead, markMerged, openPulls } from './pulls.ts';
import { enforceRules } from './rulesets.ts';

export function createRef(store, actor, ref, sha) {
  const { git } = store;
  if (!/^refs\/.+\/./.test(ref) || git.run(['check-ref-format', ref], { reject: false }).failed) {
    throw new Refusal(422, `${ref} is not a valid ref name.`);
  }
  if (git.refs.has(ref)) throw new Refusal(422, 'Reference already exists');
  if ([...git.refs.keys()].some((other) => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`))) {
    throw new Refusal(422, 'Reference update failed');
  }
  moveRef(store, actor, ref, sha);
}

export function deleteRef(store, actor, ref) {
  if (!store.git.refs.has(ref)) throw new Refusal(422, 'Reference does not exist');
  if (ref === `refs/heads/${store.defaultBranch}`) throw new Refusal(422, 'Cannot delete the default branch');
  moveRef(store, actor, ref, undefined);
}

/** The one way in which a ref changes, with all that follows from it. Without `after`, the ref is deleted. */
export function moveRef(store, actor, ref, after, { merging, refusedWith } = {}) {
  const { git } = store;
  const before = git.refs.get(ref);
  if (before === after) return;
  enforceRules(store, actor, { ref, before, after, merging, refusedWith });
  git.setRef(ref, after);
  if (!ref.startsWith('refs/heads/')) return;

  const branch = ref.slice('refs/heads/'.length);
  if (after) store.refHistory.set(branch, [...(store.refHistory.get(branch) ?? []), after]);
  store.happen(actor, 'ref', { branch, before, after, text: after ? git.commit(after).message.split('\n')[0] : '' });
  store.fire(actor, 'push', undefined, { ref, before, after });

  if (merging) markMerged(store, actor, merging, after);
  for (const issue of openPulls(store)) {
    const isHead = issue.pull.head === branch && !issue.pull.fork;
    if (!isHead && issue.pull.base !== branch) continue;
    if (!after) closeIssue(store, actor, issue);
    else if (isHead) headMoved(store, actor, issue, before);
    else baseMoved(store, actor, issue, after);
  }
  if (after && branch === store.defaultBranch) {
    for (const sha of git.between(before, after)) closeByKeywords(store, actor, git.commit(sha).message);
  }
}

function headMoved(store, actor, issue, before) {
  followHead(store, issue);
  const { base, headSha } = issue.pull;
  if (store.git.reaches(store.git.head(base), headSha)) closeIssue(store, actor, issue);
  else store.fire(actor, 'pull_request', 'synchronize', { issue, before, after: headSha });
}

function baseMoved(store, actor, issue, sha) {
  const counts = issue.pull.base === store.defaultBranch || store.settings.fastForwardMarksMerged;
  if (counts && store.git.reaches(sha, issue.pull.headSha)) markMerged(store, actor, issue, sha);
}
