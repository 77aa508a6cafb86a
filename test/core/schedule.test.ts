import { expect, test } from 'vitest';
import { tasksToStart } from '../../src/core/decide/schedule.ts';

const task = (id, more = {}) => ({ id, status: 'waiting', needs: [], files: [], ...more });
const started = (tasks, slots = 4, pattern = 'fan-out') => tasksToStart(tasks, pattern, slots).map(({ id }) => id);

test('the longest remaining path goes first', () => {
  expect(started([task('A'), task('B'), task('C', { needs: ['B'] })], 1)).toEqual(['B']);
});

test('a task starts as soon as what it needs has landed, whatever else still runs', () => {
  const tasks = [
    task('A', { status: 'done' }),
    task('B', { status: 'running' }),
    task('C', { needs: ['A'] }),
    task('D', { needs: ['B'] }),
  ];
  expect(started(tasks)).toEqual(['C']);
});

test.each([
  ['src/a.ts', './src/a.ts', false],
  ['src/', 'src/a.ts', false],
  ['src/**/*.ts', 'src/deep/a.ts', false],
  ['src/*.ts', 'src/**', false],
  ['**/*.yml', '.github/x.yml', false],
  ['src/a.ts', 'src/a.tsx', true],
  ['src/*.ts', 'src/a.css', true],
  ['src/*.ts', 'test/*.ts', true],
  ['app/[id]/page.tsx', 'app/[slug]/page.tsx', true],
])('%s beside %s: %s', (one, other, together) => {
  expect(started([task('A', { files: [one] }), task('B', { files: [other] })])).toEqual(together ? ['A', 'B'] : ['A']);
});

test('a pipeline runs one task at a time, and stops at the first that fails', () => {
  expect(started([task('A', { status: 'done' }), task('B'), task('C')], 4, 'pipeline')).toEqual(['B']);
  expect(started([task('A', { status: 'escalated' }), task('B')], 4, 'pipeline')).toEqual([]);
});

test('the closing round waits for every other task', () => {
  const closing = task('finish', { closing: true });
  expect(started([task('A', { status: 'running' }), closing])).toEqual([]);
  expect(started([task('A', { status: 'done' }), closing])).toEqual(['finish']);
});
