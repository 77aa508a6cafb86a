import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareRunner } from '../../src/sandbox/runner.ts';
import { SandboxUnavailable } from '../../src/sandbox/sandbox.ts';
import { setEnv } from './kit.ts';
import { LIFT, machine } from './machine.ts';

async function prepare(environment, state) {
  const { path, changes } = machine(state);
  setEnv({ PATH: path, RUNNER_ENVIRONMENT: environment });
  const user = vi.spyOn(process, 'getuid').mockReturnValue(1001);
  onTestFinished(() => user.mockRestore());
  const log = [];
  const error = await prepareRunner((line) => log.push(line)).catch((thrown) => thrown);
  return { error, log, changes: changes() };
}

test.each([
  ['works already', { installed: ['bwrap'] }, []],
  ['lacks bubblewrap', {}, ['apt-get install']],
  ['has stale package lists', { faults: ['stale'] }, ['apt-get install', 'apt-get update', 'apt-get install']],
  ['blocks user namespaces', { installed: ['bwrap'], faults: ['blocked'] }, [LIFT]],
  ['lacks bubblewrap and blocks it', { faults: ['blocked'] }, ['apt-get install', LIFT]],
])('a hosted runner that %s gets what it needs and no more', async (_state, state, changes) => {
  const prepared = await prepare('github-hosted', state);
  expect(prepared).toMatchObject({ error: undefined, changes });
  expect(prepared.log.length > 0).toBe(changes.length > 0);
});

test.each([
  ['a self-hosted runner without bubblewrap', 'self-hosted', {}, 'bwrap is not on PATH'],
  ['a blocked self-hosted runner', 'self-hosted', { installed: ['bwrap'], faults: ['blocked'] }, 'no namespaces'],
  ['a machine that is no runner', undefined, {}, 'bwrap is not on PATH'],
  ['a hosted container', 'github-hosted', { installed: ['bwrap'], faults: ['container'] }, 'no namespaces'],
  ['a hosted runner without sudo rights', 'github-hosted', { faults: ['denied'] }, 'not permitted'],
])('%s is left as it is, with the cause and the lines to run', async (_name, environment, state, cause) => {
  const { error, changes } = await prepare(environment, state);
  expect(changes).toEqual([]);
  expect(error).toBeInstanceOf(SandboxUnavailable);
  for (const part of [cause, 'sudo apt-get install -y bubblewrap', `sudo ${LIFT}`])
    expect(error.message).toContain(part);
});
