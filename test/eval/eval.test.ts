import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execaNode } from 'execa';
import { afterAll, expect, test } from 'vitest';
import { startModel } from '../stand-ins/model/index.ts';
import { openGrader } from './hidden.ts';
import { TASKS } from './tasks.ts';

const evaluate = (args, env = {}) =>
  execaNode(join(import.meta.dirname, 'main.ts'), args, {
    env: { ANTHROPIC_API_KEY: undefined, ...env },
    reject: false,
  });
const ONE_TASK = ['--only', 'csv-quoting', '--flow', 'solo'];

const grader = await openGrader();
afterAll(grader.close);

async function passes(task, files) {
  const { passed } = await grader.run(task, (dir) => {
    for (const [path, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
  });
  return passed;
}

test.concurrent("the reference solution is counted as solved, and as a script's figure", async () => {
  const { exitCode, stdout } = await evaluate([...ONE_TASK, '--script', 'solves']);

  expect(stdout).toMatch(/^csv-quoting +solo +green +pass +1 +\$0\.\d\d +solved$/m);
  expect(stdout).toContain('Solved: 1 of 1 (100%)\nGate green, hidden tests failed: 0');
  expect(stdout).toContain('say nothing of quality');
  expect(exitCode).toBe(0);
});

test.concurrent('a careless solution with a green gate is not solved, and is counted apart', async () => {
  const result = JSON.parse((await evaluate([...ONE_TASK, '--script', 'fails', '--json'])).stdout);

  expect(result).toMatchObject({ script: 'fails', total: 1, solved: 0, greenButWrong: 1, attempts: 1 });
  expect(result.costUsd).toBeGreaterThan(0);
  expect(result.tasks[0].hiddenOutput).toContain('not ok 1 - quotes what needs it');
});

test.concurrent('a bad key is an error, not a score', async ({ onTestFinished }) => {
  const model = await startModel();
  onTestFinished(model.close);

  const { exitCode, stdout, stderr } = await evaluate([], { ANTHROPIC_API_KEY: 'bad', ANTHROPIC_BASE_URL: model.url });

  expect(stdout).toContain('This can cost at most $12.01');
  expect(stdout).not.toContain('Solved');
  expect(stderr).toContain('The key was not accepted. Check ANTHROPIC_API_KEY.');
  expect(exitCode).toBe(2);
});

test.concurrent.for(TASKS)('$name: the hidden tests fail at the start and pass on the reference', async (task) => {
  expect([await passes(task, task.files), await passes(task, task.reference)]).toEqual([false, true]);
});

test.concurrent('code that exits with 0 has not passed', async () => {
  const task = TASKS.find(({ name }) => name === 'csv-quoting');
  expect(await passes(task, { 'src/csv.js': 'export const toCsv = () => process.exit(0);' })).toBe(false);
});
