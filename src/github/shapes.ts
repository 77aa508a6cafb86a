import * as z from 'zod';

/** A connection's nodes, less the nulls that stand for what cannot be seen. */
export function nodesOf<Node>(node: z.ZodType<Node>): z.ZodType<Node[]> {
  return z.object({ nodes: z.array(node.nullable()) }).transform(({ nodes }) => nodes.filter((one) => one !== null));
}

export const MORE = 'pageInfo { hasNextPage endCursor }';

export interface Page<Node> {
  nodes: Node[];
  /** The cursor to go on from, if there is more. */
  next: string | null;
}

/** For a connection that selects `MORE`. */
export function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
  return z.object({ nodes: z.array(node.nullable()), pageInfo }).transform(({ nodes, pageInfo: more }) => ({
    nodes: nodes.filter((one) => one !== null),
    next: more.hasNextPage ? more.endCursor : null,
  }));
}

export const timeSchema = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
export const loginSchema = z
  .object({ login: z.string() })
  .nullable()
  .transform((actor) => actor?.login ?? null);
export const namesSchema = nodesOf(z.object({ name: z.string() }).transform(({ name }) => name));
/** A number alone does not tell an issue: sub-issues, parents and cards may be any repository's. */
export const REPOSITORY = 'repository { nameWithOwner }';
export const repositorySchema = z.object({ nameWithOwner: z.string() }).transform(({ nameWithOwner }) => nameWithOwner);
export const threadSchema = z
  .object({ id: z.string(), number: z.number() })
  .transform(({ id, number }) => ({ nodeId: id, number }));

/** An inline fragment selects nothing from an object of another type. */
export function orOther<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.union([schema, z.null(), z.strictObject({}).transform(() => null)]);
}

export function inRepository<Data>(schema: z.ZodType<Data>): z.ZodType<Data> {
  return z.object({ repository: schema }).transform(({ repository }) => repository as Data);
}

export function repositoryQuery(parameters: string, fields: string, beside = ''): string {
  return `query($owner: String!, $repo: String!${parameters && `, ${parameters}`}) { repository(owner: $owner, name: $repo) { ${fields} } ${beside} }`;
}
