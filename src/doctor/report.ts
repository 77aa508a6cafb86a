import type { Finding, Outcome } from './finding.ts';

const LABELS: Record<Outcome, string> = {
  passed: 'ok',
  warning: 'WARNING',
  failed: 'FAILED',
  untried: 'not tried',
  unneeded: 'not needed',
};
const LABEL_WIDTH = 12;

const count = (findings: Finding[], wanted: Outcome): number =>
  findings.filter(({ outcome }) => outcome === wanted).length;

/** `incomplete`: nothing failed, but something was not tried. */
export function statusOf(findings: Finding[]): 'passed' | 'incomplete' | 'failed' {
  if (count(findings, 'failed') > 0) return 'failed';
  return count(findings, 'untried') > 0 ? 'incomplete' : 'passed';
}

export function describeFinding({ subject, outcome, saw, fix }: Finding): string {
  const lines = [`${subject}: ${saw}`, ...(fix ? [`→ ${fix}`] : [])].join('\n');
  return LABELS[outcome].padEnd(LABEL_WIDTH) + lines.replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`);
}

export function summarize(findings: Finding[]): string {
  const words = { failed: 'failed', warning: 'with a warning', untried: 'not tried', passed: 'ok' } as const;
  const counts = (Object.keys(words) as (keyof typeof words)[])
    .filter((outcome) => count(findings, outcome) > 0)
    .map((outcome) => `${count(findings, outcome)} ${words[outcome]}`);
  const next = {
    failed: ' Mend what failed, then run this again.',
    incomplete: ' Nothing that was tried failed.',
    passed: '',
  };
  return `\n${counts.join(', ')}.${next[statusOf(findings)]}`;
}
