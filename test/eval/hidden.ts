import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSandbox } from '../../src/sandbox/open.ts';

/** A sandbox for hidden tests. The code that they run is a model's. */
export async function openGrader() {
  const root = await mkdtemp(join(tmpdir(), 'orchestrate-eval-'));
  const sandbox = await openSandbox({ scratch: join(root, 'scratch'), hosts: [] });
  return {
    /** Runs the task's hidden tests on the files that `fill` puts in the folder that it is given. */
    async run(task, fill) {
      const dir = await mkdtemp(join(root, 'work-'));
      await fill(dir);
      // On standard input, so that nothing is written into a tree whose links and scripts a model chose.
      const { exitCode, timedOut, output } = await sandbox.run({
        script: 'node --input-type=module --test-reporter=tap',
        stdin: task.hidden,
        dir,
        home: `${dir}-home`,
        timeoutSeconds: 60,
        maxOutputBytes: 20_000,
      });
      // Code that calls process.exit(0) also ends with status 0, so every test must be counted.
      const everyTest = new RegExp(`^# pass ${task.hidden.match(/^test\(/gm).length}$`, 'm');
      return { passed: exitCode === 0 && everyTest.test(output), output: timedOut ? `${output}\nTimed out.` : output };
    },
    async close() {
      await sandbox.close();
      await rm(root, { recursive: true, force: true });
    },
  };
}
