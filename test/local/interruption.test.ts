import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AwakeClock } from '../../src/local/clock.ts';
import { hold, note, plan, report, task } from '../kit/story.ts';
import { CLI, laptop, PATIENTLY, processesWith, standing, WRITE_NOTE } from './kit.ts';

const BRANCH = 'orchestrate/local-1';

test('a killed run leaves no process, and the same command goes on from the last finished task', async () => {
  const forever = String(randomInt(1e8, 1e9));
  const { write, launch, orchestrate, subjects } = await laptop({
    agent: `[ $ORCHESTRATE_TASK = T1 ] || sleep $(cat delay); ${WRITE_NOTE}`,
    files: { 'plan.json': JSON.stringify({ workers: ['T1', 'T2'].map((name) => ({ name, task: `Write ${name}` })) }) },
  });
  const sleepers = () => processesWith(forever);
  const command = ['run', 'plan.json', '--pattern', 'pipeline', '--seed', 'delay'];
  write({ delay: forever });

  const killed = launch(command);
  await expect.poll(sleepers, PATIENTLY).not.toEqual([]);
  killed.child.kill('SIGKILL');
  await killed.exited;
  await expect.poll(sleepers, PATIENTLY).toEqual([]);

  const { json } = await orchestrate('status', '--json');
  expect(json).toMatchObject({ status: 'interrupted', runs: [{ run: 1, status: 'interrupted' }] });
  const stale = json.workers[1].worktree;
  expect(existsSync(stale)).toBe(true);

  const stopped = launch(command);
  await expect.poll(sleepers, PATIENTLY).not.toEqual([]);
  expect(existsSync(stale)).toBe(false);
  stopped.child.kill('SIGINT');
  expect(await stopped.exited).toMatchObject({ status: 130, stdout: expect.stringContaining('To resume it') });
  expect(sleepers()).toEqual([]);

  write({ delay: '0' });
  const resumed = await orchestrate(...command, '--json');
  expect(standing(resumed.json)).toEqual(['T1 done 1', 'T2 done 1']);
  expect(resumed.stderr).not.toContain('[T1]');
  expect(subjects(BRANCH)).toEqual(['Write T1', 'Write T2']);
});

test('with the model it plans, retries, survives a kill, escalates and completes, counting every dollar', async () => {
  const { model, git, launch, orchestrate, subjects } = await laptop({ withModel: true, config: 'attempts: 2' });
  const works = (id, steps) => model.script({ role: ['worker', 'debugger'], task: id }, steps);
  const cutShort = hold(note('T2'));
  model.script({ role: 'planner' }, [report(plan(task('T1'), task('T2', { needs: ['T1'] })))]);
  for (const steps of [note('T1', 'BUG'), note('T1')]) works('T1', steps);
  for (const steps of [cutShort.steps, note('T2', 'BUG'), note('T2', 'BUG again'), note('T2')]) works('T2', steps);
  const command = ['run', 'Write two notes', '--flow', 'plain', '--json'];

  const killed = launch(command);
  await cutShort.reached;
  killed.child.kill('SIGKILL');
  await killed.exited;

  const escalated = await orchestrate(...command, '--budget', '30');
  expect(escalated.status).toBe(1);
  expect(standing(escalated.json)).toEqual(['T1 done 2', 'T2 escalated 2']);
  // The request that was under way is charged at its worst, and not at the job's whole allowance.
  const unbilled = escalated.json.costUsd - model.costUsd();
  expect(unbilled).toBeGreaterThan(0.01);
  expect(unbilled).toBeLessThan(2);

  const { status, json } = await orchestrate('retry', 'T2', 'say it plainly', '--json');
  expect(status).toBe(0);
  expect(json).toMatchObject({ status: 'complete', budgetUsd: 30 });
  expect(json.costUsd).toBeCloseTo(model.costUsd() + unbilled, 4);
  expect(model.conversations.at(-1).prompt).toContain('say it plainly');
  expect(subjects(BRANCH)).toEqual(['Write note T1', 'Write note T2']);
  expect(git('show', `${BRANCH}:notes/T2.txt`)).toBe('note T2');
});

test('a second terminal reaches the process that drives the run, and never drives it too', async () => {
  const { launch, orchestrate } = await laptop({ agent: 'sleep 3600' });
  const first = launch(['run', 'Write a note']);
  await first.sees('attempt 1');

  const twice = await orchestrate('run', 'Write a note', '--json');
  expect(twice.stderr).toContain(`Process ${first.child.pid} drives run 1 already.`);
  expect(twice.json).toMatchObject({ status: 'working', workers: [{ task: 'T1', status: 'running' }] });
  expect(await orchestrate('skip', 'T1')).toMatchObject({ status: 2, stderr: expect.stringContaining('worked on') });

  expect((await orchestrate('cancel', '--json')).json).toMatchObject({ status: 'cancelled', costUsd: 0 });
  expect(await first.exited).toMatchObject({ status: 1, stdout: expect.stringContaining('Cancelled by') });
});

test.skipIf(!existsSync('/usr/bin/script'))('a terminal prompts where GitHub would wait for a comment', async () => {
  const { launch, subjects } = await laptop({ agent: WRITE_NOTE, config: 'approve: always' });
  const terminal = launch(['-qec', `'${CLI}' run 'Write a note'`, '/dev/null'], { program: 'script' });

  await terminal.sees('The plan waits for approval. Type: orchestrate approve');
  terminal.child.stdin.write('aprove\r');
  await terminal.sees('Did you mean approve?');
  terminal.child.stdin.write('approve\r');

  expect(await terminal.exited).toMatchObject({ status: 0, stdout: expect.stringContaining('Run 1: complete') });
  expect(subjects(BRANCH)).toEqual(['Write a note']);
});

test('the clock counts the hours awake and not the night with the lid shut', () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const clock = new AwakeClock();

  vi.advanceTimersByTime(3_600_000);
  vi.setSystemTime(12 * 3_600_000);

  expect(clock.now()).toBe(3_600_000);
  clock.catchUp();
  expect(clock.now()).toBe(12 * 3_600_000);
});
