import { createHash } from 'node:crypto';

export const digest = (...parts) => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

export const blocksOf = (content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

export const textOf = (content) =>
  blocksOf(content)
    .filter((block) => block.type === 'text')
    .map((block) => block.text)
    .join('\n\n');

const sorted = (object) =>
  Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => a.localeCompare(b));

/** A block's meaning: neither a breakpoint nor the order of its keys is part of it. */
const essence = ({ cache_control: _, ...block }) =>
  sorted({ ...block, ...(block.input && { input: sorted(block.input) }) });

/** The prompt as one list in cache order. Each entry's `hash` stands for everything up to and including it. */
export function flatten({ model, tools = [], system, messages }) {
  let hash = digest(model);
  const entry = (place, turn) => (block) => {
    const before = hash;
    hash = digest(before, place, essence(block));
    return { block, place, turn, before, hash };
  };
  return [
    ...tools.map(entry('tools')),
    ...blocksOf(system).map(entry('system')),
    ...messages.flatMap((message, turn) => blocksOf(message.content).map(entry(message.role, turn))),
  ];
}

// A reply's first block carries a signature that binds it, the rest of the reply and the prompt before it.

const proof = (claims, before, [first, ...rest]) =>
  digest(claims, before, first.thinking ?? first.content, rest.filter((block) => block.text !== '').map(essence));

export function sign(claims, before, blocks) {
  const encoded = Buffer.from(JSON.stringify(claims)).toString('base64url');
  return `${encoded}.${proof(encoded, before, blocks)}`;
}

export function isSigned(before, blocks) {
  const [encoded, given] = String(blocks[0].signature).split('.');
  return given === proof(encoded, before, blocks);
}

/** `{ conversation, tokens, paused }`, from a block whose signature has been checked. */
export const claimsOf = (block) => JSON.parse(Buffer.from(block.signature.split('.')[0], 'base64url').toString());
