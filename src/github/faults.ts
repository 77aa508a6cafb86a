import * as z from 'zod';
import { LastingFault, RateLimited } from '../controller/ports.ts';
import { WORKFLOW_PATH } from '../core/repository/workflow.ts';

const WORKFLOW = `\`${WORKFLOW_PATH}\``;

const httpErrorSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

/** Nobody can react in a locked conversation, and a token may be barred from commenting too. */
export class Locked extends LastingFault {}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return statuses.includes(httpErrorSchema.safeParse(error).data?.status ?? 0);
}

/** Null where GitHub answers with one of these statuses. */
export async function unless<Value>(statuses: number[], request: Promise<Value>): Promise<Value | null> {
  try {
    return await request;
  } catch (error) {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  }
}

/** A server fault, a timeout or a broken connection. Octokit gives the last two the status 500. */
export function isPassing(error: unknown): boolean {
  return (httpErrorSchema.safeParse(error).data?.status ?? 0) >= 500;
}

/** A limit that has no figure in GitHub's docs, on how fast issues, comments and pull requests are made. */
const TOO_QUICK = /was submitted too quickly/i;

/** Every reply has a time of reset, but it is the one to wait for only when nothing remains. */
function rateLimited(headers: Record<string, unknown>, now: number): RateLimited | null {
  const header = (name: string): number => Number(headers[name] ?? Number.NaN);
  if (header('retry-after') >= 0) return new RateLimited(now + header('retry-after') * 1000);
  return header('x-ratelimit-remaining') === 0 ? new RateLimited(header('x-ratelimit-reset') * 1000 + 1000) : null;
}

const graphqlErrorsSchema = z.object({
  errors: z.array(z.object({ type: z.string().default(''), message: z.string() })),
});
const errorsIn = (reply: unknown) => graphqlErrorsSchema.safeParse(reply).data?.errors ?? [];

/** GraphQL can report a timeout, or a fault of its own, with the status 200. */
export function brokeDown(reply: unknown): boolean {
  return errorsIn(reply).some(({ message }) => message.startsWith('Something went wrong while executing your query'));
}

/** The same goes for its rate limits. */
export function graphqlLimit(reply: unknown, headers: Record<string, unknown>, now: number): RateLimited | null {
  const isLimited = errorsIn(reply).some(
    ({ type, message }) =>
      type.startsWith('RATE_LIMIT') || /secondary rate limit/i.test(message) || TOO_QUICK.test(message),
  );
  return isLimited ? (rateLimited(headers, now) ?? new RateLimited(now + 60_000)) : null;
}

/** A refusal by a ruleset or by branch protection. */
export class RuleFault extends LastingFault {}

export const EXEMPT = 'Exempt `orchestrate-state` and `orchestrate/*` from it, under Settings → Rules.';

/** Turns the refusals that need waiting, or a person, into errors that say so. */
export function explain(error: unknown, route: string, now: number): unknown {
  const { status, message, response } = httpErrorSchema.safeParse(error).data ?? { status: 0, message: '' };
  if (TOO_QUICK.test(message)) return new RateLimited(now + 60_000);
  if (status === 403 || status === 429) {
    const limit = rateLimited(response?.headers ?? {}, now);
    if (limit) return limit;
    if (status === 429 || /rate limit/i.test(message)) return new RateLimited(now + 60_000);
  }
  if (/not permitted to create or approve pull requests/i.test(message)) {
    return new LastingFault(
      'This repository does not let Actions open pull requests. Under Settings → Actions → General → Workflow ' +
        'permissions, tick "Allow GitHub Actions to create and approve pull requests". An organization may have to allow it first.',
    );
  }
  if (/rule violation|protected branch/i.test(message)) {
    return new RuleFault(`A branch rule refused a write (${message.replace(/\s+/g, ' ').trim()}). ${EXEMPT}`);
  }
  if (status === 403 && /not accessible by integration/i.test(message)) return missingPermission(route);
  if (status === 403 && /\blocked\b/i.test(message))
    return new Locked(`GitHub refused a request (${message}). Unlock the conversation.`);
  if (status === 403) return new LastingFault(`GitHub refused a request: ${message}`);
  return error;
}

const PERMISSION_FOR: [RegExp, string][] = [
  [/\/actions\//, 'actions'],
  [/check-runs/, 'checks'],
  [/\/statuses/, 'statuses'],
  [/pull/i, 'pull-requests'],
  [/issue|label|blockedby|comment|nodes|hinted/i, 'issues'],
];

/** `route` is a REST route, or a GraphQL mutation or path. */
export function missingPermission(route: string): LastingFault {
  const permission = PERMISSION_FOR.find(([pattern]) => pattern.test(route))?.[1] ?? 'contents';
  const inherited = /git\/refs|merges/.test(route)
    ? ' If it has that, GitHub may be refusing to let it carry a change to a workflow file: merge that change into the integration branch yourself.'
    : '';
  return new LastingFault(
    `The token lacks a permission. Add \`${permission}: write\` under the \`control\` job's \`permissions\` in ${WORKFLOW}; or, with the App, grant it in the App's installation.${inherited}`,
  );
}
