import * as z from 'zod';
import { readPrivateKey } from '../github/app-auth/private-key.ts';
import type { Addresses } from '../github/client.ts';

export const WEBHOOK_PATH = '/api/github/webhooks';

export interface Settings {
  appId: string;
  privateKey: string;
  webhookSecret: string;
  addresses: Addresses;
  host: string;
  port: number;
  sweepMs: number;
  concurrency: number;
  logLevel: string;
}

function wholeNumber(min: number, max: number, usual: number) {
  const fix = `must be a whole number from ${min} to ${max}.`;
  return z.coerce.number(fix).int(fix).min(min, fix).max(max, fix).default(usual);
}

const idFix = "must be the number on the App's settings page.";
const placeSchema = z.object({ HOST: z.string().default('127.0.0.1'), PORT: wholeNumber(0, 65_535, 3000) });
const environmentSchema = placeSchema.extend({
  APP_ID: z.string(idFix).regex(/^\d+$/, idFix),
  PRIVATE_KEY: z.string("must hold the App's .pem file, as it is or in base64; or PRIVATE_KEY_PATH must name it."),
  WEBHOOK_SECRET: z.string("must be the App's webhook secret. Without one, anyone could pose as GitHub."),
  SWEEP_MINUTES: wholeNumber(1, 180, 10),
  CONCURRENCY: wholeNumber(1, 100, 8),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error.').default('info'),
});

export function readSettings(env: NodeJS.ProcessEnv, addresses: Addresses): Settings {
  const given = read(environmentSchema, { ...env, PRIVATE_KEY: readPrivateKey(env) ?? '' });
  return {
    appId: given.APP_ID,
    privateKey: given.PRIVATE_KEY,
    webhookSecret: given.WEBHOOK_SECRET,
    addresses,
    host: given.HOST,
    port: given.PORT,
    sweepMs: given.SWEEP_MINUTES * 60_000,
    concurrency: given.CONCURRENCY,
    logLevel: given.LOG_LEVEL,
  };
}

/** All that registering needs. */
export function readPlace(env: NodeJS.ProcessEnv): { host: string; port: number } {
  const { HOST, PORT } = read(placeSchema, env);
  return { host: HOST, port: PORT };
}

/** An empty variable is an unset one. No value is ever quoted. */
function read<Value>(schema: z.ZodType<Value>, env: NodeJS.ProcessEnv): Value {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (parsed.success) return parsed.data;
  const faults = new Set(parsed.error.issues.map(({ path, message }) => `- ${path.join('.')} ${message}`));
  const next =
    'Set these in the environment or in the file of `--settings`. `orchestrate serve --register URL` makes an App.';
  throw new Error(['The server cannot start:', ...faults, next].join('\n'));
}
