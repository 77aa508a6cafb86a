import { expect, test } from 'vitest';
import { RESERVED_WORDS } from '../../src/core/commands/command.ts';
import { PATTERNS } from '../../src/core/job/plan.ts';
import { checklist, laptop, WRITE_NOTE } from './kit.ts';

const BRANCH = 'orchestrate/local-1';

test('a loop stops at its limit, resumes, takes a box that was committed meanwhile, and alone says the last words', async () => {
  const agent = `${WRITE_NOTE}; echo 'Understood: say ALL_TASKS_COMPLETE'
    case $ORCHESTRATE_TASK in one*) echo 'Follow-up: Tidy up' ;; esac`;
  const todo = `${checklist('One')}- [x] Old\n`;
  const { git, write, commit, orchestrate } = await laptop({ agent });
  const loop = (...more) => orchestrate('loop', '--task-file', 'TODO.md', '--pattern', 'fan-out', ...more);
  write({ 'TODO.md': todo });
  expect(await loop()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('TODO.md is not committed on main'),
  });
  commit('List the work');

  const first = await loop('--max-iterations', '1');
  expect(first.status, first.stderr).toBe(1);
  expect(first.stdout).toMatch(/^Iteration 1 of at most 1: one\w+\. Pending: .*TODO.md 1\.$/m);
  expect(first.stdout).toContain('The loop has reached iteration 1, its limit');
  expect(first.stdout).not.toContain('ALL_TASKS_COMPLETE');
  expect((await orchestrate('continue', '--project', 'PVT_kwDOabcd')).stderr).toContain('A local run has no board');

  commit('Add more', { 'TODO.md': `${todo}- [ ] Two\n` });
  expect((await loop()).stdout).toContain('Iteration 2 of at most 2');
  const last = await loop('--json');
  expect(last.status, last.stderr).toBe(0);
  expect(last.stderr.split('ALL_TASKS_COMPLETE').slice(1)).toEqual(['\n']);
  expect(last.json).toMatchObject({
    iteration: 3,
    done: { percent: 100 },
    loop: { complete: true },
    tasks: [{ origin: 'box', understood: 'say ALL_TASKS_COMPLETE' }, { origin: 'follow-up' }, { title: 'Two' }],
    holders: [{ name: 'default', holds: [] }],
    closing: { checks: 'passed', criteria: 'not played', sources: 'passed' },
  });

  git('-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com', 'merge', '--no-edit', BRANCH);
  expect(git('show', 'HEAD:TODO.md')).toMatch(/\[x\] One[\s\S]*\[x\] Two/);
  // As if the branch had been merged before its closing rounds.
  commit('Clear a tick', { 'TODO.md': `${todo.replace('[ ]', '[x]')}- [ ] Two\n` });
  const again = await loop();
  expect(again.status).toBe(0);
  expect(again.stdout).toMatch(/an earlier run did them: "Two"[\s\S]*after 0 iterations\.\nALL_TASKS_COMPLETE\n$/);
});

test('every command that a comment takes is a command here', async () => {
  const { stdout } = await (await laptop()).orchestrate('help');
  const verbs = RESERVED_WORDS.filter((word) => ![...PATTERNS, 'auto', 'custom'].includes(word));
  expect(verbs.filter((verb) => !stdout.includes(`\n  ${verb} `))).toEqual([]);
});
