import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument } from 'yaml';
import * as z from 'zod';
import { nearest } from '../text/nearest.ts';

const MAX_CHARACTERS = 100_000;

export type YamlFile<Value> =
  | {
      value: Value;
      /** Words a fault at a key as "file, line N: fix". */
      faultAt(keys: readonly PropertyKey[], fix: string): string;
    }
  | { problem: string };

/** Reads a YAML file that a person wrote. A refusal names the file, the line and the fix. */
export function readYaml<Value>(text: string, path: string, schema: z.ZodType<Value>): YamlFile<Value> {
  if (text.length > MAX_CHARACTERS) {
    return { problem: `\`${path}\` is longer than ${MAX_CHARACTERS} characters. Shorten it.` };
  }
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false });
  const at = (offset: number, fix: string): string => `\`${path}\`, line ${lines.linePos(offset).line}: ${fix}`;
  const faultAt = (keys: readonly PropertyKey[], fix: string): string => at(offsetOf(document, keys), fix);

  const [error] = document.errors;
  if (error) {
    const hint = 'Indent with spaces, give each key once, and put quotes around a value that holds `: ` or `#`.';
    return { problem: at(error.pos[0], `this is not valid YAML (${error.message}). ${hint}`) };
  }
  const keyFault = settleKeys(document.contents, schema);
  if (keyFault) return { problem: at(keyFault.offset, keyFault.fix) };

  let data: unknown;
  try {
    data = document.toJS();
  } catch (cause) {
    return { problem: `\`${path}\` could not be read (${String(cause)}). Write its values out without \`*\` aliases.` };
  }
  const parsed = schema.safeParse(data ?? {});
  if (parsed.success) return { value: parsed.data, faultAt };
  const [issue] = parsed.error.issues;
  const keys = issue?.path ?? [];
  const fix = issue?.code === 'invalid_key' ? issue.issues[0]?.message : issue?.message;
  return { problem: faultAt(keys, keys.length > 0 ? `\`${keys.join('.')}\` is not valid. ${fix}` : `${fix}`) };
}

/** Gives each key the schema's letter case, and finds the first that the schema does not know. */
function settleKeys(node: unknown, wrapped: z.core.$ZodType): { offset: number; fix: string } | null {
  if (!isMap(node)) return null;
  const schema = unwrap(wrapped);
  const seen = new Set<string>();
  for (const pair of node.items) {
    let inner: z.core.$ZodType | undefined = schema instanceof z.ZodRecord ? schema.valueType : undefined;
    if (schema instanceof z.ZodObject && isScalar(pair.key)) {
      const known = Object.keys(schema.shape);
      const typed = String(pair.key.value);
      const { word, slip } = nearest(typed, known);
      if (word.toLowerCase() !== typed.toLowerCase()) {
        const fix = slip ? `Did you mean \`${word}\`?` : `The keys here are ${known.join(', ')}.`;
        return { offset: keyOffset(pair), fix: `\`${typed.slice(0, 60)}\` is not a setting. ${fix}` };
      }
      if (seen.has(word)) return { offset: keyOffset(pair), fix: `\`${word}\` is given twice. Keep one.` };
      seen.add(word);
      pair.key.value = word;
      inner = schema.shape[word];
    }
    if (inner) keepSpelling(pair.value, inner);
    const fault = inner && settleKeys(pair.value, inner);
    if (fault) return fault;
  }
  return null;
}

/** Where a number stands for text, as a variable's value does, `007` is not `7`. */
function keepSpelling(node: unknown, schema: z.core.$ZodType): void {
  if (!isScalar(node) || typeof node.value !== 'number') return;
  if ([node.value, node.source].every((value) => z.safeParse(schema, value).success)) node.value = node.source;
}

function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return unwrap(schema.unwrap());
  return schema instanceof z.ZodPipe ? unwrap(schema.out) : schema;
}

function keyOffset(pair: Pair): number {
  return isNode(pair.key) ? (pair.key.range?.[0] ?? 0) : 0;
}

/** Where the deepest of these keys that the file has is written. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of keys) {
    if (isSeq(node)) {
      node = node.items[Number(key)];
      if (isNode(node)) offset = node.range?.[0] ?? offset;
      continue;
    }
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    if (!pair) break;
    offset = keyOffset(pair);
    node = pair.value;
  }
  return offset;
}
