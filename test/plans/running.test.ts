import { expect, test } from 'vitest';
import { graphProblems, plannedTaskSchema } from '../../src/core/job/plan.ts';
import { documentsBeside, firstUnfinished, MAX_CONTRACT_LENGTH, readPlanFile, toPlan } from '../../src/plans/index.ts';
import { planReadingJson, planReadingText } from '../../src/views/plan-reading.ts';
import { fixture, order, read, repeated, written } from './kit.ts';

test('a finished task in a chain does not break the chain', () => {
  expect(order(written('- [ ] 1. Sow\n- [x] 2. Weed\n- [ ] 3. Reap'))).toEqual(['T1', 'T3 < T1']);
});

test('long documents share the contract, and a short one stays whole', () => {
  const documents = [
    { path: 'spec.md', text: '§'.repeat(90_000) },
    { path: 'plan.md', text: '¶'.repeat(200_000) },
    { path: 'research.md', text: 'Keep it small.' },
  ];
  const { contract } = toPlan(read('speckit.md'), documents).plan;
  expect(contract.length).toBeLessThanOrEqual(MAX_CONTRACT_LENGTH);
  for (const sign of ['§', '¶']) expect(contract.split(sign).length).toBeGreaterThan(29_000);
  expect(contract).toMatch(/Dates are kept[\s\S]*Read spec.md for[\s\S]*Read plan.md for[\s\S]*Keep it small/);
  expect(documentsBeside('specs/1/tasks.md')).toEqual(expect.arrayContaining(['specs/1/spec.md', 'specs/1/design.md']));
  expect(documentsBeside('specs/1/plan.md')).not.toContain('specs/1/plan.md');
});

test('an outsize group fits a task, and says where the rest is', () => {
  const stories = repeated(120, (n) => `## User Story ${n}\n- [ ] T${n} Add it\n`);
  const boxes = repeated(
    300,
    (n) => `- [ ] T${n}a Add src/${n}.ts ${'word '.repeat(200)}\n- [ ] T${n}b Run test ${n}\n`,
  );
  const { tasks } = toPlan(written(`${stories}## Phase 9: ${'long '.repeat(50)}\n${boxes}`), []).plan;
  for (const task of tasks) plannedTaskSchema.parse(task);
  expect(graphProblems(tasks)).toEqual([]);
  expect(tasks.at(-1).description).toContain('read plan.md from line 242');
  const awaited = new Set(tasks.flatMap(({ needs }) => needs));
  expect(awaited.size).toBe(120);
});

test('2,000 tasks are read, and what is past a limit is refused', () => {
  const boxes = (count) => repeated(count, (n) => `- [ ] Add ${n}\n`);
  const problemOf = (text) => readPlanFile({ path: 'a.md', text }).problem;
  expect(written(boxes(2000)).tasks.at(-1)).toMatchObject({ title: 'Add 2000', line: 2000 });
  expect(problemOf(boxes(2001))).toMatch(/^a.md:2001: .*2,000 tasks/);
  expect(problemOf('é'.repeat(1_100_000))).toContain('2 MB');
  expect(problemOf(boxes(30_001))).toContain('30,000 list items');
  expect(problemOf('\n'.repeat(100_001))).toContain('100,000 lines');
  expect(problemOf('> - '.repeat(100_000))).toContain('column 64');
  expect(problemOf(`- [ ] a\n\n~~~\n${'b\n'.repeat(6000)}`)).toMatch(/^a.md:3: .*5,000 lines/);
  expect(problemOf('-\0 \0')).toContain('UTF-8');
});

test('a long fence hides its boxes to the end', () => {
  expect(written(`- [ ] Sow\n\n~~~\n${'- [ ] No\n'.repeat(700)}~~~\n- [ ] Reap`).tasks).toHaveLength(2);
});

test('the first unfinished plan is found in natural order', () => {
  const plan = (name, text = fixture('contract.md').text) => ({ path: `.claude/plans/${name}.md`, text });
  const files = [plan('s10-c'), plan('s2-b'), plan('s1-a', '- [x] Sow')];
  const gate = (entries) => JSON.stringify(Object.entries(entries).map(([id, passed]) => ({ id, passed })));
  expect(firstUnfinished(files, null).path).toContain('s2-b');
  expect(firstUnfinished(files, gate({ 's2-T1': true, 's2-T2': false })).path).toContain('s2-b');
  expect(firstUnfinished(files, gate({ 's2-T1': true, 's20-T1': false })).path).toContain('s10-c');
  expect(firstUnfinished(files, gate({ s2: true, s10: true }))).toBeNull();
  expect(firstUnfinished([...files, plan('s1-z', 'Some thoughts.')], null).problem).toMatch(/s1-z.md:1: .*Contract/);
  expect(firstUnfinished(files, '{').problem).toContain('features.json');
});

test('the reading is shown for a terminal', () => {
  const text =
    '# Bells\u001b[2J\n- [x] 1. Cast\n- [ ] 2. Hang\u202e\n- [ ]* 3. Gild\n- [ ] 4. Manually test it\n- [ ] Ring';
  expect(planReadingText(written(text))).toBe(`Bells [2J
plan.md: kiro, 4 tasks (1 done) in 4 groups

T1: Cast (done)
  [x] 1 Cast

T2: Hang  (can start at once)
  [ ] 2 Hang 

T3: Gild (the rest is left out)
  [ ] 3 Gild

T4: Manually test it (the rest is for a person)
  [ ] 4 Manually test it

Order:
  1. T2
Pattern: pipeline, because the tasks are one chain

For a person:
  line 5: 4. Manually test it (only a person can do it)

Left out:
  line 4: 3. Gild (it is optional; remove its * to have it done)

Not counted:
  line 6: Ring (it has no number such as 2.1)
`);
});

test('the reading is shown as JSON', () => {
  const json = planReadingJson(read('speckit.md'));
  expect(json.tasks[0]).toMatchObject({ id: 'T001', done: true, needs: [], files: ['src/loans/index.ts'] });
  expect(json.groups.slice(0, 2)).toEqual([['T001'], ['T002', 'T003']]);
  expect(json.order).toEqual([['Phase2'], ['US1', 'US2'], ['US3'], ['Phase6']]);
  expect(json).toMatchObject({ format: 'speckit', pattern: { name: 'fan-out' } });
});
