import { expect, test } from 'vitest';
import { readDiff } from '../../src/worker/git/diff.ts';
import { Git } from '../../src/worker/git/git.ts';
import { toHandoff } from '../../src/worker/handoffs.ts';
import { JUDGE_FORM } from '../../src/worker/reports.ts';
import { BRANCH, project } from './kit.ts';

const read = (text) => JUDGE_FORM.schema.safeParse(JUDGE_FORM.asText.read(text)).data;

test.each([
  ['Verdict: approve', 'approve'],
  ['Fine.\r\n**Verdict:** APPROVE.\r\n\r\n', 'approve'],
  ['**verdict: changes**', 'changes'],
  ['Verdict: approve\nOn second thoughts, no.', undefined],
  ['Verdict: approve, if it is mended', undefined],
  ['', undefined],
])('the printed review %j gives the verdict %s', (text, verdict) => {
  expect(read(text)?.verdict).toBe(verdict);
});

test('printed findings stand at their lines, and block only with the verdict changes', () => {
  expect(read('It shouts.\r\n- `src/a.js:12`: Upper case.\r\nVerdict: changes').findings).toEqual([
    { blocking: true, path: 'src/a.js', line: 12, text: 'Upper case.' },
    { blocking: true, text: 'It shouts.' },
  ]);
  expect(read('Fine.\na.js:1:4: Long.\nVerdict: approve').findings).toMatchObject([{ blocking: false, line: 1 }]);
  expect(read('Verdict: changes').findings).toMatchObject([{ blocking: true }]);
});

test('a long report is cut to fit a handoff', () => {
  const report = { summary: 'x'.repeat(9000), evidence: Array(30).fill('y'.repeat(700)) };
  const { context, evidence } = toHandoff(report, { from: 'worker', agent: 'default' }, []);
  expect(context).toContain('[…]');
  expect(evidence).toHaveLength(12);
});

test('a diff gives each file its own lines, past links, binaries, renames and odd names', async () => {
  const numbers = '1\n2\n3\n4\n5\n6\n7\n8\n9\n';
  const repo = project({ a: 'x\n', moved: numbers, 'z é"': 'one\n' });
  const contents = { b: '\0', 'z é"': 'one\ndiff --git a b\n', new: numbers.replace('9\n', '') };
  const head = repo.commit(BRANCH, contents, 'git rm -q moved; ln -sf b a; git add a');
  const files = await readDiff(new Git(`${repo.origin}/.git`), repo.base, head);
  expect(files.map(({ path, oldPath, lines }) => [oldPath, path, [...lines]])).toEqual([
    ['a', 'a', [1]],
    ['b', 'b', []],
    ['moved', 'new', [8]],
    ['z é"', 'z é"', [2]],
  ]);
});
