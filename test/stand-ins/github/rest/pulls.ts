import { Violation } from '../errors.ts';
import { editIssue } from '../state/issues.ts';
import { allPulls, changeBase, getPull, openPull } from '../state/pulls.ts';
import { addReview } from '../state/reviews.ts';
import { setState, sorted } from './issues.ts';
import { pullShape, reviewShape } from './shapes.ts';

export const pullsRoutes = {
  'pulls/create': [
    'pull-requests',
    (store, _, { title, body, head, base, draft }, { actor }) => {
      const issue = openPull(store, actor, { title, body, head: head.replace(/^owner:/, ''), base, draft });
      return { status: 201, body: pullShape(store, issue) };
    },
  ],

  'pulls/get': ['pull-requests', (store, { pull_number }) => ({ body: pullShape(store, getPull(store, pull_number)) })],

  'pulls/list': [
    'pull-requests',
    (store, _, { state = 'open', head, base, sort = 'created', direction }, { page }) => {
      if (!['created', 'updated'].includes(sort)) throw new Violation(501, `The stand-in does not sort by ${sort}`);
      const pulls = allPulls(store)
        .filter((issue) => state === 'all' || issue.state === state)
        // GitHub ignores a `head` that does not name its owner.
        .filter(
          ({ pull }) =>
            (!head?.includes(':') || head === `${pull.fork ?? 'owner'}:${pull.head}`) && (!base || base === pull.base),
        );
      const ordered = sorted(pulls, sort, direction ?? (sort === 'created' ? 'desc' : 'asc'));
      return { body: page(ordered).map((issue) => pullShape(store, issue)) };
    },
  ],

  'pulls/update': [
    'pull-requests',
    (store, { pull_number }, { title, body, state, base }, { actor }) => {
      const issue = getPull(store, pull_number);
      changeBase(store, issue, base);
      editIssue(store, actor, issue, { title, body });
      setState(store, actor, issue, state);
      return { body: pullShape(store, issue) };
    },
  ],

  'pulls/list-reviews': [
    'pull-requests',
    (store, { pull_number }, _, { page }) => {
      const issue = getPull(store, pull_number);
      return { body: page(issue.pull.reviews).map((review) => reviewShape(store, issue, review)) };
    },
  ],

  'pulls/create-review': [
    'pull-requests',
    (store, { pull_number }, { commit_id, body, event, comments }, { actor }) => {
      const issue = getPull(store, pull_number);
      const review = addReview(store, actor, issue, { sha: commit_id, body, event, comments });
      return { body: reviewShape(store, issue, review) };
    },
  ],
};
