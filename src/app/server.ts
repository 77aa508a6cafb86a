import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Probot } from 'probot';
import * as z from 'zod';
import { messageOf } from '../core/text/errors.ts';
import { AppCredentials } from '../github/app-auth/credentials.ts';
import { EVENTS, reasonIn } from './events.ts';
import { listen } from './listen.ts';
import { openLog } from './log.ts';
import { Service } from './service.ts';
import { type Settings, WEBHOOK_PATH } from './settings.ts';

/** GitHub sends none larger. A body is held in memory until its signature is checked. */
const MAX_WEBHOOK_BYTES = 25 * 1024 * 1024;
/** Less than the thirty seconds that hosts commonly allow between SIGTERM and SIGKILL. */
const GRACE_MS = 25_000;

const originSchema = z.object({
  installation: z.object({ id: z.number() }),
  repository: z.object({ full_name: z.string() }).optional(),
});

/** Serves until `stopped` settles. */
export async function serveApp(settings: Settings, stopped: Promise<unknown>): Promise<void> {
  const { appId, privateKey, addresses } = settings;
  const log = openLog(settings.logLevel);
  const credentials = new AppCredentials({ appId, privateKey, apiUrl: addresses.apiUrl });
  const bot = await credentials.bot();
  const service = new Service(credentials, addresses, settings.concurrency, log);

  // Probot verifies and routes. Its Octokit, which throttles and resends POSTs, is never asked for anything.
  const probot = new Probot({ appId, privateKey, secret: settings.webhookSecret, baseUrl: addresses.apiUrl, log });
  await probot.load(webhookApp(service, bot, log));
  const webhooks = await probot.getNodeMiddleware({ path: WEBHOOK_PATH });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === '/health') {
      response.writeHead(200, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ status: 'ok', ...service.queue.counts }));
    } else if (request.headers['transfer-encoding']) response.writeHead(411).end();
    else if (Number(request.headers['content-length']) > MAX_WEBHOOK_BYTES) response.writeHead(413).end();
    else if (!(await webhooks(request, response))) response.writeHead(404).end();
  }
  const server = createServer((request, response) =>
    route(request, response).catch((error) => {
      log.warn(`A request broke off: ${messageOf(error)}`);
      response.destroy();
    }),
  );
  const port = await listen(server, settings.host, settings.port);
  log.info({ host: settings.host, port, bot }, 'Listening');

  void sweepEvery(settings.sweepMs, service);
  await stopped;
  log.info(service.queue.counts, 'Stopping');
  server.close();
  await Promise.race([service.queue.stop(), sleep(GRACE_MS, undefined, { ref: false })]);
  log.info(service.queue.counts, 'Stopped');
}

function webhookApp(service: Service, bot: string, log: Logger): (app: Probot) => void {
  return (app) =>
    app.on(EVENTS, ({ id, name, payload }) => {
      const reason = reasonIn(name, payload, bot);
      if (!reason) return log.debug({ delivery: id, event: name }, 'Dropped');
      const { installation, repository } = originSchema.parse(payload);
      log.info({ delivery: id, event: name, repository: repository?.full_name, reason }, 'Taken');
      service.take(reason, installation.id, repository?.full_name);
    });
}

async function sweepEvery(ms: number, service: Service): Promise<never> {
  for (;;) {
    service.sweep();
    await sleep(ms, undefined, { ref: false });
  }
}
