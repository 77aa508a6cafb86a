import type { BetaUsage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { addTokens, type Tokens } from '../../core/job/prices.ts';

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
