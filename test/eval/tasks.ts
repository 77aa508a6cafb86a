import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

const FOLDER = join(import.meta.dirname, '../../fixtures/eval/tasks');
const IMPORTS = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";

const files = z
  .record(z.string(), z.string())
  .transform((given) =>
    Object.fromEntries(
      Object.entries(given).map(([path, text]) => [path, path.endsWith('.test.js') ? IMPORTS + text : text]),
    ),
  );
/** Without `old`, `new` is the whole file. */
const edit = z.strictObject({ path: z.string(), old: z.string().optional(), new: z.string() });
const taskSchema = z.strictObject({
  flow: z.string(),
  title: z.string(),
  body: z.string(),
  files,
  hidden: z.string().transform((text) => IMPORTS + text),
  tests: files,
  solution: z.array(edit),
  slip: edit,
});

function applyEdit(before, { path, old, new: text }) {
  if (old === undefined) return { ...before, [path]: text };
  const parts = before[path].split(old);
  if (parts.length !== 2) throw new Error(`${path} must hold this exactly once: ${old}`);
  return { ...before, [path]: parts.join(text) };
}

function readTask(file) {
  const { solution, slip, ...task } = taskSchema.parse(parse(readFileSync(join(FOLDER, file), 'utf8')));
  const reference = solution.reduce(applyEdit, task.files);
  return { name: basename(file, '.yml'), ...task, reference, careless: applyEdit(reference, slip) };
}

export const TASKS = readdirSync(FOLDER).sort().map(readTask);
