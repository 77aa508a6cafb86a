import { addTokens, NO_TOKENS, type Tokens } from '../core/job/prices.ts';
import type { Engine } from './agent.ts';

/** Sums of floats drift; this keeps the drift inside the allowance. */
const ROUNDING_USD = 1e-9;

export interface Reservation {
  usd: number;
  /** Frees the reservation and records what was really spent. Call it exactly once. */
  settle(costUsd: number, tokens: Tokens): void;
}

/** A job's allowance, shared by every engine that works for the job. */
export interface Meter extends Pick<Engine, 'spent'> {
  /**
   * Sets aside `wantedUsd`, or all that is left if that is less. Null when not even `leastUsd` is left. Other
   * reservations seldom cost their full amount, so it waits for them before it gives less than is wanted.
   */
  reserve(amount: { leastUsd: number; wantedUsd: number }): Promise<Reservation | null>;
  spentUsd(): number;
}

/** Called before each model request goes out and after it settles. `worstUsd` is what is spent plus what is reserved. */
export type OnSpend = (worstUsd: number, spent: ReturnType<Engine['spent']>) => void;

export function createMeter(allowanceUsd: number, onSpend?: OnSpend): Meter {
  let spentUsd = 0;
  let spentTokens = NO_TOKENS;
  const open = new Set<Reservation>();
  const waiting: (() => void)[] = [];

  const spent = () => ({ costUsd: spentUsd, tokens: spentTokens });
  const worstUsd = (): number => [...open].reduce((sum, { usd }) => sum + usd, spentUsd);
  const freeUsd = (): number => Math.max(0, allowanceUsd - worstUsd() - ROUNDING_USD);

  return {
    async reserve({ leastUsd, wantedUsd }) {
      while (open.size > 0 && freeUsd() < wantedUsd) await new Promise<void>((wake) => waiting.push(wake));
      const usd = Math.min(wantedUsd, freeUsd());
      if (usd < leastUsd) return null;
      const reservation: Reservation = {
        usd,
        settle(costUsd, tokens) {
          open.delete(reservation);
          spentUsd += costUsd;
          spentTokens = addTokens(spentTokens, tokens);
          for (const wake of waiting.splice(0)) wake();
          onSpend?.(worstUsd(), spent());
        },
      };
      // First, so that if the caller cannot record it, nothing is held and no request goes out.
      onSpend?.(worstUsd() + usd, spent());
      open.add(reservation);
      return reservation;
    },
    spentUsd: () => spentUsd,
    spent,
  };
}
