import { once } from 'node:events';
import { request } from 'node:http';

/** Chromium reaches these without the proxy. */
const INSIDE = /(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$/;

const answers = new Map<string, Promise<boolean>>();

/** The host, if the sandbox refuses it. Chromium says only that a tunnel failed, so the proxy is asked why. */
export async function refusedHost(address: string): Promise<string | null> {
  const url = URL.parse(address.replace(/^ws/, 'http'));
  if (!url?.hostname || INSIDE.test(url.hostname)) return null;
  const target = `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
  const answer = answers.get(target) ?? isRefused(target).catch(() => false);
  answers.set(target, answer);
  return (await answer) ? url.host : null;
}

async function isRefused(target: string): Promise<boolean> {
  const options = { method: 'CONNECT', path: target, signal: AbortSignal.timeout(5000) };
  const [response, socket] = await once(request(process.env.HTTP_PROXY ?? '', options).end(), 'connect');
  socket.destroy();
  return response.statusCode === 403;
}
