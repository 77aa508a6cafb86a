import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as z from 'zod';
import { costUsd, NO_TOKENS } from '../../core/job/prices.ts';
import type { Model } from '../../core/job/team.ts';
import type { Ending } from '../agent.ts';
import { reserveRequest, worstCase } from '../allowance.ts';
import { failed, stopped } from '../endings.ts';
import type { Utterance } from '../first-words.ts';
import { asError, type Fault } from '../http.ts';
import type { Workshop } from '../workshop.ts';
import type { Dialect, Progress, Vetted } from './dialect.ts';
import { type Door, sendError } from './door.ts';
import { boundPrompts } from './prompt-size.ts';

const MAX_REQUEST_BYTES = 32 * 2 ** 20;
const MAX_REQUESTS = 300;
const OUTPUT_TOKENS = { least: 2000, most: 64_000 };

/** One program's use of the proxy, for one model. */
export interface Visit {
  url: string;
  /** Stands in for the real key, and is worthless once the visit has ended. */
  key: string;
  /** Waits until every request is paid for. If the program was let down at the last, this says how. */
  end(): Promise<Ending<never> | null>;
}

export function openVisit(
  workshop: Workshop,
  door: Door,
  dialect: Dialect,
  model: Model,
  overhear?: (reply: Utterance[]) => void,
): Visit {
  const { meter, keyring, deadline, log } = workshop;
  const { price } = model;
  const bound = boundPrompts();
  const leaving = new AbortController();
  const open = new Set<Promise<void>>();
  let requests = 0;
  /** Once this is set, no request is sent. */
  let halt: Ending<never> | null = null;
  /** What went wrong with the latest request. The program may get over it. */
  let trouble: Fault | null = null;

  async function vet(request: IncomingMessage): Promise<Vetted> {
    if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) throw new Error('it is too large');
    const vetted = dialect.vet(await json(request));
    if (vetted.model !== model.name) throw new Error(`it is for another model than ${model.name}`);
    return vetted;
  }

  async function relay(reply: Response, response: ServerResponse): Promise<Progress> {
    let progress: Progress = {};
    const uttered: Utterance[] = [];
    try {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const events = reply.body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const { event = 'message', data } of events ?? []) {
        const parsed: unknown = JSON.parse(data);
        progress = dialect.follow(progress, parsed);
        if (overhear) uttered.push(...dialect.utterancesIn(parsed));
        response.write(`event: ${event}\ndata: ${keyring.redact(data).replaceAll('\n', ' ')}\n\n`);
      }
    } catch (error) {
      if (!progress.complete) log(`the reply broke off: ${keyring.redact(asError(error).message)}`);
    }
    if (progress.complete) overhear?.(uttered);
    const fault: Fault = { kind: 'passing', message: 'the reply broke off', waitMs: null };
    return progress.complete ? progress : { failure: { fault, free: false }, ...progress };
  }

  async function forward(vetted: Vetted, request: IncomingMessage, response: ServerResponse): Promise<Fault | null> {
    const prompt = bound(vetted.prompt);
    const wanted = Math.min(vetted.maxTokens ?? Infinity, OUTPUT_TOKENS.most);
    const room = { least: Math.min(OUTPUT_TOKENS.least, wanted), wanted };
    const permit = await reserveRequest({ meter, deadline, price, promptTokens: prompt.mostTokens, room });
    if ('stop' in permit) {
      halt ??= permit;
      return null;
    }
    const { maxTokens } = permit;
    let used = leaving.signal.aborted ? NO_TOKENS : worstCase(price, prompt.mostTokens, maxTokens);
    try {
      const reply = await vetted.send(maxTokens, request.headers, leaving.signal);
      const { tokens, complete, failure }: Progress =
        'fault' in reply ? { failure: reply } : await relay(reply, response);
      if (failure?.free) used = NO_TOKENS;
      else if (tokens) used = complete ? tokens : { ...tokens, output: maxTokens };
      if (complete) prompt.record(used);
      if (complete && used.output >= maxTokens && maxTokens < wanted) {
        // The reply was cut for want of money, and would be again.
        const neededUsd = costUsd(price, worstCase(price, prompt.mostTokens, Math.min(2 * maxTokens, wanted)));
        halt ??= { kind: 'stopped', stop: { reason: 'allowance', neededUsd } };
      }
      return failure?.fault ?? null;
    } finally {
      permit.settle(used);
    }
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'POST' || request.url?.split('?')[0] !== dialect.path) {
      return sendError(response, 404, `The proxy serves only POST ${dialect.path}.`);
    }
    if (++requests > MAX_REQUESTS) halt ??= failed(`The agent had not finished after ${MAX_REQUESTS} requests.`);
    if (!halt) trouble = await vet(request).then((vetted) => forward(vetted, request, response), refusal);
    if (trouble) log(trouble.message);
    if (trouble?.kind === 'blocked') halt ??= stopped('blocked', trouble.message);

    if (response.headersSent) response.end();
    else if (halt || !trouble) sendError(response, 400, 'Orchestrate has stopped this work.');
    else if (trouble.kind !== 'passing') sendError(response, 400, trouble.message);
    else
      sendError(
        response,
        503,
        trouble.message,
        trouble.waitMs === null ? {} : { 'retry-after': Math.ceil(trouble.waitMs / 1000) },
      );
  }

  const { key, revoke } = door.admit((request, response) => {
    const serving = serve(request, response)
      .catch((error) => void response.destroy(asError(error)))
      .finally(() => open.delete(serving));
    open.add(serving);
  });

  return {
    url: `http://${door.address}`,
    key,
    async end() {
      revoke();
      const last = halt ?? (trouble && endingFor(trouble));
      leaving.abort();
      await Promise.all(open);
      return last;
    },
  };
}

function refusal(error: unknown): Fault {
  const why = error instanceof z.ZodError ? z.prettifyError(error) : asError(error).message;
  const fix = "Check the agent's `model` and `version` in .github/orchestrate.yml.";
  return {
    kind: 'rejected',
    message: `Orchestrate refused a request to the model: ${why.slice(0, 600)}. ${fix}`,
    tooLong: false,
  };
}

function endingFor(fault: Fault): Ending<never> {
  if (fault.kind === 'passing') return stopped('service', `The model's service kept failing: ${fault.message}`);
  if (fault.kind === 'rejected' && fault.tooLong) return failed("The work does not fit in the model's context window.");
  return stopped('blocked', fault.message);
}
