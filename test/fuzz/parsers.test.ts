import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_BUDGET_USD, RESERVED_WORDS } from '../../src/core/commands/command.ts';
import { findCommand } from '../../src/core/commands/parse.ts';
import { readConfig } from '../../src/core/config/schema.ts';
import { graphProblems } from '../../src/core/job/plan.ts';
import { NO_TOKENS } from '../../src/core/job/prices.ts';
import { unpack } from '../../src/github/result-archive.ts';
import { readPlanFile } from '../../src/plans/index.ts';
import { fixture } from '../plans/kit.ts';
import { hostile, piecesOf, seeded } from './hostile.ts';

const ODD = [
  '__proto__',
  'constructor',
  '1e999',
  '-1',
  'null',
  '"',
  "'",
  '“',
  '’',
  ': ',
  '\n  ',
  '{',
  '[',
  '*a',
  '&a ',
  '\0',
];
const odd = fc.oneof(fc.constantFrom(...ODD), hostile);

/** One of the samples, with a few stretches replaced by something odd or by another stretch of its own. */
const damaged = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.oneof(odd, fc.nat())), { maxLength: 3 }),
    )
    .map(([sample, edits]) =>
      edits.reduce((text, [place, length, put]) => {
        const at = place % (text.length + 1);
        const piece = typeof put === 'string' ? put : sample.slice(put % sample.length).slice(0, 80);
        return text.slice(0, at) + piece + text.slice(at + length);
      }, sample),
    );

test('any command is read or called a mistake, and none gets a budget out of bounds', async () => {
  const options = ['budget', 'minutes', 'plan', 'yes', 'base', 'engine', 'max-iterations'].map((name) => `--${name}`);
  const word = fc.oneof(fc.constantFrom(...RESERVED_WORDS, 'feature'), fc.constantFrom(...options, '5', '99999'), odd);
  const reads = (words) => {
    const command = findCommand(`/orchestrate ${words}`, ['feature']);
    const budget = command?.budgetUsd ?? 1;
    return (
      budget > 0 && budget <= MAX_BUDGET_USD && (command?.name !== 'mistake' || !command.message.includes('victim'))
    );
  };
  await fc.assert(fc.property(piecesOf(word.map((one) => `${one} `)), reads), seeded(150));
});

test('a damaged plan is refused at a line, or can be scheduled', async () => {
  const paths = [
    'checklist.md',
    'contract.md',
    'kiro.md',
    'openspec.md',
    'speckit.md',
    'superpowers.md',
    'workers.json',
  ];
  const reads = (text) => {
    const file = readPlanFile({ path: 'plan.md', text });
    if ('problem' in file) expect(file.problem).toMatch(/^plan\.md:\d+: /);
    else expect(graphProblems(file.groups)).toEqual([]);
  };
  await fc.assert(fc.property(damaged(paths.map((path) => fixture(path).text)), reads), seeded(30));
});

test('a damaged config is read, or refused by name', async () => {
  const docs = readFileSync(new URL('../../docs/configuration.md', import.meta.url), 'utf8');
  const samples = [...docs.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const reads = (text) => {
    const config = readConfig(text, 'orchestrate.yml');
    return 'value' in config || config.problem.startsWith('`orchestrate.yml`');
  };
  await fc.assert(fc.property(damaged(samples), reads), seeded(60));
});

test("a variable's value keeps its spelling", () => {
  const { value } = readConfig(
    'env: { CODE: 007 }\nmcp: { db: { run: x, env: { VERSION: 1.10 } } }',
    'orchestrate.yml',
  );
  expect([value.env.CODE, value.mcp.db.env.VERSION]).toEqual(['007', '1.10']);
});

test('a damaged result or archive is refused, or has only paths inside the tree', async () => {
  const commit = 'a'.repeat(40);
  const changes = ['a/b..c', 'a/.git-x/b'].map((path) => ({ kind: 'deleted', path }));
  const work = { head: commit, parents: [commit], tree: commit, changes, checks: [] };
  const result = {
    kind: 'verify',
    job: 'j',
    costUsd: 0,
    tokens: NO_TOKENS,
    stop: null,
    work,
    accepted: [],
    rejected: [],
  };
  const read = (json, flips) => {
    const zip = Buffer.from(zipSync({ 'result.json': Buffer.from(json) }, { mtime: '2020-01-01' }));
    for (const flip of flips) zip[flip % zip.length] ^= 0xff;
    return unpack(zip);
  };
  const reads = async (json, flips) => {
    const { why, result: taken } = await read(json, flips);
    if (!taken) expect(why).toContain('refused');
    for (const { path } of taken?.work?.changes ?? []) expect(path).not.toMatch(/(^|\/)(\.\.|\.git|)(\/|$)/);
  };

  expect(await read(JSON.stringify(result), [])).toMatchObject({ state: 'finished', result });
  await fc.assert(
    fc.property(damaged([JSON.stringify(result)]), fc.array(fc.nat(), { maxLength: 1 }), reads),
    seeded(80),
  );
});
