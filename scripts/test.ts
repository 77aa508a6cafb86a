// The linter, the type checker, the stale-bundle check and the tests, with one count at the end.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';

const run = execa({ stdio: 'inherit', reject: false, preferLocal: true });
const gates: Record<string, [string, ...string[]]> = {
  linter: ['biome', 'check', '--error-on-warnings'],
  'type checker': ['tsc'],
  'stale-bundle check': [process.execPath, 'scripts/build.ts', '--check'],
};

// These run beside the tests, and speak after them.
const verdicts = Promise.all(
  Object.entries(gates).map(async ([name, [program, ...args]]) => {
    const { failed, all, shortMessage } = await execa(program, args, { all: true, reject: false, preferLocal: true });
    return { name, failed, said: all || shortMessage };
  }),
);

const folder = mkdtempSync(join(tmpdir(), 'orchestrate-report-'));
const file = join(folder, 'report.json');
const tests = await run('vitest', [
  'run',
  '--project=!hazards',
  '--reporter=default',
  '--reporter=json',
  `--outputFile.json=${file}`,
  ...process.argv.slice(2),
]);

let failed = 0;
for (const gate of await verdicts) {
  if (gate.said) console.log(gate.said);
  console.log(`The ${gate.name} ${gate.failed ? 'failed' : 'passed'}.`);
  if (gate.failed) failed++;
}

const report = z
  .object({ numPassedTests: z.number(), numFailedTests: z.number() })
  .parse(JSON.parse(readFileSync(file, 'utf8')));
rmSync(folder, { recursive: true });

// A file that cannot be loaded fails the run without failing a test.
failed += Math.max(report.numFailedTests, tests.failed ? 1 : 0);
console.log(`${report.numPassedTests} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
