const TEXT_BY_FORMAT = {
  uri: 'http://github.localhost/',
  'uri-template': 'http://github.localhost/',
  email: 'noreply@github.com',
  'date-time': '2020-01-01T00:00:00Z',
};

const typesOf = (schema) => [schema.type ?? (schema.properties ? 'object' : []), schema.nullable ? 'null' : []].flat();

/** Fits `value` to a schema: required fields that it lacks get a blank, and fields that the schema lacks are dropped. */
export function fill(description, node, value) {
  const schema = flatten(description, node);
  if (value === null || (value === undefined && typesOf(schema).includes('null'))) return null;
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices && !schema.properties) {
    const choice = choices.find((option) => suits(flatten(description, option), value));
    return fill(description, choice ?? choices[0], value);
  }
  const given = value ?? blank(schema);
  if (Array.isArray(given)) return schema.items ? given.map((item) => fill(description, schema.items, item)) : given;
  if (typeof given !== 'object' || !schema.properties) return given;

  const required = schema.required ?? [];
  const known = Object.keys(schema.properties).filter((key) => given[key] !== undefined);
  const keys = [...new Set([...known, ...required])];
  return Object.fromEntries(keys.map((key) => [key, fill(description, schema.properties[key] ?? {}, given[key])]));
}

function blank(schema) {
  if (schema.enum) return schema.enum[0];
  const blanks = { object: {}, array: [], boolean: false, integer: 0, number: 0 };
  return blanks[typesOf(schema)[0]] ?? TEXT_BY_FORMAT[schema.format] ?? '';
}

function suits(schema, value) {
  if (value === undefined) return true;
  const type = Array.isArray(value) ? 'array' : typeof value;
  return typesOf(schema).includes(type) && (schema.properties?.type?.enum?.includes(value.type) ?? true);
}

/** Follows a reference and folds `allOf` into one schema. */
function flatten(description, node) {
  const schema = description.resolve(node);
  if (!schema.allOf) return schema;
  const parts = schema.allOf.map((part) => flatten(description, part));
  const properties = {};
  for (const [key, property] of parts.flatMap((part) => Object.entries(part.properties ?? {}))) {
    properties[key] = properties[key] ? { allOf: [properties[key], property] } : property;
  }
  const nullable = schema.nullable ?? parts.every((part) => typesOf(part).includes('null'));
  return {
    ...Object.assign({}, ...parts.toReversed()),
    type: typesOf(parts[0]).filter((type) => type !== 'null'),
    nullable,
    properties: Object.keys(properties).length ? properties : undefined,
    required: parts.flatMap((part) => part.required ?? []),
  };
}
