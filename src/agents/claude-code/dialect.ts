import * as z from 'zod';
import type { Account } from '../anthropic/account.ts';
import { promptTokens, tokensOf } from '../anthropic/cost.ts';
import { diagnose, wasFree } from '../anthropic/faults.ts';
import { MAY_EDIT, type Utterance } from '../first-words.ts';
import { asError } from '../http.ts';
import { CLIENT_TOOLS_ONLY, type Dialect, LEFT_OUT, type Progress, pickHeaders } from '../proxy/dialect.ts';

/** Drops `ttl`. A write to the one-hour cache costs more than the price says, so every write is for five minutes. */
const cache = { cache_control: z.object({ type: z.literal('ephemeral') }).nullish() };

const text = z.looseObject({ type: z.literal('text'), ...cache });
const image = z.looseObject({
  type: z.literal('image'),
  source: z.object({ type: z.literal('base64'), media_type: z.string(), data: z.string() }),
  ...cache,
});
/** A PDF, or anything that the service would fetch. */
const file = z
  .object({ type: z.enum(['document', 'image']), ...cache })
  .transform((block) => ({ ...block, type: 'text', text: LEFT_OUT }));
const contentOf = <Block extends z.ZodType>(block: Block) => z.union([z.string(), z.array(block)]);
const block = z.union([
  z.looseObject({ type: z.enum(['text', 'thinking', 'redacted_thinking', 'tool_use']), ...cache }),
  z.looseObject({
    type: z.literal('tool_result'),
    content: contentOf(z.union([text, image, file])).optional(),
    ...cache,
  }),
  image,
  file,
]);

/** Every other field is dropped, and with it faster tiers, fallback models, remote MCP servers and containers. */
const requestSchema = z.object({
  model: z.string(),
  max_tokens: z.int().positive(),
  stream: z.literal(true),
  system: contentOf(text).optional(),
  messages: z.array(z.object({ role: z.string(), content: contentOf(block), output_config: z.unknown().optional() })),
  tools: z.array(z.looseObject({ type: z.literal('custom', CLIENT_TOOLS_ONLY).nullish(), ...cache })).optional(),
  // Compaction by the service is billed on top of `max_tokens`.
  context_management: z.object({ edits: z.array(z.looseObject({ type: z.string().startsWith('clear_') })) }).optional(),
  tool_choice: z.unknown().optional(),
  thinking: z.unknown().optional(),
  output_config: z.unknown().optional(),
  stop_sequences: z.unknown().optional(),
  metadata: z.unknown().optional(),
  ...cache,
});

const count = z.int().nonnegative();
const later = count.nullable().default(null);
const cached = { cache_creation_input_tokens: later, cache_read_input_tokens: later };
const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message_start'),
    message: z.object({ usage: z.object({ input_tokens: count, output_tokens: count, ...cached }) }),
  }),
  z.object({
    type: z.literal('message_delta'),
    usage: z.object({ input_tokens: later, output_tokens: count, ...cached }),
  }),
]);

function follow(progress: Progress, data: unknown): Progress {
  const event = eventSchema.safeParse(data).data;
  if (!event) return progress;
  const before = progress.tokens;
  const tokens = tokensOf(
    event.type === 'message_start'
      ? event.message.usage
      : {
          output_tokens: event.usage.output_tokens,
          input_tokens: event.usage.input_tokens ?? before?.input ?? 0,
          cache_creation_input_tokens: event.usage.cache_creation_input_tokens ?? before?.cacheWrite ?? 0,
          cache_read_input_tokens: event.usage.cache_read_input_tokens ?? before?.cacheRead ?? 0,
        },
  );
  // Some gateways count nothing until the end.
  return promptTokens(tokens) > 0 ? { tokens, complete: event.type === 'message_delta' } : progress;
}

const utteranceSchema = z.object({
  delta: z.object({ text: z.string().optional() }).optional(),
  content_block: z.object({ type: z.string(), name: z.string().optional() }).optional(),
});

function utterancesIn(event: unknown): Utterance[] {
  const { delta, content_block: block } = utteranceSchema.safeParse(event).data ?? {};
  if (block?.type === 'tool_use' && block.name !== 'Read') return [MAY_EDIT];
  return delta?.text ? [delta.text] : [];
}

/** The Messages API. */
export function messagesDialect(account: Account): Dialect {
  const path = '/v1/messages';
  return {
    path,
    follow,
    utterancesIn,
    vet(body) {
      const request = requestSchema.parse(body);
      const { messages, max_tokens, metadata: _, ...fixed } = request;
      return {
        model: request.model,
        maxTokens: max_tokens,
        prompt: [fixed, ...messages],
        send: (maxTokens, headers, signal) =>
          account.client
            .post(`${path}?beta=true`, {
              body: { ...request, max_tokens: maxTokens },
              headers: pickHeaders(headers, ['anthropic-version', 'anthropic-beta']),
              stream: true,
              signal,
            })
            .asResponse()
            .catch((thrown) => {
              const error = asError(thrown);
              return { fault: diagnose(error, request.model, account), free: wasFree(error) };
            }),
      };
    },
  };
}
