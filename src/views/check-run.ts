import { SCREENSHOTS_ARTIFACT } from '../core/job/browser.ts';
import type { CheckResult } from '../core/job/checks.ts';
import { bullets } from '../core/text/text.ts';
import { block, code, fold, page } from './text.ts';

export interface CheckRunView {
  name: string;
  conclusion: 'success' | 'failure' | 'timed_out' | 'skipped' | 'neutral';
  title: string;
  summary: string;
  annotations: NonNullable<CheckResult['annotations']>;
  /** The workflow run that holds its screenshots, if it took any. */
  screenshotsIn: number | null;
}

const OUTPUT_BYTES = 48_000;
const FAILURES_SHOWN = 10;

const OUTCOMES = {
  passed: { conclusion: 'success', verb: 'Passed in' },
  failed: { conclusion: 'failure', verb: 'Failed after' },
  timed_out: { conclusion: 'timed_out', verb: 'Timed out after' },
  skipped: { conclusion: 'skipped', verb: 'Skipped' },
  waived: { conclusion: 'neutral', verb: 'Waived: failed as on the base after' },
} as const;

/** A check that was skipped has none, which saves a request. The others name it. */
export function checkRunViews(checks: CheckResult[], workflowRun: number | null): CheckRunView[] {
  const skipped = checks.filter(({ outcome }) => outcome === 'skipped').map(({ name }) => name);
  return checks.filter(({ name }) => !skipped.includes(name)).map((one) => checkRunView(one, workflowRun, skipped));
}

export function checkRunView(
  check: CheckResult,
  workflowRun: number | null = null,
  skipped: string[] = [],
): CheckRunView {
  const { name, run, outcome, output, flaky, reused, failures = [], annotations = [], screenshots = [] } = check;
  const bytes = Buffer.from(output);
  const more = failures.length - FAILURES_SHOWN;
  const shown = [...failures.slice(0, FAILURES_SHOWN).map(code), ...(more > 0 ? [`and ${more} more`] : [])];
  return {
    name: `orchestrate/${name}`,
    conclusion: OUTCOMES[outcome].conclusion,
    title: checkTitle(check),
    summary: page(
      `${code(run)} ran in the sandbox on a clean copy of this commit's tree${reused ? ', in an earlier job' : ''}.`,
      flaky && '**Flaky:** it failed, and then passed on a new copy of the same tree. That cost no attempt.',
      outcome === 'waived' && '**Waived:** a person allowed it to fail as it does on the base.',
      skipped.length > 0 && `Skipped, since the change touches none of their paths: ${skipped.map(code).join(', ')}.`,
      shown.length > 0 && fold('What failed', bullets(shown)),
      bytes.length > OUTPUT_BYTES && 'The start of its output is left out.',
      !reused && (output.trim() ? block(bytes.subarray(-OUTPUT_BYTES).toString()) : 'It printed nothing.'),
    ),
    annotations: annotations.map((one) => ({
      ...one,
      level: outcome === 'waived' ? 'warning' : one.level,
      message: one.message || one.title,
    })),
    screenshotsIn: screenshots.length > 0 ? workflowRun : null,
  };
}

export function checkTitle({ outcome, seconds, tests, flaky, reused }: CheckResult): string {
  if (reused) return 'Passed on this tree before';
  const counts = Object.entries(tests ?? {}).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const took = outcome === 'skipped' ? '' : ` ${Math.ceil(seconds)} s`;
  return `${OUTCOMES[outcome].verb}${took}${flaky ? ' (flaky)' : ''}${tests ? `: ${counts.join(', ') || 'no tests'}` : ''}`;
}

export function screenshotsLink(url: string): string {
  return `[Screenshots](${url}#artifacts) are in the artifact ${code(SCREENSHOTS_ARTIFACT)}.`;
}
