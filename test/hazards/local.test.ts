import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checklist, laptop, standing, WRITE_NOTE } from '../local/kit.ts';

const BRANCH = 'orchestrate/local-1';

test('a question, another agent, a review and stuck closing rounds each wait for their command', async () => {
  const agent = `case $ORCHESTRATE_ROLE:$ORCHESTRATE_TASK in
    code-reviewer:finish) echo 'Hm.' ;;
    code-reviewer:*) echo 'Verdict: approve' ;;
    *) echo 'Question: Which colour?' ;;
  esac`;
  const { git, orchestrate } = await laptop({
    agent,
    config: `  other: { engine: command, run: echo blue > notes/colour.txt }\nland: review\nrounds: 1`,
  });
  const says = async (status, text, ...args) => {
    const done = await orchestrate(...args);
    expect({ status: done.status, text: done.stdout + done.stderr }).toEqual({
      status,
      text: expect.stringContaining(text),
    });
  };

  await says(1, 'Which colour? Type: orchestrate answer T1', 'run', 'Pick a colour', '--flow', 'worker,code-reviewer');
  await says(0, '`orchestrate assign <task> careful`', 'register', 'careful', '--engine', 'claude-code');
  await says(2, 'only an agent can be given a task: careful, default, other', 'assign', 'T1', '@colleague');
  await says(1, 'T1 waits for a review. Type: orchestrate approve T1', 'assign', 'T1', 'other');
  await says(0, 'T1 (held)', 'status', '--agent', 'other');
  await says(1, 'orchestrate retry "<guidance>", or: orchestrate approve', 'approve');
  await says(0, 'code-reviewer gave no verdict', 'report');
  await says(0, 'Run 1: complete · 1 of 1 task', 'approve');
  expect(git('show', `${BRANCH}:notes/colour.txt`)).toBe('blue');
});

test('a local run counts as merged once its branch is, and a damaged one is passed over', async () => {
  const { orchestrate, git, commit, write, read } = await laptop({ agent: WRITE_NOTE });
  const metrics = async (...args) => (await orchestrate('metrics', '--json', ...args)).json;
  const { branch } = (await orchestrate('run', 'write a note', '--json')).json;
  write({ '.git/orchestrate/runs/2/run.json': '{' });

  const { stdout, stderr } = await orchestrate('metrics');
  expect(stdout).toContain('Figures over 1 run: 1 unmerged');
  expect(stderr).toContain('Run 2 is damaged');

  git('merge', '--ff-only', branch);
  expect(await metrics('--html', '../page.html')).toMatchObject({
    runs: { merged: 1, damaged: 1 },
    complete: { held: { count: 1, of: 1 } },
    cost: { usdPerMergedTask: null },
    leftOut: { unpricedRuns: 1 },
  });
  expect(read('../page.html')).toContain('write a note');

  git('branch', '--force', branch, commit('Mend the note', { 'notes/first.txt': 'mended\n' }));
  expect((await metrics()).complete).toMatchObject({ held: { count: 0, of: 1 }, push: 1 });

  git('branch', '-d', branch);
  expect(await metrics()).toMatchObject({ runs: { merged: 1 }, leftOut: { runsWithoutReworkRecord: 1 } });
});

const SPECKIT = join(import.meta.dirname, '../../../shared/plans/speckit-02.md');

test.skipIf(!existsSync(SPECKIT))('the open tasks of a real spec-kit plan run to the end, and are ticked', async () => {
  const text = readFileSync(SPECKIT, 'utf8');
  const { git, orchestrate } = await laptop({ agent: WRITE_NOTE, files: { 'specs/tasks.md': text } });

  const { status, json } = await orchestrate('run', 'specs/tasks.md', '--pattern', 'fan-out', '--json');

  expect(status).toBe(0);
  expect(standing(json)).toEqual(['US1 done 1', 'US2 done 1', 'US3 done 1', 'Phase6 done 1']);
  expect(json.forPerson).toMatchObject([{ text: expect.stringContaining('T045') }]);
  expect(git('show', `${BRANCH}:specs/tasks.md`)).toBe(text.replace(/- \[ \] (?!T045)/g, '- [x] ').trim());
  expect(git('rev-list', '--count', `main..${BRANCH}`)).toBe('4');
});

test("a command agent's lesson reaches a later local run", async () => {
  const lesson = 'Notes are written in lower case.';
  const agent = `prompt=$(cat); case "$prompt" in
    *'${lesson}'*) echo hinted > notes/a.txt ;;
    *'Lesson: ...'*) echo mended > notes/a.txt; echo 'Lesson: ${lesson}' ;;
    *) echo BUG > notes/a.txt ;; esac`;
  const { orchestrate, git } = await laptop({ agent });
  await orchestrate('run', 'write a note');
  await orchestrate('run', 'write another note');
  expect([1, 2].map((run) => git('show', `orchestrate/local-${run}:notes/a.txt`))).toEqual(['mended', 'hinted']);

  expect((await orchestrate('lessons')).stdout).toContain(`- 1: ${lesson}`);
  expect((await orchestrate('forget', '1')).status).toBe(0);
  expect(await orchestrate('forget', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('no lesson 1') });
});

test('a partial clone runs to the end, and one that lacks files of the base is refused at once', async () => {
  const agent = `case $ORCHESTRATE_ROLE in *reviewer) echo 'Verdict: approve' ;; *) ${WRITE_NOTE} ;; esac`;
  const { root, git, commit, launch } = await laptop({ agent, files: { 'tasks.md': checklist('One', 'Two') } });
  commit('Reword the note', { 'notes/first.txt': 'reworded\n' });
  git('config', 'uploadpack.allowFilter', 'true');
  const runInClone = (name, ...options) => {
    const cwd = join(root, '..', name);
    git('clone', '--filter=blob:none', ...options, `file://${root}`, cwd);
    return launch(['run', 'tasks.md', '--flow', 'worker,code-reviewer', '--yes'], { cwd }).exited;
  };

  expect(await runInClone('whole')).toMatchObject({ status: 0, stdout: expect.stringContaining('2 of 2 tasks') });
  expect(await runInClone('sparse', '--sparse')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git fetch --refetch --no-filter'),
  });
});
