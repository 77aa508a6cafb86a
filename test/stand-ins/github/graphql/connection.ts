import { Violation } from '../errors.ts';

const cursorAt = (index) => Buffer.from(`cursor:${index}`).toString('base64');

function indexOf(cursor) {
  const index = Buffer.from(cursor, 'base64')
    .toString()
    .match(/^cursor:(\d+)$/)?.[1];
  if (!index) throw new Violation(422, `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}

/** One page of `items`. The bounds of `first` and `last` are checked before the query runs. */
export function connection(items, { first, last, after, before }, toNode) {
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? indexOf(before) : items.length;
  if (first) end = Math.min(end, start + first);
  if (last) start = Math.max(start, end - last);
  const nodes = items.slice(start, end).map(toNode);
  return {
    totalCount: items.length,
    nodes,
    edges: nodes.map((node, index) => ({ node, cursor: cursorAt(start + index) })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: nodes.length ? cursorAt(start) : null,
      endCursor: nodes.length ? cursorAt(end - 1) : null,
    },
  };
}
