import { APIConnectionError } from '@anthropic-ai/sdk';
import { type Account, openAccount } from '../agents/anthropic/account.ts';
import { diagnose } from '../agents/anthropic/faults.ts';
import { isKey, type Keyring } from '../agents/credentials.ts';
import { asError, usuallyPasses } from '../agents/http.ts';
import { hasStatus } from '../github/faults.ts';
import { type Finding, failed, passed, untried } from './finding.ts';
import type { ModelUse } from './models.ts';

const TIMEOUT_MS = 20_000;
const VARIABLES = { anthropic: 'ANTHROPIC_API_KEY', openai: 'OPENAI_API_KEY' };
const AGAIN = 'Check the network, and try again.';

/** With `runsOnGitHub` the runners have credentials of their own, so this machine may well have none. */
export async function modelFindings(uses: ModelUse[], keyring: Keyring, runsOnGitHub: boolean): Promise<Finding[]> {
  if (uses.length === 0) return [passed('models', 'The config uses none, so no key is needed.')];
  const lacking = runsOnGitHub ? untried : failed;

  async function tryService(service: ModelUse['service']): Promise<Finding[]> {
    const models = uses.filter((use) => use.service === service).map(({ model }) => model);
    const without = (finding: Finding): Finding[] => [
      finding,
      untried('models', `There is no key to try ${models.join(', ')} with.`),
    ];
    if (service === 'anthropic' || service === 'openai') {
      const [key, variable] = [keyring.keys[service], VARIABLES[service]];
      const fix = `Run \`export ${variable}=<your key>\`.`;
      if (!key) return without(lacking('key', `${variable} is not set here.`, fix));
      if (!isKey(key)) return without(failed('key', `${variable} is malformed.`, fix));
    }
    if (service === 'openai') return Promise.all(models.map((model) => tryOpenAi(model, keyring)));
    const account = await openAccount(service, keyring);
    if ('stop' in account)
      return without(lacking('key', 'message' in account.stop ? account.stop.message : account.stop.reason));
    const here = service === 'anthropic' ? { ...account, login: `${VARIABLES.anthropic} in this shell` } : account;
    return Promise.all(models.map((model) => tryClaude(model, here)));
  }

  const services = new Set(uses.map(({ service }) => service));
  return (await Promise.all([...services].map(tryService))).flat();
}

/** Counting tokens is free. Gateways and clouds may not offer it, so a refusal is put to a request for one token. */
async function tryClaude(model: string, account: Account): Promise<Finding> {
  const { client, service } = account;
  const body = { model, messages: [{ role: 'user' as const, content: 'Hi' }] };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    try {
      await client.post('/v1/messages/count_tokens', { body, signal });
      return passed('models', `${model}: ${service} takes the key. That was free, and says nothing of your credit.`);
    } catch (error) {
      if (error instanceof APIConnectionError || hasStatus(error, 401)) throw error;
    }
    await client.beta.messages.stream({ ...body, max_tokens: 1 }, { signal }).finalMessage();
    return passed('models', `${model}: ${service} takes the key, and answered with one token.`);
  } catch (error) {
    const fault = diagnose(asError(error), model, account);
    return fault.kind === 'passing'
      ? untried('models', `${model}: ${service} gave no answer (${fault.message}).`, AGAIN)
      : failed('models', `${model}: ${service} refused.`, fault.message);
  }
}

async function tryOpenAi(model: string, { env, keys, redact }: Keyring): Promise<Finding> {
  const silent = (why: string): Finding => untried('models', `${model}: OpenAI gave no answer (${why}).`, AGAIN);
  const base = env.OPENAI_BASE_URL?.replace(/\/+$/, '') || 'https://api.openai.com/v1';
  try {
    const { ok, status } = await fetch(`${base}/models/${encodeURIComponent(model)}`, {
      headers: { authorization: `Bearer ${keys.openai}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (ok) return passed('models', `${model}: OpenAI takes the key. That was free, and says nothing of your credit.`);
    if (usuallyPasses(status)) return silent(`status ${status}`);
    if (status === 403) return untried('models', `${model}: the key may not read OpenAI's list of models.`);
    const fix =
      status === 401 ? `Check ${VARIABLES.openai} in this shell.` : "Check the agent's `model` in the config.";
    return failed('models', `${model}: OpenAI refused, with status ${status}.`, fix);
  } catch (error) {
    return silent(redact(asError(error).message));
  }
}
