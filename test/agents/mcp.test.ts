import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openToolbox } from '../../src/agents/tools/toolbox.ts';
import { notebookServer } from '../kit/mcp-server.ts';
import { call, stopWith, together } from '../stand-ins/model/index.ts';
import { assignmentWith, DONE, KEY, openDesk, REPORTED, stoppedBy, WORKER } from './desk.ts';

const NOTEBOOK = { name: 'notebook', run: 'node notebook.mjs', env: { PROJECT: 'Basket' } };
const notebook = (tool, input = {}) => call(`mcp__notebook__${tool}`, input);
const holding = (...words) => words.map((text) => expect.stringContaining(text));
const openWith = (...mcp) => openDesk({ files: { 'notebook.mjs': notebookServer() }, mcp });
const offered = (model) => model.requests.at(-1).body.tools;
const isHeld = (dir) => spawnSync('flock', ['--nonblock', join(dir, 'held'), 'true']).status !== 0;

test('a server runs in the sandbox for the whole assignment, and adds its tools and its instructions', async () => {
  const { play, model, results, read } = await openWith(NOTEBOOK);
  const input = { count: 1, labels: { a: 'b' } };
  const steps = [
    [notebook('onboarding'), 'Welcome to Basket in /workspace.'],
    [notebook('add_note', { text: 'one' }), 'Added note 1.'],
    [notebook('add_note', { text: 'two' }), 'Added note 2.'],
    [notebook('echo_input', input), JSON.stringify(input)],
    [notebook('picture'), '[Left out: image of type image/png]'],
    [notebook('refuse'), 'No.'],
    [notebook('read_file', { path: 'missing' }), 'ENOENT'],
    [notebook('read_file', { path: '/proc/self/environ' }), 'PROJECT=Basket'],
    [notebook('flood', { bytes: 1_000_000 }), 'bytes of output left out'],
  ];
  expect(await play([...steps.map(([step]) => step), DONE])).toEqual(REPORTED);

  expect(results()).toEqual(holding(...steps.map(([, words]) => words)));
  expect(results().join()).not.toContain(KEY);
  expect(results().at(-1).length).toBeLessThan(25_000);
  const blocks = model.requests.at(-1).body.messages.flatMap(({ content }) => content);
  expect(blocks.filter((block) => block.is_error).map(({ content }) => content)).toEqual(holding('No.', 'ENOENT'));
  expect(read('notebook.txt')).toBe('one\ntwo\n');
  expect(model.conversations[0].system).toMatch(/<mcp-instructions server="notebook">\nCall onboarding before/);

  const added = offered(model).filter(({ name }) => name.startsWith('mcp__'));
  expect(added).toHaveLength(13);
  for (const { name } of added) expect(name).toMatch(/^[\w-]{1,64}$/);
  const { properties, description } = added.find(({ name }) => name === 'mcp__notebook__echo_input').input_schema;
  expect(properties.count).toEqual({ type: 'integer', description: '{minimum: 1}' });
  expect(properties.labels.description).toContain('"additionalProperties":{"type":"string"}');
  expect(description).toMatch(/\$defs.*\$filter/);
});

test('servers and tools whose names are spelled alike stay apart, and no process outlives a failure', async () => {
  const second = { ...NOTEBOOK, name: 'a:b', env: { PROJECT: 'the second' } };
  const { play, model, results, dir } = await openWith({ ...NOTEBOOK, name: 'a.b' }, second);
  const bothWelcomes = () => {
    expect(isHeld(dir)).toBe(true);
    const welcomes = offered(model).filter(({ name }) => name.includes('onboarding'));
    return together(...welcomes.map(({ name }) => call(name, {})));
  };

  const ending = await play([call('mcp__a_b__linger', {}), bothWelcomes, stopWith('refusal')]);
  expect(ending.kind).toBe('failed');
  expect(results()).toEqual(holding('Holding', 'Basket', 'the second'));
  expect(isHeld(dir)).toBe(false);
});

test("a role without `edit` has no server's tool that can change the tree", async () => {
  const { play, results, dir } = await openWith(NOTEBOOK);
  const steps = [notebook('add_note', { text: 'a' }), notebook('scribble', { text: 'a' }), notebook('onboarding')];
  await play([...steps, DONE], { role: { ...WORKER, tools: ['shell', 'mcp'] }, readOnly: false });
  expect(results()).toEqual(holding('no tool named', 'read-only file system', 'Welcome'));
  expect(existsSync(join(dir, 'notebook.txt'))).toBe(false);
});

test('a server that does not start blocks the work before any spend, unless the role has no `mcp`', async () => {
  const broken = { name: 'broken', run: 'seq 5000 >&2; echo "No such project" >&2; exit 3', env: {} };
  const { play, model, dir } = await openWith({ ...NOTEBOOK, run: 'flock held node notebook.mjs' }, broken);

  const ending = await play([DONE]);
  expect(ending).toEqual(stoppedBy('blocked', /`mcp.broken` in .github\/orchestrate.yml.*status 3.*No such project/s));
  expect(ending.stop.message.length).toBeLessThanOrEqual(2000);
  expect(model.requests).toEqual([]);
  expect(isHeld(dir)).toBe(false);
  expect(await play([DONE], { role: { ...WORKER, tools: ['read'] } })).toEqual(REPORTED);
});

test.each([
  [notebook('crash'), /exit status 7.*Out of ink/s],
  [notebook('flood', { bytes: 11_000_000 }), /more than 10 MB/],
])('a server that dies gives errors, and the work goes on', async (fatal, cause) => {
  const { play, results } = await openWith(NOTEBOOK);
  expect(await play([fatal, notebook('onboarding'), DONE])).toEqual(REPORTED);
  expect(results()).toEqual([expect.stringMatching(cause), expect.stringMatching(cause)]);
});

test('a call that hangs times out and the server goes on, and a silent server is given up on', async () => {
  const { sandbox, root, dir } = await openWith();
  const assignment = assignmentWith({ dir, home: join(root, 'home') });
  const open = (server) => openToolbox(assignment, { sandbox, deadline: Infinity, mcp: [server] });
  async function after(minutes, start) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const pending = start();
    while (vi.getTimerCount() === 0) await new Promise(setImmediate);
    vi.advanceTimersByTime(minutes * 60_000);
    vi.useRealTimers();
    return pending;
  }

  const toolbox = await open(NOTEBOOK);
  const hung = await after(10, () => toolbox.call('mcp__notebook__hang', {}));
  expect(hung).toEqual({ isError: true, text: expect.stringContaining('timed out') });
  expect((await toolbox.call('mcp__notebook__onboarding', {})).text).toContain('Welcome');
  await toolbox.close();

  expect(await after(5, () => open({ ...NOTEBOOK, run: 'sleep 999' }))).toEqual(stoppedBy('blocked', /timed out/));
});
