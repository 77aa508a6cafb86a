import { getArgumentValues, getNamedType, Kind } from 'graphql';
import { Violation } from '../errors.ts';

const NODE_LIMIT = 500_000;

/** A query's cost in points. GitHub sizes it before running it, so a bad bound fails even where there is no data. */
export function sizeUp(schema, document, operation, variables) {
  const fragment = (name) =>
    document.definitions.find((d) => d.kind === Kind.FRAGMENT_DEFINITION && d.name.value === name);

  let nodes = 0;
  let requests = 0;

  function count(type, { selections }, parents) {
    for (const selection of selections) countSelection(type, selection, parents);
  }

  function countSelection(type, selection, parents) {
    if (selection.kind !== Kind.FIELD) {
      const { typeCondition, selectionSet } =
        selection.kind === Kind.FRAGMENT_SPREAD ? fragment(selection.name.value) : selection;
      return count(typeCondition ? schema.getType(typeCondition.name.value) : type, selectionSet, parents);
    }
    const field = type.getFields?.()[selection.name.value];
    if (!field || !selection.selectionSet) return;
    const result = getNamedType(field.type);
    const args = getArgumentValues(field, selection, variables);
    if (!result.name.endsWith('Connection'))
      return count(result, selection.selectionSet, parents * (args.ids?.length ?? 1));
    const most = parents * pageSize(field.name, args, selection.selectionSet);
    requests += parents;
    nodes += most;
    count(result, selection.selectionSet, most);
  }

  count(schema.getRootType(operation.operation), operation.selectionSet, 1);
  if (nodes > NODE_LIMIT) {
    throw new Violation(
      422,
      `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of ${NODE_LIMIT}.`,
    );
  }
  return Math.max(1, Math.round(requests / 100));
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
