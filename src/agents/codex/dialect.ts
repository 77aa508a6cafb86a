import * as z from 'zod';
import type { Keyring } from '../credentials.ts';
import { MAY_EDIT, type Utterance } from '../first-words.ts';
import { asError, neverConnected } from '../http.ts';
import {
  CLIENT_TOOLS_ONLY,
  type Dialect,
  type Failure,
  LEFT_OUT,
  type Progress,
  pickHeaders,
} from '../proxy/dialect.ts';
import { diagnose, errorSchema } from './faults.ts';

const HEADERS = ['user-agent', 'originator', 'session-id', 'thread-id', 'x-openai-internal-codex-responses-lite'];

const callable = z.looseObject({ type: z.enum(['function', 'custom']) });
const tools = z.array(
  z.union(
    [
      callable,
      z.looseObject({ type: z.literal('namespace'), tools: z.array(callable) }),
      z.looseObject({ type: z.literal('tool_search'), execution: z.literal('client') }),
    ],
    CLIENT_TOOLS_ONLY,
  ),
);
const part = z.union([
  z.looseObject({ type: z.enum(['input_text', 'output_text', 'reasoning_text', 'text', 'refusal']) }),
  z.object({ type: z.literal('input_image'), image_url: z.string().startsWith('data:'), detail: z.string().nullish() }),
  z.object({ type: z.string() }).transform(() => ({ type: 'input_text', text: LEFT_OUT })),
]);
const content = z.union([z.string(), z.array(part)]).nullish();
const item = z.looseObject({
  type: z.string().refine((type) => type !== 'item_reference', 'a stored item has no known size'),
  tools: tools.optional(),
  content,
  output: content,
});

/** Every other field is dropped, and with it faster tiers and whatever is stored with the service. */
const requestSchema = z.object({
  model: z.string(),
  max_output_tokens: z.int().positive().nullish(),
  stream: z.literal(true),
  instructions: z.string().optional(),
  input: z.array(item),
  tools: tools.optional(),
  reasoning: z.object({ effort: z.string(), summary: z.string(), context: z.string() }).partial().nullish(),
  tool_choice: z.string().optional(),
  parallel_tool_calls: z.boolean().optional(),
  include: z.array(z.string()).optional(),
  prompt_cache_key: z.string().optional(),
  text: z.unknown().optional(),
});

const count = z.int().nonnegative();
const endSchema = z.object({
  type: z.enum(['response.completed', 'response.incomplete', 'response.failed']),
  response: z.object({
    error: errorSchema.nullish(),
    usage: z
      .object({
        input_tokens: count,
        output_tokens: count,
        input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).partial().nullish(),
      })
      .nullish(),
  }),
});

const outputSchema = z.object({
  type: z.literal('response.output_item.done'),
  item: z.object({ type: z.string(), content: z.array(z.object({ text: z.string().default('') })).nullish() }),
});

function utterancesIn(event: unknown): Utterance[] {
  const output = outputSchema.safeParse(event).data?.item;
  if (output?.type.endsWith('_call')) return [MAY_EDIT];
  return output?.type === 'message' ? (output.content ?? []).map(({ text }) => text) : [];
}

/** The Responses API. */
export function responsesDialect(key: string, { env, redact }: Keyring): Dialect {
  const url = `${env.OPENAI_BASE_URL?.replace(/\/+$/, '') || 'https://api.openai.com/v1'}/responses`;
  const faultOf = (error: z.infer<typeof errorSchema>, response: Response | null) =>
    diagnose({ ...error, message: redact(error.message) }, response);

  function follow(progress: Progress, event: unknown): Progress {
    const { error, usage } = endSchema.safeParse(event).data?.response ?? {};
    const fault = error && faultOf(error, null);
    const failure = fault ? { failure: { fault, free: !usage && fault.kind !== 'passing' } } : {};
    if (!usage) return { ...progress, ...failure };
    const { cached_tokens: cacheRead = 0, cache_write_tokens: cacheWrite = 0 } = usage.input_tokens_details ?? {};
    const input = Math.max(0, usage.input_tokens - cacheRead - cacheWrite);
    return { tokens: { input, cacheRead, cacheWrite, output: usage.output_tokens }, complete: true, ...failure };
  }

  async function post(body: object, headers: Record<string, string>, signal: AbortSignal): Promise<Response | Failure> {
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { ...headers, authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        redirect: 'manual',
        signal,
      });
      if (response.ok) return response;
      const said = z.object({ error: errorSchema }).safeParse(await response.json().catch(() => null)).data?.error;
      return { fault: faultOf(said ?? { message: response.statusText }, response), free: true };
    } catch (thrown) {
      const error = asError(thrown);
      return { fault: faultOf({ message: error.message }, null), free: neverConnected(error) };
    }
  }

  return {
    path: '/v1/responses',
    follow,
    utterancesIn,
    vet(body) {
      const request = requestSchema.parse(body);
      const { input, max_output_tokens, ...fixed } = request;
      return {
        model: request.model,
        maxTokens: max_output_tokens ?? null,
        prompt: [fixed, ...input],
        // Without a tier, the project's own applies, which may cost more than the price says.
        send: (maxTokens, headers, signal) =>
          post(
            { ...request, max_output_tokens: maxTokens, service_tier: 'default', store: false },
            pickHeaders(headers, HEADERS),
            signal,
          ),
      };
    },
  };
}
