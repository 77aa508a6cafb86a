import type { IncomingMessage } from 'node:http';
import { Refused } from '../hosts.ts';

/** An answer's body. It breaks off before the first byte of a secret, if the registry sends one back. */
export function withoutEcho(answer: IncomingMessage, secrets: string[]): AsyncIterable<Buffer> {
  const check = (data: Buffer | string): void => {
    if (secrets.some((secret) => data.includes(secret)))
      throw new Refused("A registry's answer held its token, and was kept out of the sandbox.");
  };
  check(answer.rawHeaders.join('\n'));
  const longest = Math.max(...secrets.map((secret) => secret.length));
  return (async function* () {
    let held = Buffer.alloc(0);
    for await (const chunk of answer) {
      const data = Buffer.concat([held, chunk]);
      check(data);
      held = data.subarray(-longest);
      if (data.length > longest) yield data.subarray(0, -longest);
    }
    yield held;
  })();
}
