/** Why a request to a model failed. */
export type Fault =
  /** Another try may go better. */
  | { kind: 'passing'; message: string; waitMs: number | null }
  /** Only a person can mend it. */
  | { kind: 'blocked'; message: string }
  /** The service takes this key and model, but not this request. */
  | { kind: 'rejected'; message: string; tooLong: boolean };

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

export const usuallyPasses = (status: number): boolean => status >= 500 || [408, 409, 429].includes(status);

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

export function causesOf(error: Error): Error[] {
  return [error, ...(error.cause instanceof Error ? causesOf(error.cause) : [])];
}

export function neverConnected(error: Error): boolean {
  return causesOf(error).some((cause) => 'code' in cause && NEVER_CONNECTED.test(String(cause.code)));
}

export function retryAfterMs(headers: Headers | undefined): number | null {
  const value = headers?.get('retry-after');
  if (!value) return null;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? null : Math.max(0, ms);
}
