import { once } from 'node:events';
import { createServer } from 'node:net';
import { CONFIG } from '../../test/kit/world.ts';
import { MINUTE } from '../../test/sim/clock.ts';
import { plan, task } from '../../test/sim/worker/scripts.ts';
import { report, write } from '../../test/stand-ins/model/index.ts';
import { awaitGate, withRepository } from '../repository.ts';
import { randomPlan } from '../schedule/plans.ts';
import { play as playOnClock, TIMES } from '../schedule/play.ts';

const MINUTES = { installs: 3, fullRuns: 12 };

const note = (id, words) => [write(`notes/${id}.txt`, `${words} ${id}\n`), report({ summary: 'Wrote the note.' })];

/** Setup and the suite each tell a service when they run. The first task passes at once, and the second on its retry. */
async function byJob() {
  const heard = [];
  const service = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (word) => {
        heard.push(String(word).trim());
        socket.end('heard\n');
      }),
  );
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const { port } = service.address();
  // A command's connections end with it, so it waits for the answer.
  const tell = (word) => `bash -c 'exec 3<>/dev/tcp/127.0.0.1/${port}; echo ${word} >&3; read -r <&3'`;
  const config = `services: [${port}]\nsetup: ${tell('installs')}\nchecks:\n  suite: ${tell('fullRuns')} && sh check.sh\n`;
  const play = async ({ github, model }) => {
    model.script({ role: 'planner' }, [report(plan(task('T1'), task('T2', { needs: ['T1'] })))]);
    model.script({ role: 'tdd-guide', task: 'T1' }, note('T1', 'note'));
    model.script({ role: 'tdd-guide', task: 'T2' }, note('T2', 'BUG'));
    model.script({ role: 'debugger' }, note('T2', 'note'));
    for (const role of ['code-reviewer', 'security-reviewer'])
      model.script({ role, always: true }, [report({ summary: 'I read it.', verdict: 'approve', findings: [] })]);
    const jobs = [];
    github.onHappening(({ kind, event }) => {
      if (kind !== 'run-queued' || event !== 'workflow_dispatch') return;
      jobs.at(-1)?.push(...heard.splice(0));
      jobs.push([]);
    });
    const maintainer = github.as('maintainer');
    const issue = await maintainer.openIssue({ title: 'Write some notes', body: 'Please write some notes.' });
    await maintainer.comment(issue, '/orchestrate feature');
    await awaitGate(github, issue);
    jobs.at(-1).push(...heard);
    const names = ['planning', 'a task that passes', 'a task with one retry', 'closing'];
    return Object.fromEntries(jobs.map((words, index) => [names[index], tally(words)]));
  };
  return withRepository({ files: { [CONFIG]: config } }, play).finally(() => service.close());
}

function tally(words) {
  const counts = Object.keys(MINUTES).map((kind) => [kind, words.filter((word) => word === kind).length]);
  return {
    ...Object.fromEntries(counts),
    minutes: counts.reduce((sum, [kind, count]) => sum + count * MINUTES[kind], 0),
  };
}

/** On the virtual clock, where tasks run side by side and a moved head calls for another round of checks. */
async function eachOf(size) {
  const times = { ...TIMES, checks: (MINUTES.installs + MINUTES.fullRuns) * MINUTE };
  const { checkRounds, ms } = await playOnClock(randomPlan(size, 301), times);
  return { fullRuns: checkRounds / size, hoursToGate: ms / MINUTE / 60 };
}

export async function installs() {
  return { ...(await byJob()), 'each of 10 tasks': await eachOf(10), 'each of 100 tasks': await eachOf(100) };
}
