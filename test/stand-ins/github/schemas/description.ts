import { readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

export function once(make) {
  let value = null;
  return () => (value ??= make());
}

export const readPackageFile = (name, path) =>
  readFileSync(join(findPackageJSON(name, import.meta.url), '..', path), 'utf8');

export const restDescription = once(() => new Description('@octokit/openapi'));
export const webhookDescription = once(() => new Description('@octokit/openapi-webhooks'));

const KEYWORDS = `type enum const required format pattern minimum maximum
  minLength maxLength minItems maxItems minProperties maxProperties`.split(/\s+/);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** One of GitHub's published OpenAPI documents. Only the schemas that are used get compiled. */
class Description {
  #ajv = addFormats(
    new Ajv({
      strict: false,
      logger: false,
      meta: false,
      validateSchema: false,
      inlineRefs: false,
      code: { optimize: false },
    }),
  );
  #added = new Set();
  #validators = new WeakMap();

  constructor(name) {
    this.document = JSON.parse(readPackageFile(name, 'generated/api.github.com.json'));
  }

  resolve(node) {
    if (!node?.$ref) return node;
    const path = node.$ref.split('/').slice(1);
    return this.resolve(path.reduce((parent, key) => parent[key], this.document));
  }

  /** What is wrong with `value`, if anything. A `closed` schema also refuses keys that it does not name. */
  problem(schema, value, { closed = false } = {}) {
    if (!this.#validators.has(schema)) this.#validators.set(schema, this.#ajv.compile(this.#convert(schema, closed)));
    const validate = this.#validators.get(schema);
    if (validate(value)) return undefined;
    return validate.errors
      .map(({ instancePath, message, params }) =>
        [instancePath, message, params.additionalProperty].filter(Boolean).join(' '),
      )
      .join('; ');
  }

  #convert(schema, closed) {
    const convert = (child) => this.#convert(child, closed);
    if (schema.$ref) {
      const id = `${closed ? 'closed' : 'open'}.${schema.$ref.split('/').pop()}`;
      if (!this.#added.has(id)) {
        this.#added.add(id);
        this.#ajv.addSchema(convert(this.resolve(schema)), id);
      }
      return { $ref: id };
    }
    const result = Object.fromEntries(KEYWORDS.filter((key) => key in schema).map((key) => [key, schema[key]]));
    const { properties, items, allOf, additionalProperties: extra } = schema;
    if (properties) result.properties = mapValues(properties, convert);
    if (items) result.items = convert(items);
    if (allOf) result.allOf = allOf.map(convert);
    // The alternatives under GitHub's `oneOf` often overlap, so its own replies fit more than one.
    const choices = schema.oneOf ?? schema.anyOf;
    if (choices) result.anyOf = choices.map(convert);
    if (extra !== undefined) result.additionalProperties = typeof extra === 'object' ? convert(extra) : extra;
    else if (closed && properties && schema.type === 'object') result.additionalProperties = false;
    return schema.nullable || schema.type?.includes('null') ? { if: { type: 'null' }, else: result } : result;
  }
}
