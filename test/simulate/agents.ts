import { MINUTE } from '../sim/clock.ts';
import { CONFLICT_MARKER } from '../sim/git.ts';
import { faultIn } from '../sim/worker/bench.ts';
import { asks, concludes, edits, followsUp, note, plan, reject, silent, stops } from '../sim/worker/scripts.ts';
import { drawTasks } from './scenario.ts';

const ANY = {
  'is dear': ({ chance }) => ({ usd: chance.pick([0.8, 2, 6]) }),
  'is slow': ({ chance }) => ({ ms: chance.between(10, 130) * MINUTE }),
  'meets an outage': () => stops('service', 'The model is overloaded.'),
  'meets a bad key': () => stops('blocked', 'The key was refused.'),
  hangs: silent,
};
const own = ({ task }, { word }) => note(task.id, word('note')).files;
const WRITER = {
  'writes a bug': (_, { task }) => note(task.id, 'BUG'),
  'keeps writing bugs': (scenario, { task }) => {
    scenario.world.scripts.add(`write:${task.id}`, ...Array(3).fill(note(task.id, 'BUG')));
    return note(task.id, 'BUG');
  },
  'conflicts with others': ({ chance }, job) =>
    edits({ ...own(job, chance), 'notes/all.txt': `${chance.word('all')}\n` }),
  'is red only with others': (_, { task }) => note(task.id, 'the same line'),
  'changes a check': ({ chance }, job) => edits({ ...own(job, chance), 'check.sh': `# ${chance.word('lax')}\n` }),
  'changes nothing': () => edits({}),
  asks: () => asks('Which colour?'),
  'finds it fixed': () => concludes('already_fixed', 'It is there.'),
  'names a follow-up': ({ chance }) => followsUp(chance.word('Tidy')),
};
const JUDGE = { rejects: () => reject('The note is too short.') };
const BY_PART = {
  plan: { ...ANY, 'makes no plan': () => ({ failure: 'It was cut off.' }) },
  write: { ...ANY, ...WRITER },
  verify: { hangs: silent },
  finish: { hangs: silent },
};

/** The edits that make the sample's check pass. */
export function mending(files, { word }) {
  const seen = new Set();
  const isBad = (text) =>
    text.split('\n').some((line) => line && (line.includes('BUG') || seen.size === seen.add(line).size));
  const bad = Object.keys(files).filter((path) => path.startsWith('notes/') && isBad(files[path]));
  return Object.fromEntries(bad.map((path) => [path, `${word('mended')}\n`]));
}

/** Agents go wrong at the seed's rate, until the returned function is called. */
export function playAgents(scenario) {
  const { world, chance } = scenario;
  let rate = chance.pick([0, 0.1, 0.3, 0.5]);
  world.scripts.otherwise = (name, { job, files }) => {
    const [part] = name.split(':');
    const usual = part === 'plan' ? { plan: plan(...drawTasks(scenario)) } : {};
    const mishaps = BY_PART[part] ?? (chance.odds(0.6) ? JUDGE : ANY);
    if (chance.odds(job.kind === 'task' ? rate : rate / 3))
      return { ...usual, ...mishaps[chance.count('agent', chance.pick(Object.keys(mishaps)))](scenario, job) };
    const isRed =
      part === 'write' && faultIn(files) && !Object.values(files).some((text) => text.match(CONFLICT_MARKER));
    return isRed ? edits(mending(files, chance)) : { ...usual, ms: chance.between(20_000, 3 * MINUTE) };
  };
  return () => {
    rate = 0;
  };
}
