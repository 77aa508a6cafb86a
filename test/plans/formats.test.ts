import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planSchema } from '../../src/core/job/plan.ts';
import { readChecklist, readPlanFile, toPlan } from '../../src/plans/index.ts';
import { fixture, members, order, read, written } from './kit.ts';

describe('spec-kit', () => {
  const file = read('speckit.md');

  test('reads each box with its tags, paths and stated dependencies', () => {
    expect(file).toMatchObject({ format: 'speckit', title: 'Library loans' });
    expect(file.tasks[1]).toMatchObject({ id: 'T002', parallel: true, files: ['src/loans/loan.ts'], line: 17 });
    expect(file.tasks[2].needs).toEqual(['T002']);
    expect(file.tasks[5]).toMatchObject({ id: 'T006', story: 'US1', needs: ['T004'] });
    expect(file.uncounted).toMatchObject([{ line: 58, why: 'it has no id such as T001' }]);
    expect(file.contract).toContain('Dates are kept in UTC.');
    expect(file.contract).not.toContain('Implement borrowing');
  });

  test('runs stories side by side, except as the file says', () => {
    expect(order(file)).toEqual(['Phase2', 'US1 < Phase2', 'US2 < Phase2', 'US3 < Phase2 US1', 'Phase6 < US2 US3']);
    expect(order(read('traps/drawn-order.md'))).toEqual(['US1', 'US2 < US1']);
  });

  test("a table's column of parallel stories is no dependency", () => {
    const stories = [1, 2, 3].map((n) => `## User Story ${n}\n- [ ] T00${n} Add it\n`).join('');
    const table = '| Story | Parallel with | Depends on |\n|-|-|-|\n| US2 | US1 | - |\n| US3 | US2 | US1 |';
    expect(order(written(`${stories}## Dependencies\n${table}`))).toEqual(['US1', 'US2', 'US3 < US1']);
  });

  test('makes criteria of checks, and lists what is for a person', () => {
    const { plan, forPerson } = toPlan(file, []);
    expect(plan.tasks[1].description).toMatch(/A member takes a book home[\s\S]*T004[\s\S]*T005[\s\S]*T006/);
    expect(plan.tasks[1].acceptance.slice(1)).toEqual([
      'T007 [US1] Run `npm test` and confirm that it passes',
      'Borrowing a book lowers the copies on the shelf by one.',
    ]);
    expect(forPerson.map(({ line }) => line)).toEqual([43, 48]);
  });

  test('lands a phase of failing tests with the code that passes them', () => {
    expect(members(read('traps/tests-first-phase.md'))).toEqual(['T001', 'T002 T003 T004 T005', 'T006']);
  });

  test('counts repeated ids, and takes a need to mean the nearest', () => {
    const repeats = read('traps/repeated-ids.md');
    expect(members(repeats)).toEqual(['T001 T002', 'T001_2 T002_2']);
    expect(repeats.tasks[3].needs).toEqual(['T001_2']);
    expect(order(repeats)).toEqual(['Phase1', 'Phase1_2 < Phase1']);
  });

  test('joins phases that need each other', () => {
    const text =
      '## Phase 1\n- [ ] T1 Add a\n- [ ] T2 Add b (depends on T3)\n## Phase 2\n- [ ] T3 Add c (depends on T1)';
    expect(order(written(text))).toHaveLength(1);
  });

  test('gives no agent a phase in which only a check is left', () => {
    const { plan, forPerson } = toPlan(written('## Phase 1\n- [x] T1 Add a\n- [ ] T2 Run the tests'), []);
    expect(plan.tasks).toEqual([]);
    expect(forPerson).toMatchObject([{ text: 'T2 Run the tests' }]);
  });
});

test('Kiro: leaves are tasks, parents are groups, and optional boxes are left out', () => {
  const file = read('kiro.md');
  expect(file.format).toBe('kiro');
  expect(members(file)).toEqual(['1.1 1.2', '2.1 2.2 3 4', '5']);
  expect(order(file)).toEqual(['T1', 'T2 < T1', 'T5 < T2']);
  expect(file.tasks[1]).toMatchObject({ done: false, inProgress: true, requirements: ['1.2', '4.1'] });
  expect(file.groups[0].description).toMatch(/Heights are in centimetres[\s\S]*Compare with the time/);
  expect(file.groups[1].leftOut.map(({ line }) => line)).toEqual([14, 16]);
  expect(file.groups[1].acceptance).toContain('4. Checkpoint - Ensure all tests pass');
  expect(members(read('traps/bug-fix.md'))).toEqual(['1 2', '3']);
});

test('no-break spaces read as spaces', () => {
  expect(written(fixture('kiro.md').text.replaceAll(' ', '\u00A0')).tasks).toEqual(read('kiro.md').tasks);
});

test('a number with no dot is an id only in sequence', () => {
  expect(members(written('- [ ] 1 Sow\n- [ ] 1.1 Dig\n- [ ] 2 Reap'))).toEqual(['1.1', '2']);
  expect(written('- [ ] 3 new icons\n- [ ] 404 page').format).toBe('checklist');
});

test('OpenSpec: every numbered box is a task, and sections are groups', () => {
  const file = read('openspec.md');
  expect(file.format).toBe('openspec');
  expect(members(file)).toEqual(['1.1 2.1 2.1.1 2.1.2', '3.1 4.1', '5.1']);
  expect(order(file)).toEqual(['T1', 'T3 < T1']);
  expect(file.groups[0]).toMatchObject({ title: 'Round once', files: ['test/round.test.ts', 'src/total.ts'] });
  const unnumbered = written('## Core\n- [ ] Add a\n- [ ] Add b\n## Docs\n- [ ] Add c', 'openspec/changes/x/tasks.md');
  expect(unnumbered.groups.map(({ taskIds }) => taskIds.length)).toEqual([2, 1]);
});

test('superpowers: each Task heading is a task', () => {
  const file = read('superpowers.md');
  expect(file.tasks.map(({ done }) => done)).toEqual([true, false, false, false]);
  expect(members(file)).toEqual(['T1', 'T2 T3 T4']);
  expect(file.groups[1].files).toEqual(['tests/test_search.py', 'src/search.py', 'Makefile']);
  expect(file.groups[1].forPerson).toMatchObject([{ line: 35 }]);
  expect(file.uncounted.map(({ line }) => line)).toEqual([31, 32, 44]);
  expect(members(read('traps/nested-fences.md'))).toEqual(['T1', 'T2', 'T3']);
});

test('contract plan: suffixed ids, files, criteria and the contract', () => {
  const file = read('contract.md');
  expect(file.format).toBe('forge');
  expect(order(file)).toEqual(['T1', 'T2a < T1', 'T2_audit < T1', 'T3 < T2a T2_audit']);
  expect(file.tasks[0]).toMatchObject({ title: 'Issue codes', files: ['src/codes.ts', 'src/random.ts'] });
  expect(file.groups[0].acceptance.slice(1)).toEqual(['`npm test -- codes` passes']);
  expect(file.groups[1].acceptance.slice(1)).toEqual(['A right code opens the door', 'A used code does not']);
  expect(file.contract).toMatch(/^- \[ \] A code opens one locker, once[\s\S]*controller is slow/);
  expect(order(written(`Pattern: fan-out\n\n${fixture('contract.md').text}`))).toEqual([
    'T1',
    'T2a',
    'T2_audit < T1',
    'T3',
  ]);
  expect(read('contract-single.md')).toMatchObject({
    pattern: 'tdd',
    tasks: [{ id: 'T1', title: 'Shorten the timeout', files: ['src/client.ts'] }],
  });
});

test('workflow file: one task, with its criteria and address', () => {
  const file = read('workflow.md');
  expect(file).toMatchObject({ format: 'specswarm', testUrl: 'http://localhost:5173/hours' });
  expect(file.groups).toMatchObject([{ title: 'Show opening hours', files: ['app/routes/home.tsx'] }]);
  expect(file.groups[0].acceptance.slice(1)).toEqual(['The home page lists seven days.', 'No console errors']);
});

test('workers JSON: side by side, with the paths to seed', () => {
  const file = read('workers.json');
  expect(order(file)).toEqual(['api_docs', 'API_docs_2']);
  expect(file.tasks.map(({ line }) => line)).toEqual([5, 6]);
  expect(file.seedPaths).toEqual(['notes/style.md', 'notes/images.txt']);
  const text = '{ "seedPaths": ["../secret"], "workers": [{ "task": "Tidy" }] }';
  expect(readPlanFile({ path: 'a.json', text }).problem).toContain('inside the repository');
});

test('checklist: top-level boxes in order, with steps and issues', () => {
  const file = read('checklist.md');
  const { plan, forPerson } = toPlan(file, []);
  expect(plan.tasks.map(({ title }) => title)).toEqual(['Add a map of the plots', '#12', 'Verify webhook signatures']);
  expect(plan.tasks.map(({ needs }) => needs)).toEqual([[], [plan.tasks[0].id], [plan.tasks[1].id]]);
  expect(plan.tasks[0].description).toContain('Number the plots');
  expect(plan.tasks[0].acceptance).toContain('Verify that the map works on a phone');
  expect(file.groups[2].issue).toEqual({ number: 12 });
  expect(forPerson).toMatchObject([{ text: 'Get approval from the committee' }]);
  expect(written('Do these in any order:\n- [ ] Sow\n- [ ] Weed').groups.map(({ needs }) => needs)).toEqual([[], []]);
});

test('what only looks like a box is listed with the reason', () => {
  const file = read('traps/not-boxes.md');
  expect(file.tasks.map(({ title }) => title)).toEqual(['Keep the `<!-- end -->` marker']);
  expect(file.uncounted.map(({ line, why }) => `${line} ${why.split(';')[0]}`)).toEqual([
    '6 it is in a code block',
    '10 it is in a comment',
    '13 it is in a quotation',
    '15 markdown does not read it as a box',
  ]);
});

test("an issue's template, criteria and hidden words are not its plan", () => {
  const { text } = fixture('issue.md');
  const file = readChecklist(text);
  expect(file.tasks.map(({ issue }) => issue)).toEqual([undefined, undefined, { repository: 'owner/repo', number: 4 }]);
  expect(file.uncounted).toHaveLength(3);
  expect(JSON.stringify(file)).not.toContain('secrets');
  expect(JSON.stringify(readChecklist('- [ ] Tidy \\` <!-- secrets --> `'))).not.toContain('secrets');
  expect(readChecklist(text.replace(/- \[ \] (Add|Link|Translate).*\n/g, ''))).toBeNull();
  expect(readChecklist('It crashes.')).toBeNull();
  for (const caption of [
    '### Affected packages',
    "## I'm submitting a...",
    '### Steps to reproduce',
    'This is done when:',
  ]) {
    expect(readChecklist(`It crashes.\n\n${caption}\n\n- [x] core\n- [ ] cli\n`), caption).toBeNull();
  }
  expect(readChecklist('## Related\n\n- [ ] #12\n\n## Our tasks\n\n- [ ] Add it\n').tasks).toHaveLength(2);
});

test.each([
  ['tasks-level.md', 5, 'Write "### Tasks"'],
  ['task-level.md', 7, 'Write "#### T1"'],
  ['no-tasks.md', 5, 'Add "#### T1 Title"'],
  ['near-miss.md', 9, 'Write it as "#### T1 Title"'],
  ['no-tasks-heading.md', 5, 'not under "### Tasks"'],
  ['no-contract.md', 3, 'no "## Contract"'],
  ['cycle.md', 7, 'T1 needs T2 needs T1. Remove one link'],
  ['unknown-need.md', 7, 'T7, which is not a task'],
  ['two-workflows.md', 7, 'a file of its own'],
  ['no-task.json', 4, 'workers[1].task'],
])('%s is refused at line %i', (name, line, fix) => {
  const { problem } = readPlanFile(fixture(`malformed/${name}`));
  expect(problem).toContain(`malformed/${name}:${line}: `);
  expect(problem).toContain(fix);
});

// Other people's files, which stay outside this repository.
const samples = process.env.ORCHESTRATE_PLAN_SAMPLES ?? join(import.meta.dirname, '../../../shared/plans');

test.skipIf(!existsSync(samples))('real plans read as their index says', () => {
  for (const entry of JSON.parse(readFileSync(join(samples, 'index.json'), 'utf8'))) {
    const file = read({ path: entry.file, text: readFileSync(join(samples, entry.file), 'utf8') });
    expect(entry).toMatchObject({
      file: file.path,
      format: file.format,
      tasks: file.tasks.length,
      done: file.tasks.filter(({ done }) => done).length,
      firstTitle: file.tasks[0].title,
      lastTitle: file.tasks.at(-1).title,
    });
    for (const task of toPlan(file, []).plan.tasks) planSchema.shape.tasks.element.parse(task);
  }
});
