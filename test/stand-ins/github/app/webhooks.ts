import { createHmac, randomUUID } from 'node:crypto';
import { payloadOf } from '../actions/payloads.ts';
import { nodeId } from '../state/store.ts';
import { installationOn } from './apps.ts';

const PATIENCE_MS = 10_000;
/** Every App gets these, whatever it subscribes to. */
const UNASKED = ['installation', 'installation_repositories'];

/** Sends an event to the App, once: GitHub never tries again. With several servers, each gets it, which is harsher. */
export function announce(store, event) {
  const installation = installationOn(store);
  if (!installation || installation.suspended || store.hosts.size === 0 || store.settings.dropWebhooks) return;
  if (![...UNASKED, ...store.app.manifest.default_events].includes(event.name)) return;
  const { id } = installation;
  const payload = payloadOf(store, { installation: { id, node_id: nodeId('I', id) }, ...event });
  for (const host of store.hosts) {
    deliver(store, host, event.name, payload).then((status) => {
      if (status >= 400) store.violations.push(`The App answered ${status} to the webhook ${event.name}`);
    });
  }
}

/** Gives the status of the answer, or 0 if there was none. */
export function deliver(store, host, name, payload, secret = store.app.webhookSecret) {
  const body = JSON.stringify(payload);
  const delivery = { id: randomUUID(), name, action: payload.action, payload, status: 0 };
  store.deliveries.push(delivery);
  return host.during(async () => {
    try {
      const reply = await fetch(`${host.url}/api/github/webhooks`, {
        method: 'POST',
        body,
        signal: AbortSignal.timeout(PATIENCE_MS),
        headers: {
          'content-type': 'application/json',
          'x-github-event': name,
          'x-github-delivery': delivery.id,
          'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
        },
      });
      await reply.arrayBuffer();
      delivery.status = reply.status;
    } catch (error) {
      if (error.name === 'TimeoutError') store.violations.push(`The App took over ten seconds to answer ${name}`);
    }
    return delivery.status;
  });
}
