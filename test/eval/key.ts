import Anthropic from '@anthropic-ai/sdk';
import { costUsd, KNOWN_PRICES, NO_TOKENS } from '../../src/core/job/prices.ts';

const MAX_TOKENS = 16;

/** Something other than the agents' work went wrong, so a score would mislead. */
export class CannotMeasure extends Error {}

/** The most that one `checkKey` costs. */
export const keyCheckUsd = (model) =>
  costUsd(KNOWN_PRICES.get(model), { ...NO_TOKENS, input: 100, output: MAX_TOKENS });

/** Asks for a reply, since a key that can list models may still have no credit. */
export async function checkKey({ key, baseUrl, model }) {
  const client = new Anthropic({ apiKey: key, authToken: null, baseURL: baseUrl, maxRetries: 0, timeout: 30_000 });
  try {
    await client.messages
      .stream({ model, max_tokens: MAX_TOKENS, messages: [{ role: 'user', content: 'Say OK.' }] })
      .finalMessage();
  } catch (error) {
    const advice =
      error.status === 401
        ? 'The key was not accepted. Check ANTHROPIC_API_KEY.'
        : `Could not get a reply from ${model}. Check ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL and --model.`;
    throw new CannotMeasure(`${advice} The error was: ${error.message.replaceAll(key, '***')}`);
  }
}
