import { Violation } from '../errors.ts';
import { once, restDescription } from './description.ts';
import { fill } from './fill.ts';

/** Every published operation, the most literal route first: `/issues/comments` before `/issues/{issue_number}`. */
const operations = once(() => {
  const description = restDescription();
  const literalLength = ({ route }) => route.replace(/\{.*?\}/g, '').length;
  return Object.entries(description.document.paths)
    .flatMap(([route, methods]) =>
      Object.entries(methods).map(([method, operation]) => {
        const parameters = (operation.parameters ?? []).map((parameter) => description.resolve(parameter));
        const names = [];
        const source = route
          .replaceAll('.', '\\.')
          .replace(/\/contents\/\{path\}$/, '/contents/?{path}')
          .replace(/\{(.*?)\}/g, (_, name) => {
            names.push(name);
            if (name === 'path') return '(.*)';
            return parameters.find((parameter) => parameter.name === name)?.['x-multi-segment'] ? '(.+)' : '([^/]+)';
          });
        return {
          ...operation,
          method: method.toUpperCase(),
          route,
          parameters,
          names,
          pattern: new RegExp(`^${source}$`),
        };
      }),
    )
    .sort((a, b) => literalLength(b) - literalLength(a));
});

export function findOperation(method, path) {
  const operation = operations().find((other) => other.method === method && other.pattern.test(path));
  if (!operation) throw new Violation(404, 'Not Found: GitHub publishes no such route');
  const values = path.match(operation.pattern).slice(1).map(decodeURIComponent);
  return { operation, params: Object.fromEntries(operation.names.map((name, index) => [name, values[index]])) };
}

function typedParameters(operation, place, values) {
  const description = restDescription();
  return Object.fromEntries(
    Object.entries(values).map(([name, text]) => {
      const parameter = operation.parameters.find((other) => other.in === place && other.name === name);
      if (!parameter) throw new Violation(422, `Invalid request. Unknown ${place} parameter ${name}`);
      const { type } = description.resolve(parameter.schema);
      const value = ['integer', 'boolean'].includes(type) && /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text;
      // `created` is published as a date-time, but documented as a search range such as `>=2020-01-01`.
      const problem = name !== 'created' && description.problem(parameter.schema, value);
      if (problem) throw new Violation(422, `Invalid request. ${name} ${problem}`);
      return [name, value];
    }),
  );
}

/** Checks a request against its operation, and gives its parameters their types. */
export function checkRequest(operation, { params, query, body }) {
  const description = restDescription();
  const expected = description.resolve(operation.requestBody);
  if (body !== undefined || expected?.required) {
    const schema = expected?.content['application/json'].schema;
    if (!schema && Object.keys(body).length) throw new Violation(422, 'Invalid request. This route takes no body');
    const problem = schema && description.problem(schema, body, { closed: true });
    if (problem) throw new Violation(422, `Invalid request. ${problem}`);
  }
  return { params: typedParameters(operation, 'path', params), query: typedParameters(operation, 'query', query) };
}

export function completed(description, schema, value) {
  const result = fill(description, schema, value);
  const problem = description.problem(schema, result);
  if (problem) throw new Violation(500, `What the stand-in made does not fit GitHub's schema: ${problem}`);
  return result;
}

export function completeReply(operation, status, body) {
  const description = restDescription();
  const response = description.resolve(operation.responses[status]);
  if (!response) throw new Violation(500, `The stand-in answered ${status}, which GitHub does not publish here`);
  const schema = response.content?.['application/json']?.schema;
  return schema && !Buffer.isBuffer(body) ? completed(description, schema, body) : body;
}
