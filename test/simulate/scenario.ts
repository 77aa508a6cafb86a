import { BOARD_URL } from '../sim/board.ts';
import { faultIn } from '../sim/worker/bench.ts';
import { task } from '../sim/worker/scripts.ts';
import { config, openWorld } from '../sim/world.ts';

const DEFAULTS = { budget: 10, attempts: 3 };
const STARTS = { label: 8, command: 5, checklist: 2, 'sub-issues': 1, loop: 2, 'scheduled loop': 1 };
const FLOWS = { solo: 5, plain: 10, feature: 2, bugfix: 1, full: 0.3, security: 0.5 };

/** A repository, its config and the work that is asked of it. */
export function drawScenario(chance) {
  const { odds, pick, between } = chance;
  const host = chance.count('host', pick(['action', 'action', 'app', 'app', 'both']));
  const start = chance.count('start', chance.weighted(STARTS));
  const isLoop = start.endsWith('loop');
  const flow = chance.count('flow', isLoop ? pick(['solo', 'plain']) : chance.weighted(FLOWS));
  const size = odds(0.02) ? between(5, 12) : pick([1, 1, 2, 2, 2, 3]);
  chance.count('tasks', size > 3 ? '5 to 12' : size);
  const drawn = {
    project: odds(0.25) && BOARD_URL,
    land: odds(0.15) && 'review',
    approve: odds(0.12) && 'always',
    require: odds(0.12) && '[e2e]',
    budget: odds(0.25) && pick([1, 2, 4]),
    minutes: odds(0.1) && pick([15, 40]),
    attempts: odds(0.3) && between(1, 2),
    parallel: odds(0.2) && between(1, 2),
    cycle: odds(0.06) && between(1, 2),
    loop: start === 'scheduled loop' && '{ taskFile: TODO.md, notify: maintainer }',
  };
  const keys = Object.entries(drawn).filter(([, value]) => value);
  for (const [key] of keys) chance.count('config', key);
  const yaml = [...keys, ['flow', flow]].map(([key, value]) => `${key}: ${value}`).join('\n');
  const boxes = Array.from({ length: size }, (_, index) => `- [ ] Chore ${index + 1}\n`).join('');
  const ci = { state: drawn.require ? pick(['passed', 'passed', 'failed', 'running', 'skipped']) : 'passed' };
  const world = openWorld({
    mode: host === 'action' ? 'action' : 'app',
    files: { ...config(yaml), ...(isLoop && { 'TODO.md': `# To do\n\n${boxes}` }) },
    settings: {
      isPublic: odds(0.5),
      pushMarksMerged: odds(0.5),
      closingMovesCard: odds(0.7),
      ownChecks: (files) => [{ name: 'e2e', state: faultIn(files) ? 'failed' : ci.state, url: null, detail: '' }],
    },
  });
  if (host === 'both') addWorkflowControllers(world);
  const author = pick(['maintainer', 'outsider']);
  const body = `Please write some notes.\n${start === 'checklist' ? `\n${boxes}` : ''}`;
  const issue = world.as(author).openIssue({ title: 'Write some notes', body });
  for (let index = 0; start === 'sub-issues' && index < size; index++)
    world.as('maintainer').openIssue({ title: `Part ${index + 1}`, parent: issue });
  const settings = { ...DEFAULTS, ...Object.fromEntries(keys) };
  return { world, chance, host, start, flow, size, issue, author, settings, yaml, ci, holdingCards: [] };
}

/** The App is installed, and the workflow still has its `control` job: every event and sweep reaches both. */
function addWorkflowControllers(world) {
  const { actions } = world;
  const wake = actions.wake.bind(actions);
  actions.wake = (cause, hint) => {
    wake(cause, hint);
    if (cause !== 'dispatch') wake(cause, hint, true);
  };
}

export function drawTasks({ chance, size }) {
  const ids = Array.from({ length: size }, (_, index) => `T${index + 1}`);
  return ids.map((id, index) => task(id, { needs: ids.slice(0, index).filter(() => chance.odds(0.3)) }));
}

export function begin({ world, start, flow, issue }) {
  const maintainer = world.as('maintainer');
  if (start === 'scheduled loop') world.schedule();
  else if (start === 'loop') maintainer.comment(issue, '/orchestrate loop --task-file TODO.md');
  else if (start === 'command') maintainer.comment(issue, `/orchestrate ${flow}`);
  else maintainer.label(issue, `orchestrate:${flow}`);
}
