import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readOutput } from '../../src/checks/output/read-output.ts';
import { readReportFiles } from '../../src/checks/output/report-files.ts';
import { checkRunViews } from '../../src/views/check-run.ts';

/** Each fixture is what the real tool printed for a small project with these files. */
const printed = (name) => readFileSync(new URL(`../../fixtures/check-output/${name}.txt`, import.meta.url), 'utf8');
const FILES = [
  ...['a.ts', 'b.js', 'c.c', 'd.py', 'lib.rs'].map((name) => `src/${name}`),
  ...['test_sum.py', 'node.test.mjs', 'vi.test.mjs', 'jest.test.js'].map((name) => `test/${name}`),
  ...['calc/sum.go', 'calc/sum_test.go'],
];

function read(log, { xml = [], ...more } = {}) {
  const reports = { texts: xml, isWhole: true };
  return readOutput({
    log,
    reports,
    outcome: 'failed',
    root: '/workspace',
    files: FILES,
    redact: (text) => text,
    ...more,
  });
}
const places = ({ annotations = [] }) => annotations.map(({ path, line, level }) => `${path}:${line} ${level}`);

test.each([
  ['vitest', 'test/vi.test.mjs:4', 'test/vi.test.mjs > sum > adds'],
  ['jest', 'test/jest.test.js:4', 'test/jest.test.js › sum › adds'],
  ['node-spec', 'test/node.test.mjs:4', 'test/node.test.mjs › adds'],
  ['node-tap', 'test/node.test.mjs:3', 'adds'],
  ['pytest', 'test/test_sum.py:4', 'test/test_sum.py::test_adds'],
  ['go-test', 'calc/sum_test.go:6', 'sample/calc TestAdds'],
  ['cargo-test', 'src/lib.rs:3', 'adds'],
  ['vitest-junit', 'test/vi.test.mjs:4', 'test/vi.test.mjs › sum > adds'],
  ['node-junit', 'test/node.test.mjs:4', 'sum › adds'],
  ['pytest-junit', 'test/test_sum.py:4', 'test.test_sum › test_adds'],
])('%s gives counts, a line and a name', (tool, place, name) => {
  const found = tool.endsWith('junit') ? read('', { xml: [printed(tool)] }) : read(printed(tool));
  expect(found).toMatchObject({ tests: { passed: 1, failed: 1, skipped: 1 }, failures: [name], isDiagnosed: false });
  expect(places(found)).toEqual([`${place} failure`]);
});

const TSC = ['src/a.ts:1 failure', 'src/a.ts:2 failure', 'src/a.ts:3 failure'];
test.each([
  ['tsc', TSC],
  ['tsc-pretty', TSC],
  ['eslint', ['src/b.js:2 failure', 'src/b.js:1 warning']],
  ['biome', ['src/b.js:2 failure', 'src/b.js:3 failure', 'src/b.js:1 warning']],
  ['gcc', ['src/c.c:3 failure', 'src/c.c:2 warning']],
  ['go-build', ['calc/sum.go:4 failure']],
  ['cargo-build', ['src/lib.rs:2 failure']],
  ['ruff', ['src/d.py:1 failure']],
  ['mypy', ['src/d.py:5 failure']],
])('%s gives its lines, and names that outlast them', (tool, expected) => {
  const found = read(printed(tool));
  expect(places(found)).toEqual(expected);
  expect(found.isDiagnosed).toBe(true);
  expect(new Set(found.failures).size).toBe(expected.filter((place) => place.endsWith('failure')).length);
  expect(read(printed(tool).replace(/(?<=[:(]|^ {2})\d(?=[:,])/gm, '77')).failures).toEqual(found.failures);
});

test('failures are absent unless all could be read', () => {
  const vitest = printed('vitest');
  for (const log of [
    'Segmentation fault',
    'src/c.c:2:7: warning: unused variable',
    vitest.slice(0, vitest.indexOf(' Test Files')),
    vitest.replace('Tests  1 failed', 'Tests  2 failed'),
    `${vitest}     Errors  1 error`,
    `${printed('tsc')}[9000 bytes of output left out]`,
    `${printed('go-test')}panic: boom`,
  ]) {
    expect(read(log).failures).toBeUndefined();
  }
  expect(read(vitest, { outcome: 'timed_out' }).failures).toBeUndefined();
  expect(read('', { xml: [printed('vitest-junit').slice(0, -30)] }).failures).toBeUndefined();
});

test('a path from a subfolder is found if only one file can be meant', () => {
  expect(places(read(printed('mypy'), { files: ['api/src/d.py'] }))).toEqual(['api/src/d.py:5 failure']);
  expect(places(read(printed('mypy'), { files: ['api/src/d.py', 'web/src/d.py'] }))).toEqual([]);
});

test('a report expands no entity, and a secret that it encodes is redacted', () => {
  const report = (message) =>
    `<testsuite><testcase name="t" file="src/a.ts"><failure message="${message}"/></testcase></testsuite>`;
  const entity = read('', { xml: [`<!DOCTYPE x [<!ENTITY a "expanded">]>${report('&a;')}`] });
  expect(entity).toEqual({ isDiagnosed: false });
  const secret = read('', { xml: [report('s&#101;cret')], redact: (text) => text.replace('secret', '***') });
  expect(secret.annotations[0].message).toBe('***');
});

test('long and repetitive output is read to its end', () => {
  const noise = [' ', 'a', 'a:', '_ ', '1 a, ', '/', ' ('].map((unit) => `${unit.repeat(2000)}\n`.repeat(40)).join('');
  const found = read(`1..1\n${noise}${'src/a.ts:1:1: error: no\n'.repeat(20_000)}src/b.js:2:1: error: last`);
  expect(found).toMatchObject({ isDiagnosed: true, annotations: [{ path: 'src/a.ts' }] });
  expect(found.failures).toBeUndefined();
});

test('only plain, new files of the copy are taken for reports', async () => {
  const top = mkdtempSync(join(tmpdir(), 'reports-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const dir = join(top, 'copy');
  mkdirSync(join(dir, 'out'), { recursive: true });
  writeFileSync(join(top, 'outside.xml'), 'outside');
  writeFileSync(join(dir, 'out/report.xml'), 'inside');
  symlinkSync(join(top, 'outside.xml'), join(dir, 'link.xml'));
  symlinkSync(top, join(dir, 'up'));
  execFileSync('mkfifo', [join(dir, 'pipe.xml')]);

  for (const glob of ['**/*.xml', './out/*.xml'])
    expect((await readReportFiles(dir, glob, 0)).texts).toEqual(['inside']);
  for (const glob of ['up/*.xml', '../*.xml']) expect((await readReportFiles(dir, glob, 0)).texts).toEqual([]);
  expect((await readReportFiles(dir, '**/*.xml', Infinity)).texts).toEqual([]);
  writeFileSync(join(dir, 'out/report.xml'), Buffer.alloc(21 * 2 ** 20));
  expect(await readReportFiles(dir, '**/*.xml', 0)).toEqual({ texts: [], isWhole: false });
});

test('check runs show counts and flakiness, and name what was skipped', () => {
  const ran = { run: 'x', seconds: 2, output: '', outcome: 'passed' };
  const views = checkRunViews(
    [
      { ...ran, name: 'test', flaky: true, tests: { passed: 4, failed: 0, skipped: 1 } },
      { ...ran, name: 'web', outcome: 'skipped' },
      { ...ran, name: 'lint', reused: true },
      { ...ran, name: 'browser', screenshots: ['page.jpg'] },
    ],
    7,
  );
  expect(views.map(({ title, screenshotsIn }) => [title, screenshotsIn])).toEqual([
    ['Passed in 2 s (flaky): 4 passed, 1 skipped', null],
    ['Passed on this tree before', null],
    ['Passed in 2 s', 7],
  ]);
  expect(views[0].summary).toContain('touches none of their paths: `web`');
});

test.each(['mocha', 'unittest'])('the tests that %s ran are counted', (name) => {
  const { tests, failures } = read(printed(name));
  expect([tests, failures]).toEqual([{ passed: 1, failed: 1, skipped: 1 }, undefined]);
});
