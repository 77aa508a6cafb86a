import { imagesIn, imageTokens } from './images.ts';
import { claimsOf, digest } from './prompt.ts';

/** US dollars per million tokens. Kept apart from the product's table, so that a slip in either shows. */
export const PRICES = new Map([
  ['claude-opus-5-6', { input: 4, output: 20, write: 5, read: 0.2 }],
  ['claude-sonnet-5-6', { input: 2, output: 10, write: 2.5, read: 0.1 }],
  ['claude-fable-5-2', { input: 8, output: 40, write: 10, read: 0.2 }],
  ['claude-haiku-5-5', { input: 0.1, output: 0.5, write: 0.125, read: 0.01, fivefoldAbove: 100_000 }],
]);

/** The service adds text of its own for tools. These sizes are estimates. */
const UNSEEN_TOKENS = { bash_20250124: 600, text_editor_20250728: 700 };
const SHORTEST_CACHED = 512;
const LOOK_BACK = 20;
const CACHE_MS = 5 * 60_000;

export const promptTokens = (usage) =>
  usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens;

export function priceOf(model, usage) {
  const price = PRICES.get(model);
  const microUsd =
    usage.input_tokens * price.input +
    usage.cache_creation_input_tokens * price.write +
    usage.cache_read_input_tokens * price.read +
    usage.output_tokens * price.output;
  return (microUsd / 1e6) * (promptTokens(usage) > (price.fivefoldAbove ?? Infinity) ? 5 : 1);
}

export function openAccounts(bytesPerToken) {
  const expiries = new Map();

  function tokensOf(block) {
    if (block.type === 'thinking' && block.signature) return claimsOf(block).tokens;
    const { cache_control: _, signature: __, ...seen } = block;
    const images = imagesIn(block);
    const bytes = images.reduce(
      (rest, { source }) => rest - source.data.length,
      Buffer.byteLength(JSON.stringify(seen)),
    );
    const text = Math.ceil(bytes / bytesPerToken) + (UNSEEN_TOKENS[block.type] ?? 0);
    return images.reduce((sum, image) => sum + imageTokens(image), text);
  }

  /** Counts a prompt's tokens, reading from the cache and writing to it. */
  function readPrompt(body, entries) {
    let total = 0;
    const prefixes = entries.map(({ block, hash, turn }, index) => {
      total += tokensOf(block);
      return {
        key: turn === undefined ? hash : digest(hash, body.output_config?.effort),
        tokens: total,
        marked: block.cache_control || (body.cache_control && index === entries.length - 1),
        index,
      };
    });
    const breakpoints = prefixes.filter(({ marked, tokens }) => marked && tokens >= SHORTEST_CACHED);
    const hit = breakpoints
      .flatMap(({ index }) => prefixes.slice(Math.max(0, index + 1 - LOOK_BACK), index + 1))
      .findLast(({ key }) => expiries.get(key) > Date.now());
    for (const { key } of hit ? [hit, ...breakpoints] : breakpoints) expiries.set(key, Date.now() + CACHE_MS);
    const read = hit?.tokens ?? 0;
    const cached = breakpoints.at(-1)?.tokens ?? 0;
    return { input_tokens: total - cached, cache_creation_input_tokens: cached - read, cache_read_input_tokens: read };
  }

  return { tokensOf, readPrompt };
}
