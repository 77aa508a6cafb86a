import { buildSchema, executeSync, GraphQLError, getOperationAST, getVariableValues, parse, validate } from 'graphql';
import { Refusal, Violation, watched } from '../errors.ts';
import { once, readPackageFile } from '../schemas/description.ts';
import { mutations } from './mutations.ts';
import { sizeUp } from './node-limit.ts';
import { queries } from './queries.ts';

const githubSchema = once(() =>
  buildSchema(readPackageFile('@octokit/graphql-schema', 'schema.graphql'), { assumeValid: true, noLocation: true }),
);

const ERROR_TYPES = { 403: 'FORBIDDEN', 404: 'NOT_FOUND', 422: 'UNPROCESSABLE' };
const documents = new Map();

function parsed(query) {
  if (!documents.has(query)) {
    const document = parse(query);
    const [problem] = validate(githubSchema(), document);
    if (problem) throw problem;
    documents.set(query, document);
  }
  return documents.get(query);
}

/** Nodes are plain objects whose fields are values, or functions of the arguments. */
function fieldResolver(source, args, _context, { fieldName, fieldNodes, parentType }) {
  if (!(fieldName in source)) throw new Violation(501, `The stand-in does not implement ${parentType}.${fieldName}`);
  const given = fieldNodes[0].arguments.map(({ name }) => name.value).filter((name) => name in args);
  const { clientMutationId = null, ...input } = args.input ?? {};
  const options = args.input ? watched(input) : watched(args, given);
  const value = typeof source[fieldName] === 'function' ? source[fieldName](options.values) : source[fieldName];
  options.assertAllRead();
  return args.input ? { ...value, clientMutationId } : value;
}

/** Describes a GraphQL request, and gives the function that carries it out. Most failures arrive with status 200. */
export function prepareGraphql(store, { query = '', variables, operationName } = {}) {
  const facts = { route: '/graphql', operationId: 'graphql', fields: [], write: false };
  const describe = (error) => {
    const cause = error.originalError ?? error;
    const isExpected = cause instanceof Refusal && !(cause instanceof Violation);
    if (!isExpected)
      store.violations.push(
        `POST /graphql: ${cause instanceof Refusal || cause instanceof GraphQLError ? cause.message : cause.stack}`,
      );
    const message = cause.errors?.[0]?.message ?? cause.message;
    return {
      type: isExpected ? (cause.type ?? ERROR_TYPES[cause.status]) : undefined,
      path: error.path,
      locations: error.locations,
      message,
    };
  };

  try {
    const schema = githubSchema();
    const document = parsed(query);
    const operation = getOperationAST(document, operationName);
    if (!operation) throw new Violation(422, 'An operation name is required');
    const { coerced, errors } = getVariableValues(schema, operation.variableDefinitions, variables ?? {});
    if (errors) throw new Violation(422, errors[0].message);
    facts.points = sizeUp(schema, document, operation, coerced);
    facts.fields = operation.selectionSet.selections.map((selection) => selection.name?.value);
    facts.write = operation.operation === 'mutation';

    const perform = (token) => {
      const { limits = store.limits } = token;
      if (!limits.takeRequest('graphql', facts.points)) {
        return { body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for installation.' }] } };
      }
      limits.takeWrites(facts.write ? facts.fields.length : 0);
      const rootValue = (facts.write ? mutations : queries)({ store, token });
      const result = executeSync({
        schema,
        document,
        operationName,
        variableValues: variables,
        rootValue,
        fieldResolver,
      });
      return { body: { data: result.data, errors: result.errors?.map(describe) } };
    };
    return { resource: 'graphql', facts, perform };
  } catch (error) {
    return { resource: 'graphql', facts, perform: () => ({ body: { errors: [describe(error)] } }) };
  }
}
