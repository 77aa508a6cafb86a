import { topicOf } from '../../../src/views/markers.ts';
import { isBot, threadOf } from '../repository.ts';
import { subIssuesOf } from './observe.ts';

const MAX_SUB_ISSUES = 100;

const sameTopic = (body) => (other) => topicOf(other.body) === topicOf(body);

export function issues({ github, bot, step }) {
  const openWith = (label) => github.issues().filter(({ state, labels }) => state === 'open' && labels.includes(label));

  return {
    async ensureComment(thread, body, lookFirst) {
      const ours = lookFirst ? github.comments(thread).filter(({ author }) => isBot(author)) : [];
      const found = ours.find(sameTopic(body));
      if (lookFirst && !found) await step('issues.ensureComment/create', thread, body);
      const { id, nodeId } = found ?? github.comment(bot, thread, body);
      return { id, nodeId };
    },

    editComment: ({ id }, body) => github.editComment(bot, id, body),

    acknowledge(id) {
      const eyes = github.findComment(id)?.eyes;
      if (!eyes || eyes.includes(bot)) return false;
      eyes.push(bot);
      return true;
    },

    async ensureSubIssues(parent, wanted, label) {
      const present = [...subIssuesOf(github, parent.number), ...openWith(label).slice(-50)];
      const threads = [];
      for (const issue of wanted) {
        const found = present.find(sameTopic(issue.body));
        if (!found) await step('issues.ensureSubIssues/create', issue);
        const hasRoom = subIssuesOf(github, parent.number).length < MAX_SUB_ISSUES;
        const fields = { ...issue, labels: [label], parent: hasRoom ? parent.number : null };
        threads.push(threadOf(found ?? github.openIssue(bot, fields)));
      }
      return threads;
    },

    async ensureIssue({ title, body, label }) {
      const found = openWith(label).find(sameTopic(body));
      if (!found) await step('issues.ensureIssue/create', title);
      return threadOf(found ?? github.openIssue(bot, { title, body, labels: [label] }));
    },

    ensureBlockers(wanted, among) {
      for (const { issue, blockedBy } of wanted) {
        const blocked = github.issue(issue.number);
        const kept = blocked.blockedBy.filter((blocker) => !among?.some(({ number }) => number === blocker));
        blocked.blockedBy = [...new Set([...kept, ...blockedBy.map(({ number }) => number)])];
      }
    },

    replaceBody(issue, from, body) {
      if (github.issue(issue).body !== from) return false;
      github.edit(bot, issue, { body });
      return true;
    },

    assign(issue, login) {
      if (github.canWrite(login)) github.assign(bot, issue, login);
      return github.canWrite(login);
    },

    unassign: (issue, login) => github.unassign(bot, issue, login),
    reopen: (issue) => github.reopen(bot, issue),
    close(threads, reason) {
      for (const { number } of threads) github.close(bot, number, reason);
    },
    addLabel: (issue, label) => github.label(bot, issue, label),
    removeLabel: (issue, label) => github.unlabel(bot, issue, label),
  };
}

export function pulls({ github, bot }) {
  return {
    ensure(wanted) {
      const isIt = ({ state, head, base, isFork }) =>
        state === 'open' && head === wanted.head && base === wanted.base && !isFork;
      return threadOf(github.pulls().find(isIt) ?? github.openPull(bot, wanted));
    },

    edit: ({ number }, change) =>
      'body' in change ? github.edit(bot, number, change) : github.setDraft(bot, number, change.draft),

    ensureReview({ number }, { body, comments }, lookFirst) {
      const ours = github.issue(number).reviews.filter(({ by }) => isBot(by));
      if (!(lookFirst && ours.some(sameTopic(body))))
        github.review(bot, number, { verdict: 'comment', body, comments });
    },

    close: ({ number }) => github.close(bot, number),
  };
}
