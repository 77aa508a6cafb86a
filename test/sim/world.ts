import { Actions } from './actions.ts';
import { Board } from './board.ts';
import { Clock, HOUR, MINUTE, SECOND } from './clock.ts';
import { edited } from './git.ts';
import { person } from './people.ts';
import { Repository } from './repository.ts';
import { Seam } from './seam.ts';
import { Scripts } from './worker/scripts.ts';

export const CONFIG = '.github/orchestrate.yml';
const FILES = {
  [CONFIG]: 'flows:\n  plain: [planner, worker]\n  solo: [worker]\nchecks:\n  notes: sh check.sh\n',
  '.github/workflows/orchestrate.yml': 'name: Orchestrate\n',
  'check.sh': '# No note may say BUG, and no two notes may hold the same line.\n',
  'notes/first.txt': 'the first note\n',
};
export const config = (more) => ({ [CONFIG]: `${FILES[CONFIG]}${more}\n` });

const TIMES = { request: 200, webhook: SECOND, runnerStart: 20 * SECOND, turn: 2 * MINUTE, checks: MINUTE };
const SWEEP_EVERY = { action: 3 * HOUR, app: 10 * MINUTE };

const SETTINGS = {
  isPublic: false,
  /** People's acts start no controller. */
  dropEvents: false,
  /** `(process) => ` milliseconds until it starts, Infinity to stay queued, `drop` to end unstarted, or nothing. */
  startDelay: null,
  /** GitHub marks a pull request merged once its base holds its head. */
  pushMarksMerged: true,
  /** The real App waits for `ci: true`. It is off so that one config serves a story in both modes. */
  needsCi: false,
  closingMovesCard: true,
  heldCi: [],
  /** What the repository's own CI says of a commit's files. */
  ownChecks: () => [],
};

/**
 * A repository in memory, on which the real controller runs against a virtual clock. It knows no test runner and draws
 * nothing by chance: the same acts give the same `log`. With `scheduled`, sweeps come by themselves as time passes.
 */
export function openWorld({
  mode = 'action',
  files = {},
  times = {},
  settings = {},
  users = {},
  scheduled = false,
} = {}) {
  const clock = new Clock();
  const world = {
    mode,
    clock,
    bot: mode === 'app' ? 'orchestrate[bot]' : 'github-actions[bot]',
    users: { maintainer: 'write', colleague: 'write', triager: 'triage', outsider: 'read', ...users },
    times: { ...TIMES, ...times },
    settings: { ...SETTINGS, ...settings },
    scripts: new Scripts(),
    /** All that happened, oldest first, as `{ at, kind, ... }`. It owes nothing to the product's own records. */
    log: [],
    /** Each is called with every entry of the log, at the moment when it happens. */
    watchers: [],
    happen(what) {
      const happening = { at: clock.now, ...what };
      world.log.push(happening);
      for (const watcher of world.watchers) watcher(happening);
    },
    as: (login) => person(world, login),
    schedule: () => world.actions.wake('schedule', { kind: 'sweep' }),
  };
  world.github = new Repository(world, edited(FILES, files));
  world.board = new Board(world.github);
  world.seam = new Seam(world);
  world.actions = new Actions(world);
  for (const part of [world.board, world.actions]) world.watchers.push((happening) => part.notice(happening));
  if (scheduled) clock.every(SWEEP_EVERY[mode], world.schedule);
  return world;
}

/** The end of the log, one line for each entry, without the calls that met no fault. */
export function trace({ log }, lines = 80) {
  const line = ({ at, kind, ...rest }) =>
    `${new Date(at).toISOString().slice(8, 19)} ${kind} ${JSON.stringify(rest).slice(0, 220)}`;
  const telling = log.filter(({ kind, fault }) => kind !== 'state' && (kind !== 'call' || fault));
  return telling.slice(-lines).map(line).join('\n');
}
