import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readProject } from '../../src/core/config/project.ts';
import { readConfig } from '../../src/core/config/schema.ts';
import { configText } from '../../src/install/config-file.ts';
import { configJsonSchema } from '../../src/install/config-schema.ts';
import { findToolchains } from '../../src/install/toolchains.ts';
import { PUBLISHED_ACTION, shapeOf, workflowText } from '../../src/install/workflow.ts';
import { APP_WORKFLOW, ROOT, WORKFLOW } from '../kit/world.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const projectOf = (files) =>
  readProject({
    ...{ configs: [], roleFiles: [], manifests: files },
    ...{ packageJson: files['package.json'] ?? null, topLevel: Object.keys(files) },
  });
const stepsFor = (files) =>
  findToolchains(projectOf(files).inferred, (name) => files[name] ?? null).flatMap(({ step }) => step ?? []);
const COPY = { action: null, app: false };

test.each([
  [{ 'package.json': '{}', '.nvmrc': 'v22.11.0\r\n' }, { 'node-version': '22.11.0' }],
  [{ 'package.json': '{"engines":{"node":"^20 || ^22"}}' }, { 'node-version': '^20 || ^22' }],
  [{ 'package.json': '{}', '.nvmrc': `$\{{ secrets.ANTHROPIC_API_KEY }}` }, { 'node-version': 'lts/*' }],
  [{ 'requirements.txt': '', tests: '', '.python-version': '3.10\n' }, { 'python-version': '3.10' }],
  [{ 'pyproject.toml': '[project]\nrequires-python = ">=3.11, <3.14"' }, { 'python-version': '>=3.11 <3.14' }],
  [{ 'go.mod': 'go 1.24\ntoolchain go1.25.2\n' }, { 'go-version': '1.25.2' }],
])('%j sets up its toolchain in `work` alone', (files, inputs) => {
  const { work, control } = parse(workflowText(WORKFLOW, COPY, stepsFor(files), false)).jobs;
  expect(work.steps[0].with).toMatchObject(inputs);
  expect([work.steps.length, control.steps.length]).toEqual([3, 2]);
});

test('the longest workflow has 60 lines at most, pins its actions and keeps no credentials', () => {
  const text = workflowText(
    WORKFLOW,
    COPY,
    stepsFor({ 'package.json': '{}', 'pyproject.toml': '', 'go.mod': '' }),
    true,
  );
  const { work, control } = parse(text).jobs;

  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(60);
  expect(work.steps.filter(({ uses }) => /^actions\/[\w-]+@[\da-f]{40}$/.test(uses))).toHaveLength(4);
  expect(control.steps[0].with['persist-credentials']).toBe(false);
  expect(JSON.stringify(work)).not.toContain('PROJECT_TOKEN');
});

test('a workflow tells which options wrote it, and `--action` takes no path in the workspace', () => {
  const published = { action: 'owner/orchestrate@v1', app: true };
  expect(shapeOf(workflowText(APP_WORKFLOW, published, [], false))).toEqual(published);
  expect([WORKFLOW, 'a: [', null].map(shapeOf)).toEqual([COPY, COPY, COPY]);
  expect(['./a/b@c', '$/a@b', 'a/b', 'a/b@c\n  - run: x'].filter((uses) => PUBLISHED_ACTION.test(uses))).toEqual([]);
});

test('the config is valid as written, and with its inferred commands uncommented', () => {
  const project = projectOf({ 'pyproject.toml': '', tests: '' });
  const text = configText(project, true);
  expect(readConfig(text, 'config').value).toMatchObject({ ci: true, budget: 10 });
  const { setup, checks } = readConfig(text.replace(/^# (?=setup|checks| )/gm, ''), 'config').value;
  expect({ setup, checks: { test: checks.test.run } }).toEqual(project.inferred);
});

test("the JSON Schema describes each key, accepts the docs' examples and refuses a wrong key", () => {
  const schema = configJsonSchema();
  const accepts = new Ajv({ strict: false }).compile(schema);
  const examples = readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => [...read(`docs/${name}`).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => text))
    .filter((text) => 'value' in readConfig(text, 'example'));
  const shortForms = ['loop: true', 'loop:', 'require: build', 'mcp: { a: { run: b, env: { N: 1 } } }', '# empty'];

  expect(examples.length).toBeGreaterThan(8);
  expect([...examples, ...shortForms].filter((text) => !accepts(parse(text)))).toEqual([]);
  const wrong = ['budgte: 5', 'checks: { a: { rn: b } }', 'checks: { a: true }', 'land: never', 'parallel: 99'];
  expect(wrong.filter((text) => accepts(parse(text)))).toEqual([]);
  expect(Object.entries(schema.anyOf[0].properties).filter(([, key]) => !key.description)).toEqual([]);
});

test('package.json has nothing that makes npm prepare an install from git', () => {
  const { scripts, dependencies, workspaces } = JSON.parse(read('package.json'));
  const triggers = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall'];
  expect([triggers.filter((name) => scripts[name]), dependencies, workspaces]).toEqual([[], undefined, undefined]);
});
