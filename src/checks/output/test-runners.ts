import { addUp, blocks, type Counts, failedTest, type Problem, type TestReading, until } from './reading.ts';

type Reader = (lines: string[]) => TestReading;

/** One reading for each test runner that has spoken. Every pattern is anchored, so that no output makes it slow. */
export function readTestRunners(lines: string[]): TestReading[] {
  return [vitest, jest, nodeTest, tap, pytest, go, cargo, mocha, unittest, idle]
    .map((read) => read(lines))
    .filter(({ failed, counts }) => failed.length > 0 || counts);
}

const WORDS = new Map<string, keyof Counts>([
  ...['pass', 'passed', 'passing', 'xpassed'].map((word) => [word, 'passed'] as const),
  ...['fail', 'failed', 'failing', 'error', 'errors', 'cancelled'].map((word) => [word, 'failed'] as const),
  ...['skip', 'skipped', 'todo', 'pending', 'ignored', 'xfailed'].map((word) => [word, 'skipped'] as const),
]);

/** Adds up the lines that match, whose group reads like `1 failed, 2 passed` or `pass 2`. */
function tally(lines: string[], summary: RegExp): Counts | null {
  const parts = lines.flatMap((line) => summary.exec(line)?.[1]?.split(/[,;|]/) ?? []);
  return addUp(
    parts.flatMap((part) => {
      const key = WORDS.get(/[a-z]+/.exec(part)?.[0] ?? '');
      return key ? { passed: 0, failed: 0, skipped: 0, [key]: Number(/\d{1,9}/.exec(part)?.[0] ?? 0) } : [];
    }),
  );
}

const has = (lines: string[], pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
const count = (lines: string[], pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;

function reading(failed: Problem[], counts: Counts | null, hasOtherTrouble = false): TestReading {
  return { failed, counts, isWhole: counts !== null && failed.length >= counts.failed && !hasOtherTrouble };
}

const vitest: Reader = (lines) =>
  reading(
    blocks(lines, /^ FAIL {2}(.+)/).map(({ head: [, name = ''], body }) =>
      failedTest(name, until(body, /^⎯/).join('\n')),
    ),
    tally(lines, /^ +Tests {2}(\d.*)/),
    has(lines, /^ +Errors {2}\d|^ERROR: Coverage/),
  );

const jest: Reader = (lines) => {
  const failed: Problem[] = [];
  let file = '';
  let isRepeat = false;
  for (const { head, body } of blocks(
    lines,
    /^(?:(?:FAIL|PASS) (\S+)| {2}● (.+)|Summary of all failing|Test Suites:)/,
  )) {
    const [line, path, name] = head;
    file = path ?? file;
    if (!path && !name) isRepeat = line.startsWith('Summary');
    if (name && name !== 'Console' && !isRepeat) failed.push(failedTest(`${file} › ${name}`, body.join('\n')));
  }
  const counts = tally(lines, /^Tests: +(\d.*)/);
  return reading(counts ? failed : [], counts, has(lines, /^Jest: .*threshold/));
};

const nodeTest: Reader = (lines) =>
  reading(
    blocks(lines, /^test at ([^:]+):(\d+):\d+$/).map(({ head: [, path = '', line], body: [title = '', ...rest] }) => {
      const name = title.replace(/^✖ | \([\d.]+ms\)$/g, '');
      return failedTest(`${path} › ${name}`, rest.join('\n'), [{ path, line: Number(line) }]);
    }),
    tally(lines, /^ℹ (\w+ \d+)$/),
  );

const tap: Reader = (lines) => {
  if (!has(lines, /^TAP version|^1\.\.\d/)) return reading([], null);
  const points = blocks(lines, /^ *(not )?ok\b(?: \d+)?(?: -)?(.*)/).flatMap(({ head: [, not, text = ''], body }) => {
    if (has(body, /^ +(type: 'suite'|failureType: 'subtestsFailed')/) && !has(body, /^ +failureType: '(?!subtests)/))
      return [];
    const outcome = /# (skip|todo)/i.test(text) ? 'skipped' : not ? 'failed' : 'passed';
    return { outcome, name: (text.split(' # ')[0] ?? '').trim(), body: until(body, /^ +\.\.\.$/) };
  });
  const total = (wanted: string): number => points.filter(({ outcome }) => outcome === wanted).length;
  const planned = lines.reduce((sum, line) => sum + Number(/^1\.\.(\d+)/.exec(line)?.[1] ?? 0), 0);
  return reading(
    points.filter(({ outcome }) => outcome === 'failed').map(({ name, body }) => failedTest(name, body.join('\n'))),
    { passed: total('passed'), failed: total('failed'), skipped: total('skipped') },
    planned !== count(lines, /^(not )?ok\b/) || has(lines, /^ *Bail out!/),
  );
};

const pytest: Reader = (lines) => {
  const counts = tally(lines, /^(?:=+ )?(\d+ [a-z]+(?:, \d+ [a-z]+)*) in [\d.]+s/);
  if (!counts) return reading([], null);
  const sections = new Map(blocks(lines, /^_+ (.+) _+$/).map(({ head, body }) => [head[1], until(body, /^[=-]{3}/)]));
  const failed = blocks(lines, /^(?:FAILED|ERROR) ([^\s:]+\.py\b.*)/).map(({ head: [, text = ''] }) => {
    const [name = '', ...why] = text.split(' - ');
    return failedTest(name, sections.get(name.split('::').slice(1).join('.'))?.join('\n') ?? why.join(' - '));
  });
  return reading(failed, counts, has(lines, /^!!!|^FAIL Required test coverage/));
};

/** It counts tests only with `-v`, which also puts a test's messages above its verdict instead of below. */
const go: Reader = (lines) => {
  const failed: Problem[] = [];
  const above = new Map<string, string[]>();
  let unplaced: { test: string; said: string[] }[] = [];
  for (const { head, body } of blocks(lines, /^(?: *--- (\w+): (\S+)|=== \w+ +(\S+)|FAIL\t(\S+))/)) {
    const [, verdict, test = '', running, inPackage] = head;
    const said = until(body, /^\S/);
    if (running && said.length > 0) above.set(running, said);
    if (verdict === 'FAIL') unplaced.push({ test, said: said.length > 0 ? said : (above.get(test) ?? []) });
    if (!inPackage) continue;
    if (unplaced.length === 0 && !head.input.endsWith('[build failed]')) failed.push(failedTest(inPackage, head.input));
    for (const one of unplaced) failed.push(failedTest(`${inPackage} ${one.test}`, one.said.join('\n')));
    unplaced = [];
  }
  const [passed = 0, failures = 0, skipped = 0] = [/^ *--- PASS/, /^ *--- FAIL/, /^ *--- SKIP/].map((verdict) =>
    count(lines, verdict),
  );
  const counts = has(lines, /^=== RUN/) ? { passed, failed: failures, skipped } : null;
  return { failed, counts, isWhole: unplaced.length === 0 && !has(lines, /^(panic|fatal error): /) };
};

const cargo: Reader = (lines) =>
  reading(
    blocks(lines, /^---- (.+) stdout ----$/).map(({ head: [, name = ''], body }) =>
      failedTest(name.replace(/ \(line \d+\)$/, ''), until(body, /^(stack backtrace|failures):/).join('\n')),
    ),
    tally(lines, /^test result: \w+\. (.+)/),
    count(lines, /^running \d+ tests?$/) !== count(lines, /^test result: /),
  );

const mocha: Reader = (lines) =>
  reading(
    [],
    has(lines, /^ {2}\d+ passing \(/) ? tally(lines, /^ {2}(\d+ (?:passing|failing|pending))(?: \(|$)/) : null,
  );

const unittest: Reader = (lines) => {
  const counts = blocks(lines, /^Ran (\d{1,9}) tests? in /).map(({ head: [, ran], body }) => {
    const verdict = body.find((line) => /^(OK|FAILED)\b/.test(line)) ?? '';
    const of = (kind: string): number => Number(RegExp(`(?:\\(|, )${kind}=(\\d{1,9})`).exec(verdict)?.[1] ?? 0);
    const [failed, skipped] = [of('failures') + of('errors'), of('skipped') + of('expected failures')];
    return { passed: Math.max(0, Number(ran) - failed - skipped), failed, skipped };
  });
  return reading([], addUp(counts));
};

/** Go without `-v` is not counted, but says when it found nothing to run. */
const idle: Reader = (lines) => {
  const foundNone = has(lines, /^\? +\t\S+\t\[no test files\]$/) && !has(lines, /^(ok +|FAIL)\t/);
  return reading([], foundNone ? { passed: 0, failed: 0, skipped: 0 } : null);
};
