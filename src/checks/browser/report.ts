import type { FailureType } from '../../core/job/failures.ts';
import type { Problem, Visit } from './visit.ts';

const LABELS = {
  exception: 'Uncaught exception',
  console: 'Console error',
  request: 'Failed request',
  page: 'The page did not open',
  refused: 'Refused',
};

/** What a problem is known by on another tree, where ports, builds' hashes and line numbers differ. */
export function identityOf({ kind, url, text }: Problem): string {
  return `${kind} ${url} ${text}`
    .replace(/(:\d+)+/g, '')
    .replace(/(https?:\/\/[^\s?]*)\?\S*/g, '$1')
    .replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)[\da-f]{7,}\b/gi, '#')
    .replace(/[.-](?=[\w-]{0,7}[\dA-Z])[\w-]{8}(?=\.(m?js|css)\b)|[.-]#/g, '')
    .replace(/\b(line|column) \d+/gi, '$1');
}

export function listProblems(problems: Problem[]): string {
  return problems.map(({ kind, url, text, at }) => `${LABELS[kind]} on ${url}: ${text}${at && `\n${at}`}`).join('\n');
}

export const counts = ({ kind }: Problem): boolean => kind !== 'refused';

/** For people and agents. `inherited` are those of its problems that the base has too. */
export function describeVisit(visit: Visit, inherited: Problem[] = []): string {
  if (visit.outcome === 'blocked') return visit.message;
  const appOutput = visit.appOutput.trim() && `The app printed:\n${visit.appOutput.trim()}`;
  if (visit.outcome !== 'opened') return [visit.message, appOutput].filter(Boolean).join('\n\n');
  const own = visit.problems.filter((problem) => counts(problem) && !inherited.includes(problem));
  const refused = new Set(visit.problems.filter((problem) => !counts(problem)).map(({ text }) => text));
  const pages = [...new Set(visit.shots.map(({ url }) => url))].join(', ');
  return [
    listProblems(own) ||
      `Opened ${pages} on a desktop and a phone, with no ${inherited.length > 0 ? 'new ' : ''}errors.`,
    inherited.length > 0 && `The base has these too, so they do not count:\n${listProblems(inherited)}`,
    refused.size > 0 &&
      `The sandbox refused requests to ${[...refused].join(', ')}, which does not count. To allow a host, add it to \`network:\` in .github/orchestrate.yml.`,
    own.length > 0 && appOutput,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A request that failed is often why a script then throws. */
export function typeOf(problems: Problem[]): FailureType | null {
  if (problems.length === 0) return null;
  if (problems.some(({ kind, text }) => kind === 'page' && /Timeout \d+ms/.test(text))) return 'timeout';
  return problems.some(({ kind }) => kind === 'page' || kind === 'request') ? 'network_errors' : 'console_errors';
}
