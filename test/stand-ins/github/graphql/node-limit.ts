import { getArgumentValues, getNamedType, Kind } from 'graphql';
import { Violation } from '../errors.ts';

const NODE_LIMIT = 500_000;

/** GitHub sizes a query before running it, so a bad bound fails even where there is no data. */
export function checkNodeLimit(schema, document, operation, variables) {
  const fragment = (name) =>
    document.definitions.find((d) => d.kind === Kind.FRAGMENT_DEFINITION && d.name.value === name);

  function count(type, { selections }) {
    return selections.reduce((sum, selection) => sum + countSelection(type, selection), 0);
  }

  function countSelection(type, selection) {
    if (selection.kind !== Kind.FIELD) {
      const { typeCondition, selectionSet } =
        selection.kind === Kind.FRAGMENT_SPREAD ? fragment(selection.name.value) : selection;
      return count(typeCondition ? schema.getType(typeCondition.name.value) : type, selectionSet);
    }
    const field = type.getFields?.()[selection.name.value];
    if (!field || !selection.selectionSet) return 0;
    const result = getNamedType(field.type);
    const inner = count(result, selection.selectionSet);
    if (!result.name.endsWith('Connection')) return inner;
    return pageSize(field.name, getArgumentValues(field, selection, variables), selection.selectionSet) * (1 + inner);
  }

  const nodes = count(schema.getRootType(operation.operation), operation.selectionSet);
  if (nodes > NODE_LIMIT) {
    throw new Violation(
      422,
      `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of ${NODE_LIMIT}.`,
    );
  }
}

function pageSize(name, { first, last }, { selections }) {
  const bounds = [first, last].filter((bound) => typeof bound === 'number');
  if (bounds.length === 0 && selections.every((selection) => selection.name?.value === 'totalCount')) return 0;
  if (bounds.length !== 1 || bounds[0] < 1 || bounds[0] > 100) {
    throw new Violation(
      422,
      `You must provide a \`first\` or \`last\` value of 1 to 100 to paginate the \`${name}\` connection.`,
    );
  }
  return bounds[0];
}
