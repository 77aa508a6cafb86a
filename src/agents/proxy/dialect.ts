import type { IncomingHttpHeaders } from 'node:http';
import type { Tokens } from '../../core/job/prices.ts';
import type { Utterance } from '../first-words.ts';
import type { Fault } from '../http.ts';

/** A request with nothing left in it whose cost cannot be known beforehand. */
export interface Vetted {
  model: string;
  /** The client's own limit on output, if it has one. */
  maxTokens: number | null;
  /** All that the model will read, in order. The next request of a conversation only adds parts. */
  prompt: unknown[];
  send(maxTokens: number, headers: IncomingHttpHeaders, signal: AbortSignal): Promise<Response | Failure>;
}

export interface Failure {
  fault: Fault;
  /** It is certain that no model ran. */
  free: boolean;
}

/** What a streamed reply has told so far. */
export interface Progress {
  tokens?: Tokens;
  /** Until then, `tokens` holds only the prompt's. */
  complete?: boolean;
  failure?: Failure;
}

/** One model API, as the proxy speaks it. */
export interface Dialect {
  /** The only route. */
  path: string;
  /** Throws a ZodError for a request that may not pass. */
  vet(body: unknown): Vetted;
  follow(progress: Progress, event: unknown): Progress;
  utterancesIn(event: unknown): Utterance[];
}

export const LEFT_OUT = '[A file was left out here, because its cost cannot be known beforehand. Read it as text.]';
export const CLIENT_TOOLS_ONLY = 'only tools that the program runs itself are allowed';

export function pickHeaders(headers: IncomingHttpHeaders, names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}
