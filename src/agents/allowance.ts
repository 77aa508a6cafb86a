import { costUsd, NO_TOKENS, type Price, type Tokens } from '../core/job/prices.ts';
import { isNear, OUT_OF_TIME, type Stopped } from './endings.ts';
import type { Meter } from './meter.ts';

/** Output tokens: the limit is `wanted` if the allowance covers it, and never under `least`. */
export interface Room {
  least: number;
  wanted: number;
}

export interface Permit {
  maxTokens: number;
  /** Records what the request used. Call it exactly once. */
  settle(tokens: Tokens): void;
}

interface Request {
  meter: Meter;
  deadline: number;
  price: Price;
  /** The prompt is no longer than this. */
  promptTokens: number;
  room: Room;
}

/** The dearest way in which a request of this size can be billed. */
export function worstCase(price: Price, prompt: number, output: number): Tokens {
  return (['input', 'cacheWrite', 'cacheRead'] as const)
    .map((rate) => ({ ...NO_TOKENS, output, [rate]: prompt }))
    .reduce((a, b) => (costUsd(price, b) > costUsd(price, a) ? b : a));
}

/** Sets aside the worst case of one model request, with as many output tokens as the allowance covers. */
export async function reserveRequest({
  meter,
  deadline,
  price,
  promptTokens,
  room,
}: Request): Promise<Permit | Stopped> {
  const mostUsd = (output: number): number => costUsd(price, worstCase(price, promptTokens, output));
  const leastUsd = mostUsd(room.least);
  const wantedUsd = mostUsd(room.wanted);
  const reservation = await meter.reserve({ leastUsd, wantedUsd });
  if (!reservation) return { kind: 'stopped', stop: { reason: 'allowance', neededUsd: leastUsd } };
  if (isNear(deadline)) {
    reservation.settle(0, NO_TOKENS);
    return OUT_OF_TIME;
  }
  const share = wantedUsd <= reservation.usd ? 1 : (reservation.usd - mostUsd(0)) / (wantedUsd - mostUsd(0));
  return {
    maxTokens: Math.floor(room.wanted * share),
    settle: (tokens) => reservation.settle(costUsd(price, tokens), tokens),
  };
}
