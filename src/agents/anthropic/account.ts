import Anthropic from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import type { PROVIDERS } from '../../core/job/team.ts';
import { type Federation, isKey, type Keyring } from '../credentials.ts';
import { type Stopped, stopped } from '../endings.ts';
import { asError } from '../http.ts';

export type Provider = (typeof PROVIDERS)[number];

/** A signed-in client, with the words for its faults. */
export interface Account extends Pick<Keyring, 'redact'> {
  client: Pick<Anthropic, 'post'> & { beta: { messages: Pick<Anthropic['beta']['messages'], 'stream'> } };
  service: string;
  /** Where a person finds the credentials. */
  login: string;
}

/** The SDK's own retries would go past the meter, repeat a spend limit and obey any retry-after however long. */
const NO_RETRIES = { maxRetries: 0 };
const KEY = 'the secret ANTHROPIC_API_KEY';
const RULE = "the federation rule, the `anthropic-*-id` inputs and the job's `id-token: write` permission";

/** Each SDK reads its credentials from the worker's environment, and is loaded only if it is used. */
const CLOUDS = {
  bedrock: {
    service: 'Amazon Bedrock',
    login: "AWS_REGION and the AWS credentials in the worker's environment",
    connect: async () => new (await import('@anthropic-ai/bedrock-sdk/client')).AnthropicBedrock(NO_RETRIES),
  },
  vertex: {
    service: 'Vertex AI',
    login: "CLOUD_ML_REGION, ANTHROPIC_VERTEX_PROJECT_ID and the Google credentials in the worker's environment",
    connect: async () => new (await import('@anthropic-ai/vertex-sdk')).AnthropicVertex(NO_RETRIES),
  },
  foundry: {
    service: 'Microsoft Foundry',
    login: "ANTHROPIC_FOUNDRY_RESOURCE and ANTHROPIC_FOUNDRY_API_KEY in the worker's environment",
    connect: async () => new (await import('@anthropic-ai/foundry-sdk')).AnthropicFoundry(NO_RETRIES),
  },
};

export async function openAccount(provider: Provider, keyring: Keyring): Promise<Account | Stopped> {
  if (provider === 'anthropic') return openDirect(keyring);
  const { service, login, connect } = CLOUDS[provider];
  const { redact } = keyring;
  try {
    return { client: await connect(), service, login, redact };
  } catch (error) {
    return stopped('blocked', `Could not sign in to ${service}. Check ${login}. ${redact(asError(error).message)}`);
  }
}

function openDirect(keyring: Keyring): Account | Stopped {
  const { keys, federation, env, redact } = keyring;
  const baseURL = env.ANTHROPIC_BASE_URL?.replace(/\/+$/, '') || 'https://api.anthropic.com';
  const named = { service: 'the Anthropic API', redact };
  if (federation && !keys.anthropic) {
    const credentials = federate(federation, baseURL, keyring.secrets);
    return { ...named, login: RULE, client: new Anthropic({ ...NO_RETRIES, baseURL, credentials }) };
  }
  if (!isKey(keys.anthropic)) {
    return stopped(
      'blocked',
      `The Anthropic API key is missing or malformed. Put the key, and nothing else, in ${KEY}.`,
    );
  }
  return { ...named, login: KEY, client: new Anthropic({ ...NO_RETRIES, baseURL, apiKey: keys.anthropic }) };
}

function federate({ ruleId, identityToken, ...ids }: Federation, baseURL: string, secrets: string[]) {
  async function identityTokenProvider(): Promise<string> {
    const token = await identityToken().catch((error) => {
      throw new WorkloadIdentityError(`There is no identity token: ${asError(error).message}`);
    });
    secrets.push(token);
    return token;
  }
  const exchange = oidcFederationProvider({ ...ids, federationRuleId: ruleId, identityTokenProvider, baseURL, fetch });
  return async () => {
    const access = await exchange();
    secrets.push(access.token);
    return access;
  };
}
