// Sends the webhooks on standard input at once, and prints the slowest answer's milliseconds. It is a process of its
// own so that the time is the App's, and not that of the busy stand-in.
import { createHmac, randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';

const { url, secret, webhooks } = await json(process.stdin);

async function send({ name, body }) {
  const headers = {
    'content-type': 'application/json',
    'x-github-event': name,
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  const sent = performance.now();
  const reply = await fetch(`${url}/api/github/webhooks`, { method: 'POST', headers, body });
  await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`The App answered ${reply.status} to ${name}.`);
  return performance.now() - sent;
}

console.log(Math.round(Math.max(...(await Promise.all(webhooks.map(send))))));
