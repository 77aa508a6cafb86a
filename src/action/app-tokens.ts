import { setSecret, warning } from '@actions/core';
import { LastingFault } from '../controller/ports.ts';
import { messageOf } from '../core/text/errors.ts';
import { AppCredentials, type Narrowing } from '../github/app-auth/credentials.ts';
import { readPrivateKey } from '../github/app-auth/private-key.ts';
import type { Connection } from '../github/client.ts';

/** The tokens that one job mints as the App: each for this repository alone, masked, and revoked at the end. */
export class AppTokens {
  readonly #credentials: AppCredentials;
  readonly #repo: { owner: string; repo: string };
  readonly #minted: string[] = [];
  #installation: number | null = null;

  constructor(appId: string, key: string, { apiUrl, owner, repo }: Connection) {
    const privateKey = readPrivateKey({ PRIVATE_KEY: key });
    if (!privateKey)
      throw new LastingFault("The input `app-private-key` is not a private key. Give it the App's whole .pem file.");
    this.#credentials = new AppCredentials({ appId, privateKey, apiUrl });
    this.#repo = { owner, repo };
  }

  async mint(permissions: NonNullable<Narrowing['permissions']>): Promise<string> {
    this.#installation ??= await this.#credentials.installationOn(this.#repo);
    const token = await this.#credentials.mint(this.#installation, { permissions, repositories: [this.#repo.repo] });
    setSecret(token);
    this.#minted.push(token);
    return token;
  }

  async revoke(): Promise<void> {
    for (const token of this.#minted) {
      await this.#credentials
        .revoke(token)
        .catch((error) => warning(`An App token was not revoked (${messageOf(error)}). It ends within the hour.`));
    }
  }
}
