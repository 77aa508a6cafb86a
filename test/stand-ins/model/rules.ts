import { PRICES } from './accounts.ts';
import { imageRules } from './images.ts';
import { blocksOf, claimsOf, flatten, isSigned } from './prompt.ts';

const VERSIONS = ['2026-10-21', '2023-06-01'];
const EFFORTS = [undefined, 'low', 'medium', 'high', 'xhigh', 'max'];
const FIELDS = new Set(
  'model max_tokens messages system tools tool_choice stream thinking output_config cache_control compaction metadata stop_sequences context_management'.split(
    ' ',
  ),
);
const BUILT_IN_TOOLS = { bash_20250124: 'bash', text_editor_20250728: 'str_replace_based_edit_tool' };
/** What structured output accepts, which leaves out bounds. Under the current version every tool is held to it. */
const KEYWORDS = new Set(
  'type description title properties required additionalProperties items minItems enum const anyOf allOf format default $ref $defs'.split(
    ' ',
  ),
);

/** Why the real service would refuse this request, as an error to send; undefined if it would not. */
export function refusal(key, headers, body) {
  if (headers.authorization !== `Bearer ${key}` && headers['x-api-key'] !== key) {
    return { status: 401, message: 'invalid API key' };
  }
  if (!PRICES.has(body.model)) return { status: 404, message: `model: ${body.model}` };
  for (const rules of [parameterRules, toolRules, blockRules, imageRules, turnRules, compactionRules]) {
    const [message] = rules(body, headers);
    if (message) return { status: 400, message };
  }
}

function* parameterRules(body, headers) {
  if (!VERSIONS.includes(headers['anthropic-version'])) yield 'anthropic-version: unknown version';
  for (const field of Object.keys(body)) if (!FIELDS.has(field)) yield `${field}: not supported`;
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 1 || body.max_tokens > 128_000) {
    yield 'max_tokens: must be a whole number from 1 to 128000';
  }
  if (!body.stream) yield 'stream: the stand-in only streams';
  if (['any', 'tool'].includes(body.tool_choice?.type)) yield 'tool_choice: a tool cannot be forced';
  if (body.thinking && body.thinking.type !== 'adaptive') yield 'thinking: only adaptive thinking is supported';
  if (!EFFORTS.includes(body.output_config?.effort)) yield 'output_config.effort: unknown level';
  if (body.context_management && !headers['anthropic-beta']?.includes('context-management-2025-06-27')) {
    yield 'context_management needs its beta';
  }
  if (!body.messages?.length) yield 'messages: at least one is required';
}

function* toolRules({ tools = [], output_config }, headers) {
  if (new Set(tools.map((tool) => tool.name)).size < tools.length) yield 'tools: names must be unique';
  for (const { type = 'custom', name, input_schema, strict } of tools) {
    if (type !== 'custom') {
      if (BUILT_IN_TOOLS[type] !== name) yield `tools: ${type} cannot be named ${name}`;
    } else if (input_schema?.type !== 'object' || input_schema.anyOf || input_schema.allOf) {
      yield `tools.${name}: input_schema must be a plain object`;
    } else if (strict || headers['anthropic-version'] === VERSIONS[0]) yield* schemaRules(input_schema);
  }
  if (output_config?.format) yield* schemaRules(output_config.format.schema);
}

function* schemaRules(schema) {
  for (const keyword of Object.keys(schema)) if (!KEYWORDS.has(keyword)) yield `schema: ${keyword} is not supported`;
  if (schema.minItems > 1) yield 'schema: minItems above 1 is not supported';
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    yield 'schema: additionalProperties must be false';
  }
  const { properties = {}, $defs = {}, anyOf = [], allOf = [], items = [] } = schema;
  for (const inner of [Object.values(properties), Object.values($defs), anyOf, allOf, items].flat()) {
    yield* schemaRules(inner);
  }
}

function* blockRules(body) {
  const entries = flatten(body);
  const breakpoints = [body, ...entries.map(({ block }) => block)].filter((holder) => holder.cache_control);
  if (breakpoints.length > 4) yield 'cache_control: at most 4 breakpoints';
  for (const { block, place } of entries) {
    const inner = block.type === 'tool_result' ? blocksOf(block.content) : [];
    for (const { text } of [block, ...inner].filter(({ type }) => type === 'text')) {
      if (!text.trim()) yield 'text blocks must not be empty';
      if (!text.isWellFormed()) yield 'text holds half of a surrogate pair';
    }
    if (block.type === 'thinking' && block.cache_control) yield 'cache_control: not allowed on thinking';
    if (place === 'assistant' && block.type === 'document') yield 'an assistant turn cannot hold a document';
    if (place === 'user' && block.type === 'text' && block.citations) yield 'user text cannot have citations';
  }
}

function* turnRules(body) {
  const starts = new Map(
    flatten(body)
      .reverse()
      .map(({ turn, before }) => [turn, before]),
  );
  const ids = (blocks, type, key) => blocks.filter((block) => block.type === type).map((block) => block[key]);
  let open = [];
  for (const [turn, { role, content, output_config }] of body.messages.entries()) {
    if (role === 'system' && output_config) continue;
    const blocks = blocksOf(content);
    if (blocks.length === 0) yield `messages.${turn}: content must not be empty`;
    const leading = ids(blocks.slice(0, open.length), 'tool_result', 'tool_use_id');
    if (open.some((id) => !leading.includes(id))) yield `messages.${turn}: a tool_use has no tool_result leading here`;
    if (ids(blocks, 'tool_result', 'tool_use_id').length > open.length) {
      yield `messages.${turn}: a tool_result answers no tool_use`;
    }
    open = ids(blocks, 'tool_use', 'id');
    if (role !== 'assistant') continue;
    const last = turn === body.messages.length - 1;
    const signed = isSigned(blocks[0].type === 'compaction' ? null : starts.get(turn), blocks);
    if (last && !(signed && claimsOf(blocks[0]).paused && !body.compaction)) yield 'prefill is not supported';
    if (!signed) yield `messages.${turn}: this turn, its thinking or something before it has been changed`;
  }
  if (open.length > 0) yield 'the last tool_use has no tool_result';
}

function* compactionRules(body, headers) {
  const blocks = body.messages.flatMap((message) => blocksOf(message.content));
  const at = blocks.findLastIndex((block) => block.type === 'compaction');
  if (at > 0) yield 'a compaction block must come first';
  if ((body.compaction || at === 0) && !headers['anthropic-beta']?.includes('compact-2026-09-04')) {
    yield 'compaction needs the beta compact-2026-09-04';
  }
}
