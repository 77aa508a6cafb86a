import { setTimeout as sleep } from 'node:timers/promises';
import Anthropic from '@anthropic-ai/sdk';
import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { Model } from '../../core/job.ts';
import { addTokens, costUsd, NO_TOKENS, type Tokens } from '../../core/prices.ts';
import type { Stop } from '../../core/result.ts';
import type { Engine } from '../agent.ts';
import type { Meter } from '../meter.ts';
import type { ModelRequest } from './conversation.ts';
import { affordableOutput, billedTokens, promptTokens, worstCase } from './cost.ts';
import { diagnose, type Fault, wasFree } from './faults.ts';

const BACK_OFF_MS = [1000, 3000, 9000, 27_000];
/** Nothing useful starts this close to the deadline. */
const MARGIN_MS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Replies that are billed but hold nothing to act on. */
const VOID_REPLIES: BetaMessage['stop_reason'][] = ['schema_enforcement_failed', 'server_timeout', null];

export const isNear = (deadline: number): boolean => Date.now() + MARGIN_MS >= deadline;

/** Output tokens: `max_tokens` is `wanted` if the allowance covers it, and never under `least`. */
export interface Room {
  least: number;
  wanted: number;
}

export type Answer =
  | { kind: 'reply'; reply: BetaMessage; maxTokens: number }
  | { kind: 'stopped'; stop: Stop }
  | Extract<Fault, { kind: 'rejected' }>;

export interface Service extends Pick<Engine, 'spent'> {
  ask(request: ModelRequest, room: Room, log: (line: string) => void): Promise<Answer>;
}

export interface ServiceOptions {
  apiKey: string;
  model: Model;
  meter: Meter;
  /** Epoch milliseconds. */
  deadline: number;
  /** By default ANTHROPIC_BASE_URL, or else Anthropic's own address. */
  baseUrl?: string;
}

/** The Messages API, within the allowance and the deadline. */
export function connect({ apiKey, model, meter, deadline, baseUrl }: ServiceOptions): Service {
  // The SDK's own retries would go past the meter, repeat a spend limit and obey any retry-after however long.
  const client = new Anthropic({ apiKey, baseURL: baseUrl, maxRetries: 0 });
  const { price } = model;
  let spent = { costUsd: 0, tokens: NO_TOKENS };

  async function send(request: ModelRequest, maxTokens: number): Promise<[BetaMessage | Error, Tokens]> {
    let atMost = worstCase(price, request.mostPromptTokens, maxTokens);
    try {
      const stream = client.beta.messages.stream(
        { ...request.params, model: model.name, max_tokens: maxTokens },
        { signal: AbortSignal.timeout(Math.min(Math.ceil(deadline - Date.now()), LONGEST_TIMER_MS)) },
      );
      stream.on('streamEvent', (event) => {
        if (event.type !== 'message_start') return;
        // The prompt's price is now known. Thinking is not all streamed, so the output's never is until the end.
        const opening = billedTokens(event.message.usage);
        if (promptTokens(opening) > 0 && !request.params.compaction) atMost = { ...opening, output: maxTokens };
      });
      const reply = await stream.finalMessage();
      return [reply, billedTokens(reply.usage)];
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      return [error, wasFree(error) ? NO_TOKENS : atMost];
    }
  }

  async function tryOnce(request: ModelRequest, room: Room): Promise<Answer | Fault> {
    const mostUsd = (output: number): number => costUsd(price, worstCase(price, request.mostPromptTokens, output));
    const leastUsd = mostUsd(room.least);
    const reservation = await meter.reserve({ leastUsd, wantedUsd: mostUsd(room.wanted) });
    if (!reservation) return { kind: 'stopped', stop: { reason: 'allowance', neededUsd: leastUsd } };
    if (isNear(deadline)) {
      reservation.settle(0);
      return OUT_OF_TIME;
    }

    const maxTokens = affordableOutput(price, request.mostPromptTokens, room.wanted, reservation.usd);
    const [reply, tokens] = await send(request, maxTokens);
    const usd = costUsd(price, tokens);
    reservation.settle(usd);
    spent = { costUsd: spent.costUsd + usd, tokens: addTokens(spent.tokens, tokens) };

    if (reply instanceof Error) return diagnose(reply, model.name, apiKey);
    if (!VOID_REPLIES.includes(reply.stop_reason)) return { kind: 'reply', reply, maxTokens };
    return { kind: 'passing', message: `the reply ended with ${reply.stop_reason}`, waitMs: null };
  }

  return {
    async ask(request, room, log) {
      for (let retries = 0; ; retries++) {
        const outcome = await tryOnce(request, room);
        if (outcome.kind === 'blocked') return stopped('blocked', outcome.message);
        if (outcome.kind !== 'passing') return outcome;
        if (isNear(deadline)) return OUT_OF_TIME;

        const backOff = BACK_OFF_MS[retries];
        if (backOff === undefined) {
          return stopped('service', `The Anthropic API failed ${retries + 1} times in a row: ${outcome.message}`);
        }
        // The jitter keeps jobs that were turned away together from coming back together.
        const waitMs = outcome.waitMs ?? backOff * (1 - Math.random() / 4);
        const wait = `${Math.ceil(waitMs / 1000)} s`;
        if (isNear(deadline - waitMs)) {
          return stopped('service', `The Anthropic API failed, and the job cannot wait ${wait}: ${outcome.message}`);
        }
        log(`trying again in ${wait}: ${outcome.message}`);
        await sleep(waitMs);
      }
    },
    spent: () => spent,
  };
}

export const OUT_OF_TIME = { kind: 'stopped', stop: { reason: 'time' } } as const;

export const stopped = (reason: 'blocked' | 'service', message: string): { kind: 'stopped'; stop: Stop } => ({
  kind: 'stopped',
  stop: { reason, message },
});
