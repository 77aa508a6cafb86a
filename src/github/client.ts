import { setTimeout as sleep } from 'node:timers/promises';
import { GraphqlResponseError, withCustomRequest } from '@octokit/graphql';
import { Octokit } from '@octokit/rest';
import type * as z from 'zod';
import { RateLimited } from '../controller/ports.ts';
import { isSameRepository } from '../core/text/mentions.ts';
import { brokeDown, explain, graphqlLimit, hasStatus, isPassing, missingPermission } from './faults.ts';
import { WritePace } from './write-pace.ts';

const API_VERSION = '2022-11-28';
const TIMEOUT_MS = 90_000;
const READ_RETRY_MS = [1000, 4000];

/** GitHub cuts a request off after ten seconds, and one mutation can take most of a second. */
export const MUTATIONS_PER_REQUEST = 5;

const quiet = (): void => {};
export const QUIET = { debug: quiet, info: quiet, warn: quiet, error: quiet };

/** Is asked before each request. `refused` is a token of its own that GitHub no longer takes. */
export type TokenSource = (refused?: string) => Promise<string>;

export interface Addresses {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
}

export interface Connection extends Addresses {
  token: string | TokenSource;
  owner: string;
  repo: string;
}

export interface Mutation {
  name: string;
  input: object;
  selection: string;
}

/** GraphQL can give data and errors together. */
export interface Answer {
  data: Record<string, unknown> | null;
  failure: GraphqlResponseError<unknown> | null;
}

/** One repository on GitHub. Reads are retried; a write is never resent, since it may have taken effect. */
export class Client {
  readonly rest: Octokit['rest'];
  readonly paginate: Octokit['paginate'];
  readonly repo: { owner: string; repo: string };
  /** `owner/name`. */
  readonly fullName: string;
  readonly webUrl: string;
  readonly #graphql: ReturnType<typeof withCustomRequest>;
  #clockOffset = 0;
  readonly quota = new WritePace(() => this.now());
  #waiting: { mutation: Mutation; answer(sent: Promise<Answer>): void }[] = [];

  constructor({ token, apiUrl, graphqlUrl, serverUrl, owner, repo }: Connection) {
    const octokit = new Octokit({
      baseUrl: apiUrl,
      userAgent: 'orchestrate',
      log: QUIET,
      request: { fetch: fetchWhole },
    });
    octokit.hook.wrap('request', async (request, options) => {
      options.headers['x-github-api-version'] = API_VERSION;
      const isGraphql = typeof options.query === 'string';
      const isRead = isGraphql ? String(options.query).startsWith('query') : options.method === 'GET';
      if (!isRead && !isGraphql) await this.quota.wait(1);
      let refused: string | undefined;
      for (let tries = 0; ; tries++) {
        const secret = typeof token === 'string' ? token : await token(refused);
        options.headers.authorization = `token ${secret}`;
        const pause = isRead ? READ_RETRY_MS[tries] : undefined;
        try {
          options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
          const response = await request(options);
          this.#setClock(response.headers.date);
          if (pause === undefined || !isGraphql || !brokeDown(response.data)) return response;
        } catch (error) {
          // A request with a dead token took no effect, so even a write can be sent again.
          if (hasStatus(error, 401) && typeof token !== 'string' && !refused) {
            refused = secret;
            continue;
          }
          if (pause === undefined || !isPassing(error)) throw explain(error, options.url, this.now());
        }
        await sleep(pause);
      }
    });
    this.rest = octokit.rest;
    this.paginate = octokit.paginate;
    this.repo = { owner, repo };
    this.fullName = `${owner}/${repo}`;
    this.webUrl = `${serverUrl}/${this.fullName}`;
    this.#graphql = withCustomRequest(octokit.request.defaults({ baseUrl: graphqlUrl.replace(/\/graphql$/, '') }));
  }

  /** GitHub's time, so that controllers on different machines agree on deadlines. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  isHere({ repository }: { repository: string }): boolean {
    return isSameRepository(repository, this.fullName);
  }

  /** `$owner` and `$repo` are supplied. What does not exist comes back as null. */
  async query<Data>(schema: z.ZodType<Data>, document: string, variables: Record<string, unknown> = {}): Promise<Data> {
    return schema.parse(judged(await this.tryQuery(document, { ...this.repo, ...variables }), null));
  }

  /** Runs a mutation once for each input, in order. */
  async mutate<Data>(name: string, inputs: object[], selection: string, schema: z.ZodType<Data>): Promise<Data[]> {
    if (inputs.length === 0) return [];
    if (inputs.length > MUTATIONS_PER_REQUEST) {
      const first = await this.mutate(name, inputs.slice(0, MUTATIONS_PER_REQUEST), selection, schema);
      return [...first, ...(await this.mutate(name, inputs.slice(MUTATIONS_PER_REQUEST), selection, schema))];
    }
    const answer = await this.tryMutations(inputs.map((input) => ({ name, input, selection })));
    return Object.values(judged(answer, name) ?? {}).map((payload) => schema.parse(payload));
  }

  /** A mutation whose payload is of no interest. It shares a request with those that are asked for at the same moment. */
  async change(name: string, input: object): Promise<void> {
    const mutation = { name, input, selection: 'clientMutationId' };
    if (this.#waiting.length === 0) queueMicrotask(() => void this.#sendWaiting());
    judged(await new Promise<Answer>((answer) => this.#waiting.push({ mutation, answer })), name);
  }

  async #sendWaiting(): Promise<void> {
    const all = this.#waiting.splice(0);
    while (all.length > 0) {
      const batch = all.splice(0, MUTATIONS_PER_REQUEST);
      const sent = this.tryMutations(batch.map(({ mutation }) => mutation));
      for (const [index, { answer }] of batch.entries()) answer(sent.then((whole) => partOf(whole, `m${index}`)));
      // GitHub may ban a client that goes on asking while it is limited.
      if ((await sent.catch((error) => error)) instanceof RateLimited)
        for (const { answer } of all.splice(0)) answer(sent);
    }
  }

  /** One request. The payloads are named `m0`, `m1` and so on, and a mutation that fails does not stop the next. */
  async tryMutations(mutations: Mutation[]): Promise<Answer> {
    await this.quota.wait(mutations.length);
    const parameters = mutations.map(
      ({ name }, index) => `$i${index}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`,
    );
    const fields = mutations.map(
      ({ name, selection }, index) => `m${index}: ${name}(input: $i${index}) { ${selection} }`,
    );
    const variables = Object.fromEntries(mutations.map(({ input }, index) => [`i${index}`, input]));
    return this.tryQuery(`mutation(${parameters.join(', ')}) { ${fields.join(' ')} }`, variables);
  }

  /** For a caller that judges GraphQL's errors itself. Only a rate limit among them is thrown. */
  async tryQuery(document: string, variables: Record<string, unknown>): Promise<Answer> {
    try {
      return { data: await this.#graphql<Record<string, unknown>>(document, variables), failure: null };
    } catch (error) {
      if (!(error instanceof GraphqlResponseError)) throw error;
      const limit = graphqlLimit(error.response, error.headers, this.now());
      if (limit) throw limit;
      return { data: error.data ?? null, failure: error };
    }
  }

  #setClock(date: string | undefined): void {
    const offset = Date.parse(date ?? '') - Date.now();
    // The header is exact only to the second.
    if (Math.abs(offset - this.#clockOffset) > 2000) this.#clockOffset = offset;
  }
}

/** Octokit takes a reply that breaks off for an empty one: no comments, no permission, an archive without a result. */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  await response.clone().body?.pipeTo(new WritableStream());
  return response;
}

function partOf({ data, failure }: Answer, alias: string): Answer {
  return { data, failure: failure?.errors?.some(({ path }) => !path || path[0] === alias) ? failure : null };
}

/**
 * A gate status that cannot be read is then written, and that refusal names the permission. A linked issue may be in
 * a repository that the token was never meant to see.
 */
function mayBeUnseen(path: readonly unknown[] = []): boolean {
  return path.includes('status') || /\b(subIssues|blockedBy)\.nodes\.\d+$/.test(path.join('.'));
}

function judged({ data, failure }: Answer, mutation: string | null): object | null {
  const first = failure?.errors?.find(
    ({ type, path }) => type !== 'NOT_FOUND' && !(type === 'FORBIDDEN' && mayBeUnseen(path)),
  );
  if (!first) return data;
  throw first.type === 'FORBIDDEN' ? missingPermission(mutation ?? first.path?.join('/') ?? '') : failure;
}
