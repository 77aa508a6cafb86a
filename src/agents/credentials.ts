/** Anthropic's workload identity federation, which trades an OIDC token for a short-lived key. */
export interface Federation {
  ruleId: string;
  organizationId: string;
  serviceAccountId?: string;
  workspaceId?: string;
  /** Each token is accepted once, so every call must fetch a new one. */
  identityToken: () => Promise<string>;
}

export interface Credentials {
  keys: { anthropic?: string; openai?: string };
  /** Used when there is no Anthropic key. */
  federation?: Federation;
}

export interface Keyring extends Credentials {
  env: NodeJS.ProcessEnv;
  /** Every secret known so far. Add those that are obtained later. */
  secrets: string[];
  redact(text: string): string;
}

const CLOUD_SECRETS = [
  ...['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN', 'AWS_BEARER_TOKEN_BEDROCK', 'AWS_CONTAINER_AUTHORIZATION_TOKEN'],
  ...['ANTHROPIC_FOUNDRY_API_KEY', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'],
];

/** One that could not stand in a header would be quoted in the error. */
export const isKey = (key: string | undefined): key is string => /^[!-~]+$/.test(key ?? '');

export function openKeyring({ keys, federation }: Credentials, env: NodeJS.ProcessEnv): Keyring {
  const trimmed = { anthropic: keys.anthropic?.trim(), openai: keys.openai?.trim() };
  const secrets = [...Object.values(trimmed), ...CLOUD_SECRETS.map((name) => env[name])].flatMap((one) => one || []);
  return {
    keys: trimmed,
    federation,
    env,
    secrets,
    redact: (text) => secrets.reduce((redacted, secret) => redacted.replaceAll(secret, '***'), text),
  };
}
