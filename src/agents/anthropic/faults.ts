import { APIConnectionError, APIError } from '@anthropic-ai/sdk';

export type Fault =
  /** Another try may go better. */
  | { kind: 'passing'; message: string; waitMs: number | null }
  /** Only a person can mend it. */
  | { kind: 'blocked'; message: string }
  /** The service takes this key and model, but not this request. */
  | { kind: 'rejected'; message: string; tooLong: boolean };

const KEY = 'the secret ANTHROPIC_API_KEY';
const MODEL = '`agents.default.model` in .github/orchestrate.yml';
const MAX_QUOTED_CHARACTERS = 600;

export const NO_KEY = `The Anthropic API key is missing or malformed. Put the key, and nothing else, in ${KEY}.`;

export function diagnose(error: Error, model: string, apiKey: string): Fault {
  // A gateway may echo the key, and these words end up in logs and comments.
  const quote = (text: string): string => text.replaceAll(apiKey, '***').slice(0, MAX_QUOTED_CHARACTERS);
  if (!(error instanceof APIError)) return { kind: 'passing', message: quote(error.message), waitMs: null };
  const said = quote(error.apiMessage ?? error.message);
  const advice = adviceOn(error, model);
  if (advice) return { kind: 'blocked', message: `${advice} The API said: ${said}` };

  const { status, headers } = error;
  const usuallyPasses = status === undefined || status >= 500 || [408, 409, 429].includes(status);
  if (usuallyPasses || headers?.get('x-should-retry') === 'true') {
    return { kind: 'passing', message: `${status ?? ''} ${said}`.trim(), waitMs: retryAfterMs(headers) };
  }
  return {
    kind: 'rejected',
    message: `The Anthropic API refused a request to ${model}. Mend what it names, or change ${MODEL}. It said: ${said}`,
    tooLong: status === 413 || /prompt is too long/i.test(said),
  };
}

/** Some of these have no error code, and can be told only by their words. */
function adviceOn({ status, type, errorCode, apiMessage }: APIError, model: string): string | null {
  const says = (words: RegExp): boolean => words.test(apiMessage ?? '');
  if (errorCode?.endsWith('spend_limit_reached') || says(/^You have reached your specified/)) {
    return 'The Anthropic account has reached a spend limit. Raise it in the Claude Console, or wait until it resets.';
  }
  if (status === 402 || type === 'billing_error' || says(/credit balance/i)) {
    return 'The Anthropic account is out of credit or cannot be billed. Add credit in the Claude Console.';
  }
  if (status === 401) return `The Anthropic API key was not accepted. Put a valid one in ${KEY}.`;
  if ((status === 400 || status === 403) && says(/retention/i)) {
    return `${model} needs data retention. Turn that on in the Claude Console, or change ${MODEL}.`;
  }
  if (status === 403) return `The key has no permission for ${model}. Change ${KEY}, or ${MODEL}.`;
  if (status === 404) return `The model ${model} does not exist, or this key cannot see it. Change ${MODEL}.`;
  if (errorCode === 'organization_on_hold') {
    return `Anthropic has put the account on hold. Appeal, or put another account's key in ${KEY}.`;
  }
  return null;
}

function retryAfterMs(headers: Headers | undefined): number | null {
  const value = headers?.get('retry-after');
  if (!value) return null;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? null : Math.max(0, ms);
}

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** True only when it is certain that no model ran: the service answered with an error status, or was never reached. */
export function wasFree(error: Error): boolean {
  if (!(error instanceof APIConnectionError)) return error instanceof APIError && error.status !== undefined;
  for (let cause = error.cause; cause instanceof Error; cause = cause.cause) {
    if ('code' in cause && NEVER_CONNECTED.test(String(cause.code))) return true;
  }
  return false;
}
