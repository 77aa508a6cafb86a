import { createPrivateKey } from 'node:crypto';
import { getPrivateKey } from '@probot/get-private-key';

/** The PEM in one of Probot's spellings: as it is, in base64, on one line or in a file. Null if there is no such key. */
export function readPrivateKey(env: { PRIVATE_KEY?: string; PRIVATE_KEY_PATH?: string }): string | null {
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) return null;
  try {
    return createPrivateKey(getPrivateKey({ env }) ?? '')
      .export({ type: 'pkcs8', format: 'pem' })
      .toString();
  } catch {
    return null;
  }
}
