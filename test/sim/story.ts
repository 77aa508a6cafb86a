import { expect, onTestFinished } from 'vitest';
import { GATE_CONTEXT } from '../../src/views/status.ts';
import { violations } from './invariants.ts';
import { archivedRuns, readRun } from './ports/store.ts';
import { plan } from './worker/scripts.ts';
import { openWorld, trace } from './world.ts';

export { BOARD_URL } from './board.ts';
export { HOUR, MINUTE, SECOND } from './clock.ts';
export { ServerFault } from './seam.ts';
export * from './worker/scripts.ts';
export { CONFIG, config } from './world.ts';

const isStatus = ({ body }) => body.startsWith('<!-- orchestrate:status.');
const shown = ({ body }) => body.replace(/^<!--.*-->\n/, '');

/**
 * A world with one open issue, and the verbs of its maintainer. When the test ends the invariants must hold, every
 * scripted turn must have been played, no controller may have failed, and every comment must have been read.
 */
export function story({ author = 'maintainer', body = 'Please write some notes.', ...options } = {}) {
  const world = openWorld(options);
  const { github, clock, scripts, actions, log, bot } = world;
  const maintainer = world.as('maintainer');
  const issue = world.as(author).openIssue({ title: 'Write some notes', body });
  const branch = `orchestrate/${issue}`;
  const read = new Set();
  let failuresAreExpected = false;

  function replies(thread = issue) {
    const unread = github.comments(thread).filter((one) => one.author === bot && !isStatus(one) && !read.has(one));
    for (const comment of unread) read.add(comment);
    return unread.map(shown);
  }

  onTestFinished(({ task: test }) => {
    if (test.result?.state === 'fail') return console.log(trace(world));
    expect(violations(world)).toEqual([]);
    if (!failuresAreExpected) expect(actions.controllers.flatMap(({ errors }) => errors)).toEqual([]);
    expect(scripts.unused(), 'scripts that were not played').toEqual([]);
    expect([...github.threads.keys()].flatMap(replies), 'comments that were not read').toEqual([]);
  });

  const idle = () => clock.run();
  // Stories that are not about roles use the two bare flows.
  const label = (flow = scripts.unused().includes('plan') ? 'plain' : 'solo') =>
    maintainer.label(issue, `orchestrate:${flow}`);
  const logged = (kind) => log.filter((happening) => happening.kind === kind);
  const repo = {
    ...world,
    maintainer,
    issue,
    branch,

    plans: (...tasks) => scripts.add('plan', { plan: plan(...tasks) }),
    works: (id, ...turns) => scripts.add(`write:${id}`, ...turns),
    judges: (id, ...turns) => scripts.add(`judge:${id}`, ...turns),
    plays: (part, ...turns) => scripts.add(part, ...turns),
    intercept: (interceptor) => world.seam.intercept(interceptor),

    idle,
    label,
    async until(isThere) {
      await clock.run(isThere);
      expect(isThere(), 'the world came to rest first').toBeTruthy();
    },
    pass: (ms) => clock.pass(ms),
    start(flow) {
      label(flow);
      return idle();
    },
    async type(text, thread = issue, who = 'maintainer') {
      const id = world.as(who).comment(thread, text);
      await idle();
      return id;
    },
    sweep() {
      world.schedule();
      return idle();
    },

    replies,
    /** The one comment that Orchestrate has written on the thread since the last look. */
    reply(thread = issue) {
      const comments = replies(thread);
      expect(comments).toHaveLength(1);
      return comments[0];
    },
    status: (thread = issue) => shown(github.comments(thread).findLast(isStatus)),
    subIssues: (of = issue) => github.issues().filter(({ parent }) => parent === of),
    pull: (id) => github.pulls().findLast(({ head }) => head === `${branch}-${id}`),
    finalPull: (of = branch) => github.pulls().find(({ head }) => head === of),
    gate: (of = branch) => github.status(of, GATE_CONTEXT),
    /** The stored run, or else the last that was archived. */
    run: (of = issue) => readRun(github, of)?.run ?? archivedRuns(github, of).at(-1),
    /** The jobs that workers were given: all, those of a kind, or those of a task. */
    jobs: (which) =>
      actions.workers
        .flatMap(({ given }) => given ?? [])
        .filter((job) => [undefined, job.kind, job.task?.id ?? ''].includes(which)),
    /** `{ part, job, files }` for each turn that an agent began: all, or those of a part. */
    turns: (part) =>
      logged('turn').filter((turn) => (part ? turn.part === part : !/^(verify|finish)$/.test(turn.part))),
    spentUsd: () => logged('spend').reduce((sum, { usd }) => sum + usd, 0),

    /** The run ended well: the gate is green, and the maintainer was told. */
    expectReady() {
      expect(repo.gate()).toMatchObject({ state: 'success' });
      expect(repo.finalPull().draft).toBe(false);
      expect(repo.reply()).toContain(`@maintainer **#${repo.finalPull().number} is ready for your review.**`);
    },
    expectFailedJobs() {
      failuresAreExpected = true;
    },
  };
  return repo;
}
