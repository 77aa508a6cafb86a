import { expect, test } from 'vitest';
import { tenTasks } from '../../bench/schedule/figures.ts';
import { TIMES } from '../../bench/schedule/play.ts';
import { yardsticks } from '../../bench/schedule/yardsticks.ts';
import { bundleMb } from '../../bench/size.ts';
import { TARGETS } from '../../bench/targets.ts';
import { MINUTE, task } from '../sim/story.ts';

test('plans of ten tasks keep to their runner starts, and end near the bound', async () => {
  const { starts, overBound } = await tenTasks(9);

  expect(starts).toBeLessThanOrEqual(TARGETS.startsTenTasks.most);
  expect(overBound).toBeLessThanOrEqual(TARGETS.makespanOverBound.most);
});

test('the bound is the critical path, or else the work over the runners', () => {
  const inMinutes = (...rows) => {
    const tasks = rows.map(([id, , ...needs]) => task(id, { needs }));
    const ms = new Map(rows.map(([id, minutes]) => [id, minutes * MINUTE - TIMES.runnerStart - TIMES.checks]));
    return Object.entries(yardsticks({ tasks, ms }, 2)).map(([name, time]) => `${name} ${(time / MINUTE).toFixed(1)}`);
  };

  // The planner's job and the closing job take 8.7 minutes together.
  expect(inMinutes(['A', 3], ['B', 10], ['C', 9, 'A'])).toEqual([
    'bound 20.7',
    'orderAlone 20.7',
    'oneAtATime 30.7',
    'waveByWave 27.7',
  ]);
  expect(inMinutes(...[...'ABCDEFGH'].map((id) => [id, 10]))).toEqual([
    'bound 22.2',
    'orderAlone 28.7',
    'oneAtATime 88.7',
    'waveByWave 28.7',
  ]);
});

test('the bundle keeps to its size', () => {
  expect(bundleMb()).toBeLessThanOrEqual(TARGETS.bundleMb.most);
});
