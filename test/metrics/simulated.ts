import { HOUR, SECOND } from '../sim/clock.ts';
import { archivedRuns, readRun } from '../sim/ports/store.ts';
import { approve, note, plan, reject, task } from '../sim/worker/scripts.ts';
import { config, openWorld } from '../sim/world.ts';

const TITLES = [
  'Export orders as CSV',
  'Rate-limit the login form',
  'Move the importer to streams',
  'Add a dark theme',
];
const PARTS = ['Add the data model', 'Write the handler', 'Wire up the page', 'Cover the edge cases'];
const TYPES = ['test_failure', 'test_failure', 'test_failure', 'syntax_error', 'syntax_error', 'validation_failure'];
const RARE_TYPES = ['dependency_error', 'console_errors', 'timeout', 'file_not_found'];

/**
 * Runs that the real controller plays in the simulator, the same each time. Agents and the maintainer act by seeded
 * chance. The simulator has one check that fails in one way, so each failure's type and each time is drawn too.
 */
export async function simulatedRuns(count) {
  let seed = 7;
  const draw = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const pick = (items) => items[Math.floor(draw() * items.length)];
  const world = openWorld({ files: config('agents:\n  careful: { engine: claude-code }\nbudget: 40') });
  const { github, clock, scripts } = world;
  const maintainer = world.as('maintainer');
  const runs = [];

  for (let nth = 0; nth < count; nth++) {
    const tasks = PARTS.slice(0, 2 + Math.floor(draw() * 3)).map((title, index) =>
      task(`T${index + 1}`, { title, files: [`notes/${nth}-T${index + 1}.txt`], needs: index > 1 ? ['T1'] : [] }),
    );
    scripts.otherwise = (part, { job }) => {
      const effort = { usd: 0.1 + draw() * 0.5, ms: (60 + draw() * 300) * SECOND };
      if (part === 'plan') return { plan: plan(...tasks) };
      if (part.startsWith('judge:')) return draw() < 0.12 ? reject('An error is swallowed.') : approve();
      if (!part.startsWith('write:') || job.closing) return undefined;
      return { ...effort, ...note(`${nth}-${job.task.id}`, draw() < 0.36 ? 'BUG' : `note ${draw()}`) };
    };
    const issue = maintainer.openIssue({ title: pick(TITLES), body: 'Please see to it.' });
    const stored = () => readRun(github, issue)?.run ?? archivedRuns(github, issue).at(-1);
    const act = async (deed) => {
      deed();
      await clock.run();
    };
    const type = (text) => act(() => maintainer.comment(issue, `/orchestrate ${text}`));
    const unstick = async () => {
      while (stored().tasks.some(({ status }) => status === 'escalated')) await type('retry');
    };
    await act(() =>
      maintainer.label(issue, `orchestrate:${pick(['feature', 'feature', 'feature', 'bugfix', 'full'])}`),
    );
    if (stored().tasks.some(({ status }) => status === 'escalated')) await clock.pass(0.2 * HOUR);
    await unstick();
    const pull = stored().finalPull.number;
    const whim = draw();
    if (whim < 0.1) await act(() => maintainer.review(pull, 'changes', 'Name it better.'));
    else if (whim < 0.17)
      await act(() => maintainer.push(stored().branch, { [`notes/${nth}.txt`]: `by hand ${nth}\n` }));
    await unstick();
    await clock.pass(draw() * 8 * HOUR);
    if (whim > 0.93) await type('cancel');
    else await act(() => maintainer.mergePull(pull));

    const run = stored();
    for (const { attempts } of run.tasks) {
      const agent = draw() < 0.3 ? 'careful' : 'default';
      for (const [index, attempt] of attempts.entries()) {
        Object.assign(attempt, {
          agent,
          agentSeconds: (90 + draw() * 300) / (1 + index / 2),
          checkSeconds: 40 + draw() * 50,
        });
        if (attempt.failure?.kind === 'checks') attempt.failure.type = pick(draw() < 0.75 ? TYPES : RARE_TYPES);
      }
    }
    runs.push(run);
    await clock.pass(draw() ** 3 * 40 * HOUR);
  }
  return runs;
}

/** An `Archive` that holds these runs. */
export const archiveOf = (runs) => ({
  async eachRun(visit) {
    for (const run of runs) visit({ run });
  },
});
