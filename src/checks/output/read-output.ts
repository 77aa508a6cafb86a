import { createHash } from 'node:crypto';
import type { CheckResult } from '../../core/job/checks.ts';
import { cut } from '../../core/text/text.ts';
import { annotate } from './annotations.ts';
import { readDiagnostics } from './diagnostics.ts';
import { readJunit } from './junit.ts';
import { addUp, type Problem, type TestReading } from './reading.ts';
import type { ReportFiles } from './report-files.ts';
import { readTestRunners } from './test-runners.ts';

const LINE_CHARACTERS = 1000;
const NAME_CHARACTERS = 300;
const MAX_FAILURES = 500;
const UNPRINTED_SHOWN = 10;
/** What the sandbox leaves in place of the middle of a log that is too long. */
const CUT = /^\[\d+ bytes of output left out\]$/;

export interface CheckOutput {
  log: string;
  reports: ReportFiles;
  outcome: 'passed' | 'failed' | 'timed_out';
  /** The copy's folder, as the command saw it. */
  root: string;
  /** The paths of the tree. */
  files: readonly string[];
  /** Takes secrets out of text that was decoded from a report. */
  redact(text: string): string;
}

export interface Read extends Pick<CheckResult, 'tests' | 'annotations' | 'failures'> {
  /** A compiler or a linter found errors, and no test failed. */
  isDiagnosed: boolean;
  /** The first failed tests, where a report names them and the log does not. */
  unprinted?: string;
}

export function readOutput({ log, reports, outcome, root, files, redact }: CheckOutput): Read {
  const relative = (text: string): string => text.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '');
  const lines = relative(log)
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, LINE_CHARACTERS).trimEnd());
  const printed = readTestRunners(lines);
  const reported = reports.texts.flatMap((xml) => readJunit(xml, (text) => relative(redact(text))) ?? []);
  const failedIn = (readings: TestReading[]): Problem[] => readings.flatMap(({ failed }) => failed);
  // A report may cover only one of the runners that a command starts.
  const prefersReport = reported.length > 0 && failedIn(reported).length >= failedIn(printed).length;
  const readings = prefersReport ? reported : printed;

  const diagnostics = readDiagnostics(lines);
  const problems = [...failedIn(readings), ...diagnostics];
  const errors = outcome === 'passed' ? [] : problems.filter(({ level }) => level === 'failure');
  const isWhole =
    outcome === 'failed' &&
    [...readings, ...printed, reports].every((reading) => reading.isWhole) &&
    !lines.some((line) => CUT.test(line));
  const tests = addUp(readings.flatMap(({ counts }) => counts ?? []));
  const annotations = annotate([...errors, ...problems.filter(({ level }) => level === 'warning')], files);
  const unprinted = (outcome === 'passed' || failedIn(printed).length > 0 ? [] : failedIn(reported))
    .slice(0, UNPRINTED_SHOWN)
    .map(({ name, message }) => cut(`FAILED ${name}\n${message}`, LINE_CHARACTERS))
    .join('\n\n');
  return {
    ...(unprinted && { unprinted }),
    ...(tests && { tests }),
    ...(annotations.length > 0 && { annotations }),
    ...(isWhole && errors.length > 0 && errors.length <= MAX_FAILURES && { failures: identities(errors) }),
    isDiagnosed: errors.length > 0 && failedIn(readings).length === 0,
  };
}

/** Those of the same name are numbered, so that one more of a known failure is a new one. */
function identities(problems: Problem[]): string[] {
  const seen = new Map<string, number>();
  return problems.map(({ name }) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    const identity = number > 1 ? `${name} (${number})` : name;
    if (identity.length <= NAME_CHARACTERS) return identity.toWellFormed();
    return `${cut(identity, NAME_CHARACTERS - 10)}… ${createHash('sha256').update(identity).digest('hex').slice(0, 8)}`;
  });
}
