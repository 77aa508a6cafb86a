import type { TokenSource } from '../client.ts';

/** A token lasts an hour. */
const RENEW_AFTER_MS = 50 * 60_000;

/** Mints a token when one is first needed, and again when it is old or GitHub has refused it. */
export function renewing(mint: () => Promise<string>): TokenSource {
  let held: { token: string; until: number } | null = null;
  let minting: Promise<string> | null = null;
  const renew = async (): Promise<string> => {
    held = { token: await mint(), until: Date.now() + RENEW_AFTER_MS };
    return held.token;
  };
  return async (refused) => {
    if (held && held.token !== refused && Date.now() < held.until) return held.token;
    minting ??= renew().finally(() => {
      minting = null;
    });
    return minting;
  };
}
