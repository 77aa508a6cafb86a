import Anthropic from '@anthropic-ai/sdk';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { bash, say, startModel, together, write } from './index.ts';

let model = null;
beforeEach(async () => {
  model = await startModel({ key: 'test-key' });
});
afterEach(() => model.close());

const opening = (task = 'T1') => ({ role: 'user', content: `Role: worker\nTask: ${task}\nAttempt: 1` });
const marked = (text) => ({ type: 'text', text, cache_control: { type: 'ephemeral' } });
const answers = ({ content }) => ({
  role: 'user',
  content: content
    .filter((block) => block.type === 'tool_use')
    .map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content: 'done' })),
});

const ask = (params, apiKey = 'test-key') =>
  new Anthropic({ apiKey, baseURL: model.url, maxRetries: 0 }).messages
    .stream({ model: 'claude-sonnet-5-6', max_tokens: 1000, messages: [opening()], ...params })
    .finalMessage();

test('scripts are chosen by role and task, and what is left over or missing is reported', async () => {
  model.script({ role: 'worker', always: true }, [say('any task')]);
  model.script({ role: 'worker', task: 'T2' }, [async ({ task }) => say(`only ${task}`)]);
  model.script({ role: 'planner' }, [say('never')]);

  const said = [];
  for (const task of ['T1', 'T2', 'T2']) said.push((await ask({ messages: [opening(task)] })).content[1].text);
  await expect(ask({ messages: [{ role: 'user', content: 'Role: judge\nAttempt: 2' }] })).rejects.toThrow('400');

  expect(said).toEqual(['any task', 'only T2', 'any task']);
  expect(model.unused()).toEqual(['planner']);
  expect(model.violations).toEqual(['No script for judge, attempt 2']);
});

const tool = (property) => ({
  name: 'report',
  input_schema: { type: 'object', properties: { property }, additionalProperties: false },
});

test.each([
  ['404 model', { model: 'claude-unknown' }],
  ['temperature', { temperature: 0 }],
  ['cannot be forced', { tool_choice: { type: 'any' } }],
  ['only adaptive', { thinking: { type: 'disabled' } }],
  ['prefill', { messages: [opening(), { role: 'assistant', content: 'Sure' }] }],
  ['must not be empty', { system: [{ type: 'text', text: '' }] }],
  ['at most 4', { system: [...'abcde'].map(marked) }],
  ['maxLength', { tools: [tool({ type: 'string', maxLength: 3 })] }],
  ['needs the beta', { compaction: { type: 'summarize' } }],
])('refuses: %s', async (message, params) => {
  await expect(ask(params)).rejects.toThrow(message);
  expect(model.violations).toHaveLength(1);
});

test('refuses a wrong key', () => expect(ask({}, 'other-key')).rejects.toThrow('401'));

test('history can only grow, and every call needs its answer', async () => {
  model.script({ role: 'worker' }, [bash('ls'), say('Done')]);
  const { role, content } = await ask({});
  const turn = { role, content };
  const rethought = { role, content: [{ ...content[0], thinking: 'Other thoughts' }, content[1]] };

  await expect(ask({ messages: [opening('T9'), turn, answers(turn)] })).rejects.toThrow('has been changed');
  await expect(ask({ messages: [opening(), rethought, answers(turn)] })).rejects.toThrow('has been changed');
  await expect(ask({ messages: [opening(), turn, { role: 'user', content: 'Go on' }] })).rejects.toThrow('tool_result');
  expect((await ask({ messages: [opening(), turn, answers(turn)] })).stop_reason).toBe('end_turn');
  expect(model.conversations).toMatchObject([{ role: 'worker', task: 'T1', attempt: 1, toolResults: ['done'] }]);
});

test('max_tokens cuts a reply in the middle of a tool call', async () => {
  model.script({ role: 'worker' }, [write('big.txt', 'x'.repeat(8000))]);
  const reply = await ask({ max_tokens: 500 });
  expect(reply).toMatchObject({ stop_reason: 'max_tokens', usage: { output_tokens: 500 } });
  expect(reply.content[1].input).toEqual({ command: 'create', path: 'big.txt' });
});

test.each([
  { words: 1000, calls: 2, hit: true },
  { words: 1000, calls: 10, hit: false },
  { words: 10, calls: 2, hit: false },
])('a prefix of $words words is read from the cache after $calls calls: $hit', async ({ words, calls, hit }) => {
  model.script({ role: 'worker' }, [together(...Array(calls).fill(bash('ls'))), say('Done')]);
  const params = { system: 'word '.repeat(words), cache_control: { type: 'ephemeral' } };
  const { role, content } = await ask(params);
  const { usage } = await ask({ ...params, messages: [opening(), { role, content }, answers({ content })] });
  expect(usage.cache_read_input_tokens > 0).toBe(hit);
});
