import { APIConnectionError, APIError, CredentialsError } from '@anthropic-ai/sdk';
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import { causesOf, type Fault, neverConnected, retryAfterMs, usuallyPasses } from '../http.ts';
import type { Account } from './account.ts';

const MODEL = '`agents.default.model` in .github/orchestrate.yml';
const MAX_QUOTED_CHARACTERS = 600;

/** An error in mid-stream has a type and no status. Each try at one of these would be paid for, and end the same. */
const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  permission_error: 403,
  not_found_error: 404,
};
const statusOf = ({ status, type }: APIError): number | undefined => status ?? STATUS_OF_TYPE[type ?? ''];

export function diagnose(error: Error, model: string, account: Pick<Account, 'service' | 'login' | 'redact'>): Fault {
  // A gateway may echo the key, and these words end up in logs and comments.
  const quote = (text: string): string => account.redact(text).slice(0, MAX_QUOTED_CHARACTERS);
  const login = loginFault(error);
  if (login) {
    const message = `Could not sign in to ${account.service}. Check ${account.login}. ${quote(login.message)}`;
    const passes = login instanceof WorkloadIdentityError && usuallyPasses(login.statusCode ?? 400);
    return passes ? { kind: 'passing', message, waitMs: null } : { kind: 'blocked', message };
  }
  if (!(error instanceof APIError)) return { kind: 'passing', message: quote(error.message), waitMs: null };
  const said = quote(error.apiMessage ?? error.message);
  const advice = adviceOn(error, model, account.login);
  if (advice) return { kind: 'blocked', message: `${advice} The API said: ${said}` };

  const { headers } = error;
  const status = statusOf(error);
  if (status === undefined || usuallyPasses(status) || headers?.get('x-should-retry') === 'true') {
    return { kind: 'passing', message: `${status ?? ''} ${said}`.trim(), waitMs: retryAfterMs(headers) };
  }
  return {
    kind: 'rejected',
    message: `A request to ${model} was refused by ${account.service}. Mend what it names, or change ${MODEL}. It said: ${said}`,
    tooLong: status === 413 || /(prompt|input) is too long/i.test(said),
  };
}

/** Some of these have no error code, and can be told only by their words. */
function adviceOn(error: APIError, model: string, login: string): string | null {
  const { type, errorCode, apiMessage } = error;
  const status = statusOf(error);
  const says = (words: RegExp): boolean => words.test(apiMessage ?? '');
  if (errorCode?.endsWith('spend_limit_reached') || says(/^You have reached your specified/)) {
    return 'The Anthropic account has reached a spend limit. Raise it in the Claude Console, or wait until it resets.';
  }
  if (status === 402 || type === 'billing_error' || says(/credit balance/i)) {
    return 'The Anthropic account is out of credit or cannot be billed. Add credit in the Claude Console.';
  }
  if (status === 401) return `The credentials were not accepted. Check ${login}.`;
  if ((status === 400 || status === 403) && says(/retention/i)) {
    return `${model} needs data retention. Turn that on in the Claude Console, or change ${MODEL}.`;
  }
  if (status === 403) return `The credentials give no permission for ${model}. Check ${login}, or change ${MODEL}.`;
  if (status === 404) return `The model ${model} does not exist, or this account cannot see it. Change ${MODEL}.`;
  if (errorCode === 'organization_on_hold') {
    return `Anthropic has put the account on hold. Appeal, or change ${login} to another account's.`;
  }
  return null;
}

/** The SDKs sign in when a request is made, and each reports a failure in its own way. */
function loginFault(error: Error): Error | undefined {
  return causesOf(error).find(
    (cause) =>
      cause instanceof WorkloadIdentityError ||
      cause instanceof CredentialsError ||
      /^(Failed to (acquire Google OAuth|resolve AWS) credentials|No projectId was given)/.test(cause.message),
  );
}

/** True only when it is certain that no model ran: the service answered with an error status, or was never reached. */
export function wasFree(error: Error): boolean {
  if (loginFault(error)) return true;
  if (error instanceof APIConnectionError) return neverConnected(error);
  return error instanceof APIError && error.status !== undefined;
}
