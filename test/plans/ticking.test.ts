import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ISSUE_PATH, mergeTicks, readChecklist, tickGroups } from '../../src/plans/index.ts';
import { fixture, members, read } from './kit.ts';

const ids = (file) => file.groups.map(({ id }) => id);

function tickedLines(source, groupIds) {
  const before = source.text.split('\n');
  const after = tickGroups(source, groupIds).split('\n');
  return after.flatMap((line, index) => (line === before[index] ? [] : [index + 1]));
}

test("ticks a group's boxes, but not a person's or those left out", () => {
  expect(tickedLines(fixture('speckit.md'), ['US1', 'US3'])).toEqual([28, 29, 33, 34, 42]);
  expect(tickedLines(fixture('superpowers.md'), ['T2'])).toEqual([17, 18, 28, 36, 40]);
  expect(tickedLines(fixture('contract.md'), ['T1', 'T2a', 'T9'])).toEqual([21, 22]);
  expect(tickedLines(fixture('workers.json'), ['api_docs'])).toEqual([]);
});

test('ticks a parent only when all its children are', () => {
  expect(tickedLines(fixture('kiro.md'), ['T1'])).toEqual([3, 7]);
  expect(tickedLines(fixture('kiro.md'), ['T2'])).toEqual([12, 18]);
});

test.each(['speckit.md', 'kiro.md', 'openspec.md', 'superpowers.md', 'checklist.md', 'contract-single.md'])(
  'a ticked %s has the same groups, and none runs again',
  (path) => {
    const before = read(path);
    const after = read({ path, text: tickGroups(fixture(path), ids(before)) });
    expect([ids(after), members(after)]).toEqual([ids(before), members(before)]);
    expect(after.groups.filter(({ done }) => !done)).toEqual([]);
  },
);

test("a box that waits only for a person's step stays unticked, and does not run again", () => {
  const source = { path: 'a.md', text: '- [ ] Add a bell\n  - [ ] Wire it\n  - [ ] Manually test it\n' };
  const text = tickGroups(source, ids(read(source)));
  expect(text).toBe(source.text.replace('[ ] Wire', '[x] Wire'));
  expect(read({ ...source, text }).groups).toMatchObject([{ done: true, forPerson: [{ line: 3 }] }]);
});

test("finds an issue's box after others were added above it", () => {
  const { text } = fixture('issue.md');
  const [, second] = ids(readChecklist(text));
  const edited = text.replace('- [ ] Add a', '- [ ] Link to it from the header\n- [ ] Add a');
  expect(tickGroups({ path: ISSUE_PATH, text: edited }, [second])).toBe(
    edited.replace('[ ] Link to it from the footer', '[x] Link to it from the footer'),
  );
});

const SHAPES = {
  checklist: (_, box) => box(''),
  speckit: (n, box) => `## Phase ${n}\n\n${box(`T00${n} `)}`,
  kiro: (n, box) => box(`${n}. `),
  openspec: (n, box) => `## ${n}. Part\n\n${box(`${n}.1 `)}`,
  superpowers: (n, box) => `### Task ${n}: Part\n\n${box('')}`,
};
const entry = fc.record({
  bullet: fc.constantFrom('- ', '* ', '+\t', '1. ', '-   '),
  mark: fc.constantFrom(' ', '-', '~', 'x', 'X'),
  title: fc.constantFrom('Add tea', 'Add 茶 🍵', 'Add `[ ]` to é'),
  noise: fc.constantFrom(
    '',
    '👩‍👧 naïve\t \n\n',
    '```\n- [ ] T009 x\n```\n\n',
    '<!--\n- [ ] 1. x\n-->\n\n',
    '\n'.repeat(260),
  ),
});

test('ticking a task changes only its box', async () => {
  const plans = fc.record({
    format: fc.constantFrom(...Object.keys(SHAPES)),
    entries: fc.array(entry, { minLength: 1, maxLength: 5 }),
    chosen: fc.nat(),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    start: fc.constantFrom('', '\uFEFF'),
  });
  const property = fc.property(plans, ({ format, entries, chosen, newline, start }) => {
    const target = chosen % entries.length;
    const write = (isTicked) => {
      const parts = entries.map(({ bullet, mark, title, noise }, index) => {
        const shown = isTicked && index === target && mark !== 'X' ? 'x' : mark;
        return `${noise}${SHAPES[format](index + 1, (id) => `${bullet}[${shown}] ${id}${title}`)}\n\n`;
      });
      return start + parts.join('').replaceAll('\n', newline);
    };
    const source = { path: 'plan.md', text: write(false) };
    const file = read(source);
    expect([file.format, file.groups.length]).toEqual([format, entries.length]);
    expect(tickGroups(source, [file.groups[target].id])).toBe(write(true));
  });
  await fc.assert(property, { seed: 4, numRuns: 120 });
});

test.each([
  ['a box is added', '- [ ] A\n', '- [x] A\n', '- [ ] B\n- [ ] A\n', '- [ ] B\n- [x] A\n'],
  ['a twin is added', '- [ ] A\n', '- [x] A\n', '- [ ] A\n- [ ] A\n', '- [x] A\n- [ ] A\n'],
  ['the ticked box is deleted', '- [ ] A\n- [ ] B\n', '- [x] A\n- [ ] B\n', '- [ ] B\n', '- [ ] B\n'],
  ['the branch did more than tick', '- [ ] A\n', '- [x] A\n\nA note.\n', '- [ ] A\n- [ ] B\n', null],
  [
    'what was ticked gains a step',
    '- [ ] Write a\n  - [ ] Write b\n',
    '- [x] Write a\n  - [x] Write b\n',
    '- [ ] Write a\n  - [ ] Write b\n  - [ ] Write c\n',
    null,
  ],
])('a conflict over ticks, where %s', (_, fork, head, base, settled) => {
  expect(mergeTicks('TODO.md', { fork, head, base, merged: null }, [])).toBe(settled);
});
