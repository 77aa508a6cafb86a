import { expect, test } from 'vitest';
import { REPRODUCTION_FORM, WRITER_FORM } from '../../src/worker/reports.ts';
import { APPROVES, check, failures, paths, project } from './kit.ts';

test('a writer and then a fixer ask, lose no work and no attempt, and go on after each answer', async () => {
  const repo = project({});
  const fields = { steps: [['worker'], ['code-reviewer']], checks: [check('test', 'ls a b c d')], attemptsLeft: 2 };
  const first = await repo.task(fields, [
    'echo "Understood: Greet them."; touch a; echo "Question: In which Language?"',
  ]);
  const conclusion = { kind: 'question', text: 'In which Language?' };
  expect(first).toMatchObject({ conclusion, understood: 'Greet them.', attempts: [], passed: false });
  expect(paths(first.work.changes)).toEqual(['a']);

  const guidance = ['In English.'];
  const second = await repo.resume(first, { guidance }, ['touch b', 'touch c; echo "Secret: NPM_TOKEN, to install"']);
  expect(second.roles).toEqual(['worker', 'debugger']);
  expect(second.assignments[0].prompt).toContain('In English.');
  expect(second.assignments[0].onFirstWords).toBeUndefined();
  expect(second.conclusion).toEqual({ kind: 'secret', text: 'NPM_TOKEN, to install' });
  expect(failures(second)).toEqual(['checks']);

  const third = await repo.resume(second, { guidance: [...guidance, 'It is set.'] }, ['touch d', APPROVES]);
  expect(third).toMatchObject({ passed: true, roles: ['debugger', 'code-reviewer'], conclusion: null });
  expect(third.assignments[0].prompt).toContain('The last attempt failed.');
  expect(third.assignments[1].prompt).toMatch(/Hold this against the task.*Greet them\./s);

  const sentBack = await repo.resume(third, { guidance: [...third.given.guidance, 'Shout.'] }, ['true', APPROVES]);
  expect(sentBack).toMatchObject({ passed: true, roles: ['debugger', 'code-reviewer'] });
});

test('a chosen agent writes in every domain, and its first words and three follow-ups are kept', async () => {
  const command = { engine: 'command', run: 'true' };
  const domain = { name: 'web', paths: ['web*'], agent: 'frontend', notes: 'Use tabs.', sensitive: true };
  const followUps = ['One', 'one', ' ', 'x'.repeat(200), 'Three', 'Four'].map((title) => ({ title }));
  const turn = {
    script: 'touch web',
    meanwhile: ({ onFirstWords }) => onFirstWords('Said first.'),
    report: { summary: 'Done.', understood: 'Said last.', followUps },
  };
  const repo = project({});
  const fields = { agents: { frontend: command, mine: command }, domains: [domain], agent: 'mine' };
  const task = { id: 'T1', title: 'Greet', description: '', files: ['web'], acceptance: [], needs: [] };
  const result = await repo.task({ ...fields, task }, [turn, APPROVES, APPROVES]);
  expect(result.handoffs.map(({ agent }) => agent)).toEqual(['mine', 'default', 'default']);
  expect(result.assignments[0].prompt).toContain('Use tabs.');
  expect(result.understood).toBe('Said first.');
  expect(result.followUps.map(({ title }) => title.slice(0, 5))).toEqual(['One', 'xxxxx', 'Three']);
  expect(await repo.task({ agent: 'gone' })).toMatchObject({ costUsd: 0, stop: { reason: 'blocked' } });
});

test('printed remarks leave the summary, and only a last line asks', () => {
  expect(WRITER_FORM.asText.read('Question: why?\nBecause.\r\n- **Follow-up:** Add docs\n')).toEqual({
    summary: 'Question: why?\nBecause.',
    followUps: [{ title: 'Add docs' }],
  });
  expect(REPRODUCTION_FORM.asText.read('Which?\nOutcome: question')).toMatchObject({ outcome: 'question' });
  const problems = (text) => WRITER_FORM.problems(WRITER_FORM.asText.read(`Secret: ${text}`)).length;
  expect(['API_KEY', 'API_KEY=abc', 'sk-abc'].map(problems)).toEqual([0, 1, 1]);
});
