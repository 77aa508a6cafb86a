const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

export const usuallyPasses = (status: number): boolean => status >= 500 || [408, 409, 429].includes(status);

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

export function causesOf(error: Error): Error[] {
  return [error, ...(error.cause instanceof Error ? causesOf(error.cause) : [])];
}

export function neverConnected(error: Error): boolean {
  return causesOf(error).some((cause) => 'code' in cause && NEVER_CONNECTED.test(String(cause.code)));
}
