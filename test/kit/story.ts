import { expect, onTestFinished } from 'vitest';
import { report, together, write } from '../stand-ins/model/index.ts';
import { checkInvariants } from './invariants.ts';
import { CONFIG, isOurs, openWorld, SWEEP_MINUTES, sampleRepository } from './world.ts';

export * from '../stand-ins/model/index.ts';
export { CONFIG, WORKFLOW, WORKFLOW_PATH } from './world.ts';

export const config = (more) => ({ [CONFIG]: `${sampleRepository('notes')[CONFIG]}${more}\n` });

/** A planned task that writes `notes/<id>.txt`. */
export const task = (id, more = {}) => ({
  id,
  title: `Write note ${id}`,
  description: `The description of ${id}.`,
  files: [`notes/${id}.txt`],
  acceptance: [`Note ${id} exists`],
  needs: [],
  ...more,
});
export const plan = (...tasks) => ({ summary: 'Write the notes.', contract: 'One line in each note.', tasks });

/** One attempt that writes a task's note. The sample's check fails on a note that says BUG. */
export const note = (id, text = `note ${id}`) => [
  write(`notes/${id}.txt`, `${text}\n`),
  report({ summary: `Wrote "${text}".` }),
];
export const edits = (files, summary = 'Made the change.') => [
  together(...Object.entries(files).map(([path, text]) => write(path, text))),
  report({ summary }),
];

const WRITERS = ['worker', 'tdd-guide', 'debugger'];
export const approve = (...findings) => [report({ summary: 'I read it.', verdict: 'approve', findings })];
export const reject = (text, more = {}) => [
  report({ summary: 'I read it.', verdict: 'changes', findings: [{ blocking: true, text, ...more }] }),
];

/** Keeps an agent at work until the test lets it go on. */
export function hold(steps) {
  const reached = Promise.withResolvers();
  const released = Promise.withResolvers();
  const wait = async () => {
    reached.resolve();
    await released.promise;
    return steps[0];
  };
  return { steps: [wait, ...steps.slice(1)], reached: reached.promise, release: released.resolve };
}

/**
 * A repository with one open issue, and the verbs of its maintainer. When the test ends, the invariants must hold,
 * both stand-ins must be content, and every comment that Orchestrate wrote must have been read.
 */
export async function story({ author = 'maintainer', body = 'Please write some notes.', ...options } = {}) {
  const { close, ...world } = await openWorld({ sample: 'notes', ...options });
  const { github, model, servers } = world;
  const maintainer = github.as('maintainer');
  const issue = await github.as(author).openIssue({ title: 'Write some notes', body });
  const read = new Set();
  const isStatus = (comment) => comment.body.startsWith('<!-- orchestrate:status.');
  const unread = (thread) =>
    github.comments(thread).filter((one) => isOurs(one.author) && !isStatus(one) && !read.has(one.id));
  const shown = (comment) => comment.body.replace(/^<!--.*-->\n/, '');
  const jobs = () =>
    github.runs.flatMap((run) => run.jobs.filter((job) => job.started).map((job) => ({ ...job, run })));
  let failuresAreExpected = false;

  onTestFinished(async ({ task: test }) => {
    try {
      if (test.result?.state === 'fail') {
        console.log(
          jobs()
            .map((job) => `--- ${job.run.title}: ${job.name}, ${job.conclusion}\n${job.log}`)
            .join('\n'),
        );
        for (const { log } of servers) console.log(log);
        console.log([...github.violations, ...model.violations]);
        return;
      }
      expect(github.violations).toEqual([]);
      expect(model.violations).toEqual([]);
      expect(model.unused()).toEqual([]);
      if (!failuresAreExpected)
        expect(servers.flatMap(({ log }) => log.match(/.*"level":"error".*/g) ?? [])).toEqual([]);
      if (!failuresAreExpected)
        expect(
          jobs()
            .filter((job) => job.conclusion === 'failure')
            .map((job) => job.log),
        ).toEqual([]);
      expect([...github.issues(), ...github.pulls()].flatMap(({ number }) => unread(number).map(shown))).toEqual([]);
      if (!options.sample) checkInvariants(github);
    } finally {
      await close();
    }
  });

  const branch = `orchestrate/${issue}`;
  // Stories that are not about roles use the sample's two bare flows, and skip the planner's job if they can.
  const bareFlow = () => (model.unused().includes('planner') ? 'plain' : 'solo');
  const label = (flow = bareFlow()) => maintainer.label(issue, `orchestrate:${flow}`);
  return {
    ...world,
    maintainer,
    issue,
    branch,
    jobs,
    plans: (...tasks) => model.script({ role: 'planner' }, [report(plan(...tasks))]),
    /** Each argument is the script of one attempt. */
    works(id, ...attempts) {
      for (const steps of attempts) model.script({ role: WRITERS, task: id }, steps);
    },
    prompts: (id) => model.conversations.filter((one) => one.task === id).map((one) => one.prompt),
    /** Each argument is the script of one conversation. */
    plays(role, ...conversations) {
      for (const steps of conversations) model.script({ role }, steps);
    },
    approves(...roles) {
      for (const role of roles) model.script({ role, always: true }, approve());
    },
    roles: () => model.conversations.map(({ role }) => role),
    prompt: (role) => model.conversations.findLast((one) => one.role === role).prompt,
    label,
    /** Labels the issue and waits until nothing more happens. */
    async start(flow) {
      await label(flow);
      await github.idle();
    },
    async type(text, thread = issue, who = 'maintainer') {
      const id = await github.as(who).comment(thread, text);
      await github.idle();
      return id;
    },
    async sweep() {
      if (servers.length > 0) github.advance(SWEEP_MINUTES * 60_000);
      await github.schedule();
      await github.idle();
    },
    /** The one comment that Orchestrate has written on the thread since the last look. */
    reply(thread = issue) {
      const comments = unread(thread);
      expect(comments.map(shown)).toHaveLength(1);
      read.add(comments[0].id);
      return shown(comments[0]);
    },
    replies(thread = issue) {
      const comments = unread(thread);
      for (const { id } of comments) read.add(id);
      return comments.map(shown);
    },
    status: () => shown(github.comments(issue).findLast(isStatus)),
    subIssues: () => github.issues().filter((one) => one.parent === issue),
    pull: (id) => github.pulls().findLast((pull) => pull.head === `${branch}-${id}`),
    finalPull: () => github.pulls().find((pull) => pull.head === branch),
    gate(of = branch) {
      const head = github.git('rev-parse', of).trim();
      return github.statuses(head).find(({ context }) => context === 'orchestrate/gate');
    },
    /** The run ended well: the gate is green, and the maintainer was told. */
    expectReady() {
      expect(this.gate()?.state).toBe('success');
      expect(this.finalPull().draft).toBe(false);
      expect(this.reply()).toContain(`@maintainer **#${this.finalPull().number} is ready for your review.**`);
    },
    expectFailedJobs() {
      failuresAreExpected = true;
    },
  };
}
