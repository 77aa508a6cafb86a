import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classify, isSameFailure } from '../../src/core/retries/classify.ts';
import { afterFailure } from '../../src/core/retries/strategies.ts';

const SAMPLES = join(import.meta.dirname, '../../fixtures/failures');
const names = readdirSync(SAMPLES, { recursive: true }).filter((name) => name.endsWith('.txt'));
const failed = (detail) => ({ kind: 'checks', headline: 'The check `test` failed.', detail });
const sample = (name) =>
  failed(
    readFileSync(
      join(
        SAMPLES,
        names.find((one) => one.endsWith(`.${name}.txt`)),
      ),
      'utf8',
    ),
  );
const decide = (failure, more) => afterFailure(failure, { earlier: [], attemptsLeft: 2, changed: '', ...more });

test("each real tool's output gets the type in its file's name", () => {
  expect(names.length).toBeGreaterThan(60);
  const found = names.map((name) =>
    name.replace(/\w+(?=\.)/, classify(failed(readFileSync(join(SAMPLES, name), 'utf8')))),
  );
  expect(found).toEqual(names);
});

test('what the harness saw decides first, then the first check with a known cause', () => {
  const { detail } = sample('tsc-brace');
  expect(classify({ ...failed(detail), type: 'ui_issues' })).toBe('ui_issues');
  expect(classify({ ...failed(detail), kind: 'conflict' })).toBe('merge_conflict');
  expect(classify({ ...failed(detail), kind: 'no_change' })).toBe('no_change');
  expect(classify({ ...failed(detail), kind: 'proof' })).toBe('validation_failure');
  expect(classify({ ...failed(detail), headline: 'The check `test` timed out.' })).toBe('timeout');
  const parts = ['npm-no-script', 'tsc-brace', 'vitest-says-enoent'].map((name) => sample(name).detail.trimEnd());
  expect(classify(failed(parts.join('\n\n')))).toBe('syntax_error');
});

test('a failure is known again despite its times and folders, and no two samples are taken for one', () => {
  const first = sample('vitest-package');
  const later = failed(
    first.detail.replaceAll('/project', '/other/copy').replace(/\d+ms/, '1.2s').replace(':2:', ':14:'),
  );
  expect(isSameFailure(first, later)).toBe(true);
  expect(isSameFailure(failed('✖ ships\n360 !== 600'), failed('✖ ships\n300 !== 600'))).toBe(false);
  const all = names.map((name) => failed(readFileSync(join(SAMPLES, name), 'utf8')));
  expect(names.filter((_, index) => all.findIndex((other) => isSameFailure(other, all[index])) !== index)).toEqual([]);
});

test('only a cause outside the repository escalates at once, and one that the change names gets a retry first', () => {
  const atOnce = names.filter((name) => decide(failed(readFileSync(join(SAMPLES, name), 'utf8'))).isObstacle);
  expect(atOnce.map((name) => name.split('.')[1]).sort()).toEqual([
    'npm-401',
    'npm-no-system-program',
    'python-no-space',
  ]);

  const note = '\n[The sandbox may not reach cdn.example.com:443. To allow it, add it to `network:`.]';
  const refused = failed(`curl: (56) CONNECT tunnel failed, response 403${note}`);
  for (const [failure, changed, fix] of [
    [refused, 'fetch("https://cdn.example.com/a")', '`network:`'],
    [sample('npm-401'), '"private-kit": "1.0.0"', '`registries:`'],
    [sample('npm-no-system-program'), 'psql -f seed.sql', '`psql`'],
  ]) {
    const escalated = { next: 'escalate', reason: expect.stringContaining(fix) };
    expect(decide(failure)).toMatchObject(escalated);
    expect(decide(failure, { changed }).next).toBe('retry');
    expect(decide(failure, { changed, earlier: [{ failure }] })).toMatchObject(escalated);
  }
  for (const name of ['npm-no-script', 'vitest-says-enoent']) {
    expect(decide(failed(sample(name).detail + note)).next).toBe('retry');
  }
});
