import { getInput, summary } from '@actions/core';
import { messageOf } from '../core/text/errors.ts';
import { maskSecretShapes } from '../core/text/secrets.ts';
import { maskable, redact } from '../worker/redact.ts';
import { log } from './context.ts';

const SECRET_INPUTS = ['github-token', 'project-token', 'app-private-key', 'anthropic-api-key', 'openai-api-key'];

/** Masks the data before `view` escapes or cuts it. A summary that cannot be written never fails its job. */
export async function writeSummary<Data>(data: Data, view: (data: Data) => string): Promise<void> {
  const secrets = maskable(SECRET_INPUTS.map((name) => getInput(name)));
  const mask = (key: string, value: unknown): unknown => {
    // The changed files may be many megabytes, and no summary shows them.
    if (key === 'changes' && Array.isArray(value)) return [];
    return typeof value === 'string' ? maskSecretShapes(redact(value, secrets)) : value;
  };
  try {
    await summary.addRaw(view(JSON.parse(JSON.stringify(data, mask))), true).write();
  } catch (error) {
    log(`The step summary could not be written: ${messageOf(error)}`);
  }
}
