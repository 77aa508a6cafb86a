import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import type { Tool as Listed } from '@modelcontextprotocol/sdk/types.js';
import type { InputSchema } from '../tool.ts';

const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const SAYS_NOTHING = ['type', 'title', '$schema'];

/**
 * A server's schema within the keywords that the API takes. What cannot be said in those is quoted in a description,
 * so the model still reads it, and the server checks its own input.
 */
export function acceptedSchema({ properties = {}, required = [], ...rest }: Listed['inputSchema']): InputSchema {
  const named = (well: boolean) => Object.entries(properties).filter(([name]) => PROPERTY_NAME.test(name) === well);
  const unsaid = Object.entries<unknown>({
    ...rest,
    ...(named(false).length > 0 && { properties: Object.fromEntries(named(false)) }),
  }).filter(([keyword, value]) => !SAYS_NOTHING.includes(keyword) && value !== false);
  return {
    type: 'object',
    ...(unsaid.length > 0 && { description: `Also: ${JSON.stringify(Object.fromEntries(unsaid))}` }),
    properties: Object.fromEntries(named(true).map(([name, schema]) => [name, acceptedProperty(schema)])),
    required: required.filter((name) => PROPERTY_NAME.test(name)),
    additionalProperties: false,
  };
}

function acceptedProperty(schema: object): object {
  const quoted = { description: `JSON Schema: ${JSON.stringify(schema)}` };
  if (wouldChangeMeaning(schema)) return quoted;
  try {
    return transformJSONSchema(schema);
  } catch {
    // It throws on a part that has no type.
    return quoted;
  }
}

/** The transform closes every object, and knows nothing of where a reference leads. */
function wouldChangeMeaning(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  const { type, properties, additionalProperties, $ref } = part as Record<string, unknown>;
  const isOpen = [type].flat().includes('object') && Boolean(additionalProperties ?? !properties);
  return isOpen || $ref !== undefined || Object.values(part).some(wouldChangeMeaning);
}
