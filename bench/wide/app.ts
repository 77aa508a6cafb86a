import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { execaNode } from 'execa';
import { CLI } from '../../test/kit/world.ts';
import { awaitGate, withRepository } from '../repository.ts';
import { writesNote } from './hosts.ts';
import { meter, total } from './usage.ts';

/** The stand-in holds one repository. Behind this, every `owner/repo-N` is that one. */
async function frontFor(apiUrl) {
  const asOne = (words) => words.replace(/\brepo-\d+\b/g, 'repo');
  const front = createServer(async (incoming, response) => {
    const { 'content-length': _, ...headers } = incoming.headers;
    const body = asOne(await text(incoming));
    request(apiUrl + asOne(incoming.url), { method: incoming.method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ).end(body);
  });
  front.keepAliveTimeout = 0;
  await once(front.listen(0, '127.0.0.1'), 'listening');
  return front;
}

/** One server, with an open run in each of this many repositories. Webhooks for all of them arrive at the same moment. */
export function app(size) {
  return withRepository({ mode: 'app' }, async ({ github, model, app, servers }) => {
    model.script({ role: 'worker' }, writesNote('new'));
    const maintainer = github.as('maintainer');
    const issue = await maintainer.openIssue({ title: 'Write a note', body: 'Please write a note.' });
    await maintainer.comment(issue, '/orchestrate solo');
    await awaitGate(github, issue);
    await servers[0].stop();

    // Each repository would have limits of its own.
    github.settings.requestsPerHour *= size;
    const front = await frontFor(github.apiUrl);
    const usage = meter();
    const GITHUB_API_URL = `http://127.0.0.1:${front.address().port}`;
    const server = await app.serve([CLI, 'serve'], { ...usage.env, GITHUB_API_URL });
    await github.idle();
    const before = github.requests.length;
    const kinds = ['issue_comment', 'workflow_run', 'push'].map((kind) =>
      github.deliveries.find(({ name }) => name === kind),
    );
    const webhooks = kinds.flatMap(({ name, payload }) =>
      Array.from({ length: size }, (_, index) => {
        const repository = { ...payload.repository, name: `repo-${index}`, full_name: `owner/repo-${index}` };
        return { name, body: JSON.stringify({ ...payload, repository }) };
      }),
    );
    const input = JSON.stringify({ url: server.url, secret: app.webhookSecret, webhooks });
    const { stdout: slowest } = await server.during(() =>
      execaNode(join(import.meta.dirname, 'send-webhooks.ts'), { input }),
    );
    await github.idle();
    await server.stop();
    front.close();
    const requests = github.requests.length - before;
    if (requests < 3 * size || server.log.includes('"level":"error"'))
      throw new Error(`Runs were left out.\n${server.log}`);
    return { serve: { ...total(usage.take()), requests, slowestAnswerMs: Number(slowest) } };
  });
}
