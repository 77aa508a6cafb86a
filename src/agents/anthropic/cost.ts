import type { BetaUsage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { addTokens, costUsd, NO_TOKENS, type Price, type Tokens } from '../../core/prices.ts';

type Usage = Pick<
  BetaUsage,
  'input_tokens' | 'output_tokens' | 'cache_creation_input_tokens' | 'cache_read_input_tokens'
>;

export const tokensOf = (usage: Usage): Tokens => ({
  input: usage.input_tokens,
  output: usage.output_tokens,
  cacheWrite: usage.cache_creation_input_tokens ?? 0,
  cacheRead: usage.cache_read_input_tokens ?? 0,
});

export const promptTokens = (tokens: Tokens): number => tokens.input + tokens.cacheWrite + tokens.cacheRead;

/** A compaction's tokens are billed, but are left out of the top-level figures. */
export function billedTokens(usage: BetaUsage): Tokens {
  const compactions = (usage.iterations ?? []).filter((iteration) => iteration.type === 'compaction');
  return [usage, ...compactions].map(tokensOf).reduce(addTokens);
}

/** The dearest way in which a request of this size can be billed. */
export function worstCase(price: Price, prompt: number, output: number): Tokens {
  return (['input', 'cacheWrite', 'cacheRead'] as const)
    .map((rate) => ({ ...NO_TOKENS, output, [rate]: prompt }))
    .reduce((a, b) => (costUsd(price, b) > costUsd(price, a) ? b : a));
}

/** The most output tokens, up to `wanted`, whose worst case `usd` covers. */
export function affordableOutput(price: Price, prompt: number, wanted: number, usd: number): number {
  const cost = (output: number): number => costUsd(price, worstCase(price, prompt, output));
  if (cost(wanted) <= usd) return wanted;
  return Math.floor((wanted * (usd - cost(0))) / (cost(wanted) - cost(0)));
}
