// Plays one group of cases, and prints what came of each and the CPU seconds that it took.
import { constants, deflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { readTests } from '../../src/checks/test-cases.ts';
import { findCommand } from '../../src/core/commands/parse.ts';
import { readConfig } from '../../src/core/config/schema.ts';
import { withoutHiddenText } from '../../src/core/text/markdown.ts';
import { unpack } from '../../src/github/result-archive.ts';
import { readPlanFile } from '../../src/plans/index.ts';
import { prose } from '../../src/views/text.ts';

const MB = 1024 * 1024;
const fill = (unit, length) => unit.repeat(length / unit.length);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const each = (inputs, read) => Object.entries(inputs).map(([name, make]) => [name, make, read]);

const UNITS = ['- a\n', '>', '> a\n\n', '*a_ ', '*', '![', 'a]', '[a](', '<?', 'a<!--', '~a ', 'a\n=\n', '|a\n', '\n'];
const texts = (length) => ({
  ...Object.fromEntries(UNITS.map((unit) => [JSON.stringify(unit), () => fill(unit, length)])),
  emphasis: () => `${fill('*', length / 2)}a${fill('*', length / 2)}`,
  'shallow emphasis': () => fill(`${fill('*_', 14)}a${fill('_*', 14)} `, length),
  images: () => `${fill('![', length / 3)}a${fill('](b)', (length * 2) / 3)}`,
  'dots after a URL': () => `http://a.b/${fill('.', length)}a`,
  table: () => `${fill('|a', length / 4)}\n${fill('|-', length / 4)}\n${fill('a\n', length / 2)}`,
});

function readText(text) {
  const isMentioned = /@victim/.test(prose(`@victim\n\n${text}`).split('```')[0]);
  return isMentioned ? 'live' : withoutHiddenText(`${text}\n\n<!-- wish -->`).includes('wish') ? 'shown' : 'tamed';
}

const zipped = (json) => Buffer.from(zipSync({ 'result.json': Buffer.from(json) }, { level: 0 }));

/** Says that it holds 100 bytes, and inflates to 16 GB. */
function bomb() {
  const piece = deflateRawSync(Buffer.alloc(MB), { finishFlush: constants.Z_FULL_FLUSH });
  const zip = zipped(Buffer.concat([...Array(16_000).fill(piece), deflateRawSync('')]));
  const directory = zip.lastIndexOf('PK\x01\x02');
  zip.writeUInt16LE(8, directory + 10);
  zip.writeUInt32LE(100, directory + 24);
  return zip;
}

const inPlan = (text) => `# Plan\n\n- [ ] First\n\n${text}`;

const GROUPS = {
  // The shorter ones are about as much as is still parsed.
  text: [...each(texts(65_000), readText), ...each(texts(3000), readText)],
  command: each(
    {
      long: () => `/orchestrate ${fill('a ', 65_000)}`,
      quotes: () => `/orchestrate feature ${fill('--base=‘ ', 9900)}`,
      spaces: () => `/orchestrate feature --base${fill(' ', 9900)}x`,
      'before an intricate text': () => `/orchestrate cancel\n${fill('*a_ ', 9000)}`,
    },
    (text) => findCommand(text, ['feature']).name,
  ),
  tests: each(
    { 'blank lines': () => fill('\n', 200_000), heads: () => fill('def test', 200_000) },
    (text) => readTests('test_a.py', `def test_a():\n    assert a\n    ${text}\n`).cases.length,
  ),
  config: each(
    {
      long: () => fill('# a\n', 20 * MB),
      nested: () => fill('[', 99_000),
      keys: () => `checks:\n${numbered(9000, (index) => ` c${index}: a\n`)}`,
      aliases: () => `setup:\n- &a0 [a]\n${numbered(40, (index) => `- &a${index + 1} [*a${index}, *a${index}]\n`)}`,
    },
    (text) => readConfig(text, 'orchestrate.yml').problem ?? 'read',
  ),
  plan: each(
    {
      bytes: () => fill('a', 20 * MB),
      lines: () => fill('\n', 2 * MB),
      items: () => fill('- a\n', 390_000),
      tasks: () => fill('- [ ] a\n', 200_000),
      nesting: () => fill('>', MB),
      'one block': () => fill('a\n', 190_000),
      'lazy quotes': () => inPlan(fill(`> a\n${fill('a\n', 9000)}\n`, 190_000)),
    },
    (text) => readPlanFile({ path: 'plan.md', text }).problem ?? 'read',
  ),
  result: each(
    {
      bytes: () => zipped(Buffer.alloc(49 * MB, ' ')),
      bomb,
      objects: () => zipped(`{"kind":"task","handoffs":[${fill('{},', 45 * MB)}{}]}`),
      'fewer objects': () => zipped(`{"kind":"task","job":"j","handoffs":[${fill('{},', 220_000)}{}]}`),
      nested: () => zipped(fill('[', 45 * MB)),
    },
    async (zip) => (await unpack(zip)).why,
  ),
};

for (const [name, make, read] of GROUPS[process.argv[2]]) {
  const input = make();
  const before = process.cpuUsage();
  const answer = await read(input);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ name, answer, seconds: (user + system) / 1e6 }));
}
