import { expect, onTestFinished, test } from 'vitest';
import { claudeCode } from '../../src/agents/claude-code/kind.ts';
import { codex } from '../../src/agents/codex/kind.ts';
import { openKeyring } from '../../src/agents/credentials.ts';
import { createMeter } from '../../src/agents/meter.ts';
import { openDoor } from '../../src/agents/proxy/door.ts';
import { boundPrompts } from '../../src/agents/proxy/prompt-size.ts';
import { openVisit } from '../../src/agents/proxy/visit.ts';
import { cutOff, OPENAI_PRICE, say, startModel } from '../stand-ins/model/index.ts';
import { KEY, priced, stoppedBy } from './desk.ts';

const OPENING = 'Role: worker\nAttempt: 1';
const APIS = {
  messages: {
    kind: claudeCode,
    cast: priced('claude-sonnet-5-6'),
    body: { max_tokens: 5000, messages: [{ role: 'user', content: OPENING }] },
  },
  responses: {
    kind: codex,
    cast: { name: 'gpt-5.5', price: OPENAI_PRICE },
    body: { input: [{ type: 'message', role: 'user', content: OPENING }] },
  },
};

/** The proxy, called as any program in the sandbox could call it. */
async function open(api, steps = [say('Hello')]) {
  const { kind, cast, body } = APIS[api];
  const [model, door] = await Promise.all([startModel({ key: KEY, bytesPerToken: 1 }), openDoor()]);
  onTestFinished(() => Promise.all([door.close(), model.close()]));
  model.script({ role: 'worker' }, steps);
  const env = { ANTHROPIC_BASE_URL: model.url, OPENAI_BASE_URL: `${model.url}/v1` };
  const keyring = openKeyring({ keys: { anthropic: KEY, openai: KEY } }, env);
  const meter = createMeter(10);
  const workshop = { meter, keyring, deadline: Date.now() + 3_600_000, log: () => {} };
  const visit = openVisit(workshop, door, await kind.connect(keyring), cast);
  async function post(changes, { path = `/v1/${api}`, key = visit.key } = {}) {
    const response = await fetch(visit.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify({ model: cast.name, stream: true, ...body, ...changes }),
    });
    return `${response.status} ${await response.text()}`;
  }
  return { model, meter, visit, post };
}

test.each([
  ['messages', /another model/, { model: 'claude-fable-5-2' }],
  ['messages', /only tools that/, { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }],
  ['messages', /context_management/, { context_management: { edits: [{ type: 'compact_20260112' }] } }],
  ['messages', /stream/, { stream: false }],
  ['responses', /only tools that/, { tools: [{ type: 'web_search' }] }],
  ['responses', /only tools that/, { input: [{ type: 'additional_tools', tools: [{ type: 'code_interpreter' }] }] }],
  ['responses', /stored item/, { input: [{ type: 'item_reference', id: 'msg_1' }] }],
])('%s: a request is refused: %s', async (api, words, changes) => {
  const { post, model, visit } = await open(api);
  expect(await post(changes)).toMatch(/^400/);
  expect(await visit.end()).toEqual(stoppedBy('blocked', words));
  expect(model.requests).toEqual([]);
});

test('a key opens one route, and only while its assignment lasts', async () => {
  const { post, model, visit } = await open('messages');
  expect(await post({}, { path: '/v1/messages/batches' })).toMatch(/^404/);
  expect(await post({}, { key: KEY })).toMatch(/^401/);
  await visit.end();
  expect(await post({})).toMatch(/^401/);
  expect(model.requests).toEqual([]);
});

test('what would cost more than the price says is taken out of a request', async () => {
  const messages = await open('messages');
  const hour = { cache_control: { type: 'ephemeral', ttl: '1h' } };
  const content = [
    { type: 'text', text: OPENING, ...hour },
    { type: 'document', source: { type: 'file', file_id: 'file_1' } },
  ];
  const dear = { speed: 'fast', service_tier: 'priority' };
  expect(await messages.post({ ...dear, ...hour, messages: [{ role: 'user', content }] })).toMatch(/^200/);
  expect(JSON.stringify(messages.model.requests[0].body)).not.toMatch(/1h|fast|priority|file_1/);

  const responses = await open('responses');
  expect(await responses.post({ ...dear, previous_response_id: 'resp_1' })).toMatch(/^200/);
  expect(responses.model.requests[0].body).toMatchObject({ service_tier: 'default', max_output_tokens: 64_000 });
});

test.each(['messages', 'responses'])('%s: a reply that breaks off is charged all its room', async (api) => {
  const { post, model, meter, visit } = await open(api, [cutOff()]);
  await post({});
  expect(await visit.end()).toEqual(stoppedBy('service', /broke off/));
  expect(meter.spent().tokens.output).toBe(model.requests[0].max_tokens);
  expect(meter.spentUsd()).toBeGreaterThan(model.costUsd());
});

test('a prompt is bounded by its last count and what is new, or else by its bytes', () => {
  const bound = boundPrompts();
  const long = { content: 'x'.repeat(400_000) };
  const image = { content: [{ type: 'image', source: { data: 'x'.repeat(2_000_000) } }] };
  bound([{ ...long, cache_control: {} }]).record({ input: 100_000, output: 5000, cacheWrite: 0, cacheRead: 0 });
  const thousands = (prompt) => Math.floor(bound(prompt).mostTokens / 1000);
  expect(thousands([long, { content: 'é'.repeat(1000) }])).toBe(107);
  expect(thousands([long, image])).toBe(125);
  expect(thousands([{ content: `y${long.content}` }])).toBe(408);
});
