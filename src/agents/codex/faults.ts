import * as z from 'zod';
import { type Fault, retryAfterMs, usuallyPasses } from '../http.ts';

export const KEY = 'the secret OPENAI_API_KEY, which the workflow passes as `openai-api-key`';
const MODEL = "the agent's `model` in .github/orchestrate.yml";
const MAX_QUOTED_CHARACTERS = 600;

export const errorSchema = z.object({ message: z.string(), code: z.string().nullish() });

/** `response` is null for an error in mid-stream. */
export function diagnose({ message, code }: z.infer<typeof errorSchema>, response: Response | null): Fault {
  const said = message.slice(0, MAX_QUOTED_CHARACTERS);
  const status = response?.status;
  const advice = adviceOn(status, code ?? '');
  if (advice) return { kind: 'blocked', message: `${advice} The API said: ${said}` };
  const tooLong = status === 413 || code === 'context_length_exceeded';
  if (!tooLong && (status === undefined || usuallyPasses(status))) {
    return { kind: 'passing', message: `${status ?? ''} ${said}`.trim(), waitMs: retryAfterMs(response?.headers) };
  }
  return { kind: 'rejected', message: `The OpenAI API refused a request. Check ${MODEL}. It said: ${said}`, tooLong };
}

function adviceOn(status: number | undefined, code: string): string | null {
  if (status === 402 || /quota|billing|credit|(spend|usage)_limit/.test(code)) {
    return 'The OpenAI account is out of credit or has reached a spend limit. Add credit, or raise the limit.';
  }
  if (status === 401) return `The OpenAI API key was not accepted. Check ${KEY}.`;
  if (status === 403 || status === 404) return `The model does not exist, or this key may not use it. Check ${MODEL}.`;
  return null;
}
