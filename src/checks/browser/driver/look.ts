import type { Browser, Page, Request } from 'playwright-core';
import { messageOf } from '../../../core/text/errors.ts';
import type { Problem, Shot } from '../visit.ts';
import { refusedHost } from './refusal.ts';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
};
/** The model's service shrinks a larger picture, until its text cannot be read. */
const MAX_HEIGHT = 1560;
const LOAD_MS = 45_000;
/** A page that polls is never idle. */
const IDLE_MS = 5000;
const MAX_PROBLEMS = 30;
const FAVICON = /\/(favicon|apple-touch-icon)[^/]*\.(ico|png|svg)(\?|$)/;

export interface Look {
  problems: Problem[];
  shot: Shot | null;
}

/** Opens one page on one device. `explore` has its turn before the picture is taken. */
export async function look(
  browser: Browser,
  url: string,
  device: Shot['device'],
  explore?: (page: Page) => Promise<void>,
): Promise<Look> {
  const context = await browser.newContext({ ...DEVICES[device], ignoreHTTPSErrors: true });
  const page = await context.newPage();
  const seen = watch(page, url);
  let shot: Shot | null = null;
  let fault: string | null = null;
  try {
    const response = await page.goto(url, { timeout: LOAD_MS });
    if (response && response.status() >= 400) fault = `status ${response.status()}`;
    await page.waitForLoadState('networkidle', { timeout: IDLE_MS }).catch(() => {});
    await explore?.(page);
    const clip = { x: 0, y: 0, width: DEVICES.desktop.viewport.width, height: MAX_HEIGHT };
    const jpeg = await page.screenshot({ type: 'jpeg', quality: 80, fullPage: true, clip, animations: 'disabled' });
    shot = { url, device, base64: jpeg.toString('base64') };
  } catch (error) {
    fault = messageOf(error).split('\n')[0] ?? '';
  }
  // What closing the page cuts off is no problem of the page's.
  const problems = await Promise.all([...seen.values()]);
  await context.close();
  return { problems: fault === null ? problems : [{ kind: 'page', url, text: fault, at: '' }, ...problems], shot };
}

function watch(page: Page, url: string): Map<string, Promise<Problem>> {
  const seen = new Map<string, Promise<Problem>>();
  const note = (kind: Problem['kind'], text: string, at = '', address = ''): void => {
    if (seen.size >= MAX_PROBLEMS && (kind === 'request' || seen.size >= 2 * MAX_PROBLEMS)) return;
    const problem = { kind, url, text: text.slice(0, 500), at: at.slice(0, 600) };
    const judged = refusedHost(address).then(
      (host): Problem => (host ? { kind: 'refused', url, text: host, at: '' } : problem),
    );
    seen.set(`${kind} ${problem.text}`, judged);
  };
  const failed = (request: Request, why: string): void => {
    const address = request.url();
    const isPage = request.isNavigationRequest() && request.frame() === page.mainFrame();
    if (!isPage && !FAVICON.test(address)) note('request', `${why} for ${request.method()} ${address}`, '', address);
  };
  page.on('pageerror', ({ name, message, stack = '' }) => {
    const frames = stack.split('\n').filter((line) => /^\s+at /.test(line));
    note('exception', [name, message].filter(Boolean).join(': '), frames.slice(0, 4).join('\n'));
  });
  page.on('console', (message) => {
    const text = message.text();
    // Chromium repeats each failed request here.
    if (message.type() !== 'error' || text.startsWith('Failed to load resource')) return;
    const address = /^(?:WebSocket connection to|Access to \w+ at) '(.*?)'/.exec(text)?.[1];
    const { url: file, lineNumber } = message.location();
    note(address ? 'request' : 'console', text, file && `    at ${file}:${lineNumber + 1}`, address);
  });
  page.on('response', (response) => {
    if (response.status() >= 400) failed(response.request(), `status ${response.status()}`);
  });
  page.on('requestfailed', (request) => {
    const why = request.failure()?.errorText ?? 'no answer';
    // The page itself called it off, or its status has been noted.
    if (why !== 'net::ERR_ABORTED') failed(request, why);
  });
  return seen;
}
