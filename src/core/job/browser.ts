import { BROWSER_CHECK, type Check, type Pages } from './checks.ts';

export const SCREENSHOTS_ARTIFACT = 'orchestrate-screenshots';
/** The command that agents have for opening a page as the check does. */
export const OPEN_PAGE = 'open-page';
/** Each is pictured twice, and a check's result names ten pictures. */
export const MAX_PAGES = 5;
export const DEFAULT_WAIT_SECONDS = 60;

const MINUTES_PER_PAGE = 2;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
/** As a line, a list item or a heading, with or without emphasis. */
const TEST_URL = /^[ \t>#*_+-]{0,20}test url\b[\s:*_`<[]{1,20}(https?:\/\/[^\s`<>)\]*]{1,2000})/im;

export type BrowserCheck = Check & { pages: Pages };

export function isLoopback(url: string): boolean {
  const parsed = URL.parse(url);
  return parsed !== null && /^https?:$/.test(parsed.protocol) && LOOPBACK.includes(parsed.hostname);
}

export function testUrlIn(description: string): string | null {
  return TEST_URL.exec(description)?.[1]?.replace(/[.,;]$/, '') ?? null;
}

export function browserCheck(pages: Pages): BrowserCheck {
  const timeoutMinutes = Math.ceil(pages.waitSeconds / 60) + MINUTES_PER_PAGE * pages.urls.length;
  return { name: BROWSER_CHECK, run: OPEN_PAGE, timeoutMinutes, pages };
}

/** The run's checks, with the page that the task names first among those to open. */
export function checksOfTask(checks: Check[], { description }: { description: string }): Check[] {
  const url = testUrlIn(description);
  const named = checks.find(({ name }) => name === BROWSER_CHECK);
  // Without `browser:`, a check of that name is the repository's own way to open pages.
  if (url === null || !isLoopback(url) || checks.length === 0 || (named && !named.pages)) return checks;
  const pages = named?.pages ?? { start: null, urls: [], chromium: null, waitSeconds: DEFAULT_WAIT_SECONDS };
  const urls = [...new Set([new URL(url).href, ...pages.urls])].slice(0, MAX_PAGES);
  return [...checks.filter((check) => check !== named), { ...named, ...browserCheck({ ...pages, urls }) }];
}
