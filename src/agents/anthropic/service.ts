import { setTimeout as sleep } from 'node:timers/promises';
import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { NO_TOKENS, type Tokens } from '../../core/job/prices.ts';
import type { Stop } from '../../core/job/result.ts';
import type { Model } from '../../core/job/team.ts';
import { type Room, reserveRequest, worstCase } from '../allowance.ts';
import { abortAt, isNear, OUT_OF_TIME, stopped } from '../endings.ts';
import { asError, type Fault } from '../http.ts';
import type { Meter } from '../meter.ts';
import type { Account } from './account.ts';
import type { ModelRequest } from './conversation.ts';
import { billedTokens, promptTokens } from './cost.ts';
import { diagnose, wasFree } from './faults.ts';

const BACK_OFF_MS = [1000, 3000, 9000, 27_000];
/** A job may have no deadline, and must not hang on a service's word. */
const LONGEST_WAIT_MS = 60 * 60_000;
/** Replies that are billed but hold nothing to act on. */
const VOID_REPLIES: BetaMessage['stop_reason'][] = ['schema_enforcement_failed', 'server_timeout', null];

export type Answer =
  | { kind: 'reply'; reply: BetaMessage; maxTokens: number }
  | { kind: 'stopped'; stop: Stop }
  | Extract<Fault, { kind: 'rejected' }>;

export interface Service {
  ask(request: ModelRequest, room: Room, log: (line: string) => void): Promise<Answer>;
}

export interface ServiceOptions {
  account: Account;
  model: Model;
  meter: Meter;
  /** Epoch milliseconds. */
  deadline: number;
}

/** The Messages API, within the allowance and the deadline. */
export function connect({ account, model, meter, deadline }: ServiceOptions): Service {
  const { price } = model;

  async function send(request: ModelRequest, maxTokens: number): Promise<[BetaMessage | Error, Tokens]> {
    let atMost = worstCase(price, request.mostPromptTokens, maxTokens);
    try {
      const stream = account.client.beta.messages.stream(
        { ...request.params, model: model.name, max_tokens: maxTokens },
        { signal: abortAt(deadline) },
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
      const error = asError(thrown);
      return [error, wasFree(error) ? NO_TOKENS : atMost];
    }
  }

  async function tryOnce(request: ModelRequest, room: Room): Promise<Answer | Fault> {
    const permit = await reserveRequest({ meter, deadline, price, promptTokens: request.mostPromptTokens, room });
    if ('stop' in permit) return permit;
    const { maxTokens } = permit;
    const [reply, tokens] = await send(request, maxTokens);
    permit.settle(tokens);

    if (reply instanceof Error) return diagnose(reply, model.name, account);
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
          return stopped(
            'service',
            `Requests to ${account.service} failed ${retries + 1} times in a row: ${outcome.message}`,
          );
        }
        // The jitter keeps jobs that were turned away together from coming back together.
        const waitMs = outcome.waitMs ?? backOff * (1 - Math.random() / 4);
        const wait = `${Math.ceil(waitMs / 1000)} s`;
        if (waitMs > LONGEST_WAIT_MS || isNear(deadline - waitMs)) {
          return stopped(
            'service',
            `A request to ${account.service} failed, and the job cannot wait ${wait}: ${outcome.message}`,
          );
        }
        log(`trying again in ${wait}: ${outcome.message}`);
        await sleep(waitMs);
      }
    },
  };
}
