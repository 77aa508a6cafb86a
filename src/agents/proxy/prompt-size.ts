import type { Tokens } from '../../core/job/prices.ts';

/** Room for text that the service adds unseen. */
const UNSEEN_TOKENS = { request: 3000, part: 100 };
/** An image is scaled down before it is counted, so its cost has a ceiling and nothing to do with its bytes. */
const IMAGE_TOKENS = 20_000;

interface Part {
  text: string;
  mostTokens: number;
}

function measure(value: unknown): Part {
  const images = blocksIn(value).filter(({ type }) => type === 'image' || type === 'input_image');
  // A cache breakpoint moves from request to request, and is no part of the prompt.
  const text = JSON.stringify(value, (key, inner) => (key === 'cache_control' ? undefined : inner));
  const imageBytes = images.reduce((sum, image) => sum + Buffer.byteLength(JSON.stringify(image)), 0);
  // A token is never shorter than a byte.
  const bytes = Buffer.byteLength(JSON.stringify(value)) - imageBytes;
  return { text, mostTokens: bytes + images.length * IMAGE_TOKENS + UNSEEN_TOKENS.part };
}

/** The content of a message or of a tool's result. A tool's input may look the same, but is read as text. */
function blocksIn(holder: unknown): { type?: unknown }[] {
  const { content, output } = (holder ?? {}) as { content?: unknown; output?: unknown };
  return [content, output].flatMap((list) =>
    Array.isArray(list) ? list.flatMap((one) => [one ?? {}, ...blocksIn(one)]) : [],
  );
}

/**
 * Bounds the prompts of one program. Bytes overstate tokens about fourfold, so what the service has already counted
 * is taken at its word. Earlier output is added, because thinking comes back in a form whose size says nothing.
 */
export function boundPrompts() {
  let counted = { parts: [] as Part[], tokens: 0 };
  let output = 0;

  return (prompt: unknown[]): { mostTokens: number; record(tokens: Tokens): void } => {
    const parts = prompt.map(measure);
    const grew = counted.parts.length > 0 && counted.parts.every(({ text }, index) => parts[index]?.text === text);
    const added = parts.map((part, index) => part.mostTokens - ((grew && counted.parts[index]?.mostTokens) || 0));
    return {
      mostTokens: added.reduce(
        (sum, more) => sum + Math.max(0, more),
        grew ? counted.tokens : output + UNSEEN_TOKENS.request,
      ),
      record(tokens) {
        counted = { parts, tokens: tokens.input + tokens.cacheWrite + tokens.cacheRead + tokens.output };
        output += tokens.output;
      },
    };
  };
}
