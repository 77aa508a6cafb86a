import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const CASES = fileURLToPath(new URL('limits-cases.ts', import.meta.url));

/** The system ends a process that passes either cap. CPU time does not depend on what else the machine does. */
async function capped(group, cpuSeconds) {
  const node = [process.execPath, '--max-old-space-size=400', CASES, group];
  const { stdout } = await execa('sh', ['-c', `ulimit -t ${cpuSeconds}; exec "$@"`, 'sh', ...node], { lines: true });
  return stdout.map((line) => JSON.parse(line));
}

const answers = async (...args) =>
  Object.fromEntries((await capped(...args)).map(({ name, answer }) => [name, answer]));
const saying = (words) => expect.stringContaining(words);

test('markdown that is built to be slow is read quickly, and still tamed', async () => {
  expect(new Set((await capped('text', 25)).map(({ answer }) => answer))).toEqual(new Set(['tamed']));
});

test('a command past its limit is refused quickly', async () => {
  expect(await answers('command', 5)).toEqual({
    long: 'mistake',
    quotes: 'mistake',
    spaces: 'start',
    'before an intricate text': 'cancel',
  });
});

test('so is a config', async () => {
  expect(await answers('config', 10)).toEqual({
    long: saying('longer than 100000 characters'),
    nested: saying('not valid YAML'),
    keys: saying('Keep to 50 checks'),
    aliases: saying('without `*` aliases'),
  });
});

test('so is a plan', async () => {
  expect(await answers('plan', 40)).toEqual({
    bytes: saying('larger than 2 MB'),
    lines: saying('100,000 lines'),
    items: saying('30,000 list items'),
    tasks: saying('2,000 tasks'),
    nesting: saying('column 64'),
    'one block': saying('5,000 lines'),
    'lazy quotes': saying('too many blocks'),
  });
});

test('so is a result', async () => {
  expect(await answers('result', 10)).toEqual({
    bytes: saying('within the size limit'),
    bomb: saying('within the size limit'),
    objects: saying('more than 150000 values'),
    nested: saying('more than 150000 values'),
    'fewer objects': saying('refused'),
  });
});

test('a test file that is built to be slow is read quickly', async () => {
  expect(await answers('tests', 5)).toEqual({ 'blank lines': 1, heads: 2 });
});
