import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

/** The real gh, as the maintainer. It takes no port for a host, so a proxy leads all its requests to the stand-in. */
export async function openGh(github, home) {
  const proxy = createServer((incoming, response) => {
    const { pathname, search } = new URL(incoming.url);
    const { method, headers } = incoming;
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(`${github.apiUrl}${pathname}${search}`, { method, headers }, relay));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = {
    ...{ PATH: process.env.PATH, HOME: home, HTTP_PROXY: address, HTTPS_PROXY: address },
    ...{ GH_HOST: 'github.localhost', GH_REPO: 'owner/repo', GH_TOKEN: github.classicToken('maintainer') },
    ...{ GH_NO_UPDATE_NOTIFIER: '1', DO_NOT_TRACK: '1' },
  };
  return async (...args) => (await execa('gh', args.map(String), { cwd: home, env, extendEnv: false })).stdout;
}
