// The Responses API, as far as Codex uses it. It plays the same scripts as the Messages API.
import { randomUUID } from 'node:crypto';
import { forCodex, toolsOf } from './codex.ts';
import { claimsOf, sign } from './prompt.ts';
import { nextStep } from './scripts.ts';

/** Made up, in US dollars per million tokens, and the same for every model whose name starts with `gpt-`. */
export const OPENAI_PRICE = { input: 2, output: 12, cacheWrite: 2.5, cacheRead: 0.2 };

const FIELDS = new Set(
  'model input instructions tools tool_choice parallel_tool_calls reasoning store stream include prompt_cache_key text max_output_tokens service_tier'.split(
    ' ',
  ),
);
const THOUGHT_TOKENS = 10;

function* rules(body) {
  for (const field of Object.keys(body)) if (!FIELDS.has(field)) yield `Unknown parameter: ${field}`;
  if (!body.stream) yield 'stream: the stand-in only streams';
  if (body.max_output_tokens < 16) yield 'max_output_tokens: must be at least 16';
  const ids = (ending) =>
    body.input
      .filter(({ type }) => type.endsWith(ending))
      .map(({ call_id }) => call_id)
      .sort();
  if (ids('_call').join() !== ids('_call_output').join()) yield 'input: every call needs one output';
  if (toolsOf(body).some(({ type }) => !['function', 'custom', 'tool_search'].includes(type)))
    yield 'tools: the stand-in runs none';
  const format = body.text?.format;
  if (format?.strict && format.schema.type !== 'object') yield 'text.format: the root must be an object';
  if (format?.strict) yield* strictRules(format.schema);
}

function* strictRules(schema) {
  const { type, properties = {}, required = [], anyOf = [], items = [], $defs = {} } = schema;
  if (!type && !schema.anyOf && !schema.$ref) yield 'text.format: a schema must have a type';
  for (const keyword of ['oneOf', 'allOf', 'default'])
    if (keyword in schema) yield `text.format: ${keyword} is not permitted`;
  if (type === 'object' && schema.additionalProperties !== false)
    yield 'text.format: additionalProperties must be false';
  for (const name of Object.keys(properties))
    if (!required.includes(name)) yield `text.format: ${name} must be required`;
  for (const inner of [Object.values(properties), Object.values($defs), anyOf, items].flat()) yield* strictRules(inner);
}

function refusal(key, headers, body) {
  if (headers.authorization !== `Bearer ${key}`)
    return { status: 401, code: 'invalid_api_key', message: 'Incorrect API key provided' };
  if (!body.model.startsWith('gpt-'))
    return { status: 404, code: 'model_not_found', message: `No model ${body.model}` };
  const [message] = rules(body);
  return message && { status: 400, message };
}

function sendError(response, { status, code = null, message, headers }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ error: { message, type: 'invalid_request_error', param: null, code } }));
}

const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'));

/** As much of a request as the scripts need, in the shape that they know. */
function asMessages({ input }) {
  const said = (role) =>
    input.filter((item) => item.role === role && item.content).map(({ content }) => textOf(content));
  const later = input.flatMap(({ encrypted_content: signature, call_id: tool_use_id, output }) => {
    if (signature) return { role: 'assistant', content: [{ signature }] };
    return output === undefined
      ? []
      : { role: 'user', content: [{ type: 'tool_result', tool_use_id, content: textOf(output) }] };
  });
  const opening = { role: 'user', content: said('user').find((text) => text.startsWith('Role: ')) ?? '' };
  return { system: said('developer').join('\n\n'), messages: [opening, ...later] };
}

export async function answerResponses({ key, scripts, bytesPerToken, violations }, headers, record, response) {
  const { body } = record;
  const refused = refusal(key, headers, body);
  if (refused) {
    violations.push(refused.message);
    return sendError(response, refused);
  }
  const play = scripts.playOf(asMessages(body));
  const cached_tokens = play.conversation.requests.at(-1)?.usage?.input_tokens ?? 0;
  play.conversation.requests.push(record);
  const step = await nextStep(play, body);
  play.failed = Boolean(step.error || step.breaks);
  if (step.error) return sendError(response, step.error);

  const tokensOf = (value) => Math.ceil(Buffer.byteLength(JSON.stringify(value)) / bytesPerToken);
  const items = step.blocks.map((block) => forCodex(block, body));
  const wanted = Math.max(tokensOf(items) + THOUGHT_TOKENS, step.outputTokens ?? 0);
  const output_tokens = Math.min(wanted, body.max_output_tokens ?? Infinity);
  const cut = output_tokens < wanted;
  const thoughts = body.input.flatMap((item) =>
    item.encrypted_content ? claimsOf({ signature: item.encrypted_content }).tokens : [],
  );
  const input_tokens = thoughts.reduce((sum, tokens) => sum + tokens, tokensOf([body.tools, body.input]));
  const { input, output, cacheRead } = OPENAI_PRICE;
  record.max_tokens = body.max_output_tokens;
  record.usage = {
    input_tokens,
    input_tokens_details: { cached_tokens },
    output_tokens,
    total_tokens: input_tokens + output_tokens,
  };
  record.costUsd = ((input_tokens - cached_tokens) * input + cached_tokens * cacheRead + output_tokens * output) / 1e6;
  play.failed ||= cut;

  const id = `resp_${randomUUID()}`;
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('response.created', { response: { id, status: 'in_progress', usage: null } });
  if (cut) {
    send('response.incomplete', {
      response: { id, incomplete_details: { reason: 'max_output_tokens' }, usage: record.usage },
    });
  } else if (step.breaks?.error) {
    send('response.failed', { response: { id, error: { code: 'server_error', message: 'Overloaded' }, usage: null } });
  } else if (!step.breaks) {
    const claims = { conversation: play.id, tokens: output_tokens - tokensOf(items) };
    const thought = { type: 'reasoning', summary: [], encrypted_content: sign(claims, null, [{}]) };
    for (const [output_index, item] of [thought, ...items].entries())
      send('response.output_item.done', { output_index, item });
    send('response.completed', { response: { id, status: 'completed', usage: record.usage } });
  }
  response.end();
}
