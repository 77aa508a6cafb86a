import type { Pulls } from '../controller/ports.ts';
import { topicOf } from '../views/markers.ts';
import type { Client } from './client.ts';
import { hasStatus, unless } from './faults.ts';

export function createPulls(client: Client): Pulls {
  const { pulls } = client.rest;
  const { repo } = client;

  return {
    /** GitHub itself refuses a second open pull request for a branch, so there is no need to look first. */
    async ensure(wanted) {
      const pull = await pulls.create({ ...repo, ...wanted }).then(
        ({ data }) => data,
        async (error: unknown) => {
          if (!hasStatus(error, 422)) throw error;
          const { data } = await pulls.list({
            ...repo,
            head: `${repo.owner}:${wanted.head}`,
            base: wanted.base,
            state: 'open',
          });
          // The same owner may have a fork with a branch of that name.
          const own = data.find(({ head, base }) => head.repo?.id === base.repo.id);
          if (!own) throw error;
          return own;
        },
      );
      return { number: pull.number, nodeId: pull.node_id };
    },

    edit({ nodeId: pullRequestId }, change) {
      if ('body' in change) return client.change('updatePullRequest', { pullRequestId, body: change.body });
      return client.change(change.draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview', {
        pullRequestId,
      });
    },

    async ensureReview(pull, { body, wholeBody, commit, comments }, lookFirst) {
      const onPull = { ...repo, pull_number: pull.number };
      const existing = lookFirst ? await client.paginate(pulls.listReviews, { ...onPull, per_page: 100 }) : [];
      if (existing.some((review) => review.user?.type === 'Bot' && topicOf(review.body) === topicOf(body))) return;
      const review = { ...onPull, event: 'COMMENT', ...(commit && { commit_id: commit }) } as const;
      // One line that GitHub does not count as part of the diff fails the whole review.
      if (await unless([422], pulls.createReview({ ...review, body, comments }))) return;
      await pulls.createReview({ ...onPull, event: 'COMMENT', body: wholeBody });
    },

    async close(pull) {
      await pulls.update({ ...repo, pull_number: pull.number, state: 'closed' });
    },
  };
}
