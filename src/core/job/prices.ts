import * as z from 'zod';

const usdPerMillion = z.number().nonnegative().max(10_000);
const ratesSchema = z.object({
  input: usdPerMillion,
  output: usdPerMillion,
  /** For the five-minute cache, the only one that is used. */
  cacheWrite: usdPerMillion,
  cacheRead: usdPerMillion,
});

/** US dollars per million tokens. */
export const priceSchema = ratesSchema.extend({
  /** Every rate is multiplied by `factor` when the prompt is longer than `aboveTokens`. */
  longPrompt: z.object({ aboveTokens: z.number(), factor: z.number() }).optional(),
});
export type Price = z.infer<typeof priceSchema>;

export const DEFAULT_MODEL = 'claude-sonnet-5-6';
export const STRONGER_MODEL = 'claude-opus-5-6';

export const KNOWN_PRICES: ReadonlyMap<string, Price> = new Map([
  ['claude-opus-5-6', { input: 4, output: 20, cacheWrite: 5, cacheRead: 0.2 }],
  ['claude-sonnet-5-6', { input: 2, output: 10, cacheWrite: 2.5, cacheRead: 0.1 }],
  ['claude-fable-5-2', { input: 8, output: 40, cacheWrite: 10, cacheRead: 0.2 }],
  [
    'claude-haiku-5-5',
    { input: 0.1, output: 0.5, cacheWrite: 0.125, cacheRead: 0.01, longPrompt: { aboveTokens: 100_000, factor: 5 } },
  ],
]);

const count = z.number().int().nonnegative();
export const tokensSchema = z.object({ input: count, output: count, cacheWrite: count, cacheRead: count });
export type Tokens = z.infer<typeof tokensSchema>;

export const NO_TOKENS: Readonly<Tokens> = { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 };

export function addTokens(a: Tokens, b: Tokens): Tokens {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    cacheRead: a.cacheRead + b.cacheRead,
  };
}

/** What one request costs. */
export function costUsd(price: Price, tokens: Tokens): number {
  const prompt = tokens.input + tokens.cacheWrite + tokens.cacheRead;
  const factor = price.longPrompt && prompt > price.longPrompt.aboveTokens ? price.longPrompt.factor : 1;
  const perMillion =
    tokens.input * price.input +
    tokens.output * price.output +
    tokens.cacheWrite * price.cacheWrite +
    tokens.cacheRead * price.cacheRead;
  return (perMillion * factor) / 1e6;
}

export function priceOf(model: string, given: Readonly<Record<string, Price>>): Price | undefined {
  return Object.hasOwn(given, model) ? given[model] : KNOWN_PRICES.get(model);
}
