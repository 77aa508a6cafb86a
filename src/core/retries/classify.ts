import type { Failure, FailureType } from '../job/failures.ts';

/** A runner's own word that a test ran and failed. A file that it could not load is no such test. */
const FAILED_TEST = [
  /⎯ Failed Tests \d|^ *FAIL .+ > |^ *Tests:? +\d+ failed/m,
  /^=+ FAILURES =+$|^FAILED \S+::|^=* ?\d+ failed\b.* in [\d.]+s|^(FAIL|ERROR): \w+ \((?!unittest\.loader)/m,
  /⎯ Unhandled Errors ⎯|_ ERROR at (setup|teardown) of /,
  /^test .+ \.\.\. FAILED$|^test result: FAILED|^ *--- FAIL: /m,
  /^ *\d+ failing$|^\d+ examples?, [1-9]\d* failures?|Tests run: \d+, Failures: [1-9]/m,
  // Node's runner names a file that did not load as if it were a test.
  /^ *✖ (?!\S+\.[cm]?[jt]sx? \().+ \([\d.]+ms\)$|^ *not ok \d+ (?!- \S+\.[cm]?[jt]sx?$)/m,
  /^ *(E +)?AssertionError\b|: Assertion .+ failed\.$/m,
];

/** A runner's own word that it stopped a test. */
const STOPPED_TEST =
  /^\w*Error: ((Test|Hook) timed out in|Timeout of) \d+ ?ms|^ *(error: )?'test timed out after \d+ms'|^ *thrown: "Exceeded timeout of|^E +Failed: Timeout|^panic: test timed out/m;

/** Quoted source, passing tests and warnings hold words that explain nothing. */
const BESIDE_THE_POINT = /^[\s>]*\d+ *\||^\s*([✓✔√]|ok\b|PASS\b|[$>] |throw )|^(npm )?warn|\bwarning:/i;

/** Diagnostics whose cause shows only in the lines below them. */
const WITH_FRAME: [FailureType, RegExp][] = [
  ['dependency_error', /^error\[E043[23]\].*(\n.*){1,4}(unlinked|undeclared) crate/],
  ['dependency_error', /^\S+ fatal error: \S+ No such file.*\n.*# *include *</],
  ['syntax_error', /^error: .*\n *--> Cargo\.toml:/],
];
const FRAME_LINES = 5;

/** For each line, the first that matches. A compiler's own codes come early, since its messages quote the source. */
const CAUSES: [FailureType, RegExp][] = [
  ['merge_conflict', /Merge conflict marker|encountered diff marker|version control conflict marker/],
  [
    'file_not_found',
    /(Cannot find module|Could not resolve|Failed to resolve import|Can't resolve) ['"](\.|\/|[@~]\/)/,
  ],
  ['file_not_found', /error TS(6053|505[78])|error\[E0583\]|No rule to make target/],
  ['file_not_found', /^No test files found|^ERROR: file or directory not found/],
  ['dependency_error', /Cannot find (module|package) ['"]|Failed to resolve import|(Could not|Can't) resolve ['"]/],
  [
    'dependency_error',
    /^npm (error|ERR!) code (E40[134]|ETARGET|ERESOLVE|EINTEGRITY|EBADENGINE)|`npm ci` (command )?can only/,
  ],
  ['dependency_error', /ERR_PNPM_(FETCH|NO_MATCHING|OUTDATED_LOCKFILE|PEER)|lockfile needs to be updated|YN0028/],
  ['dependency_error', /ModuleNotFoundError|No module named|No matching distribution|ResolutionImpossible/],
  ['dependency_error', /can't find crate|no matching package|failed to select a version/],
  ['dependency_error', /no required module provides|missing go\.sum entry|cannot find -l|error TS(2688|7016)/],
  ['dependency_error', /need to install type definitions/],
  ['syntax_error', /error TS(?!5033)\d+|^error\[E\d+\]/],
  ['dependency_error', /: [\w.+-]+: (command )?not found$|^make(\[\d+\])?: [\w.+-]+: No such file/],
  ['permission_error', /\bE(ACCES|PERM|ROFS)\b|Permission denied|PermissionError|not permitted|Read-only file system/i],
  ['file_not_found', /\bENOENT\b|No such file or directory|FileNotFoundError|: \S*\/\S+: not found$/i],
  ['syntax_error', /\b(Syntax|Indentation|Tab|Parse)Error\b|syntax error|Failed to parse|PARSE_ERROR|EJSONPARSE/],
  ['syntax_error', /^error: could not compile|undefined reference to|Transform failed/],
  ['syntax_error', /^\S+\.(c|cc|cpp|h|hpp|java):\d+(:\d+)?: (fatal )?error:|^\S+\.go:\d+:\d+: (undefined|cannot use)/],
  ['timeout', /\bETIMEDOUT\b|^[\w.]*Timeout(Error|Expired)\b/],
  ['network_errors', /\bE(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN|NETUNREACH)\b|Connection refused|fetch failed/],
  ['network_errors', /Could not resolve host|failure in name resolution|The sandbox may not reach/],
];

/** What went wrong. A type that the failure's finder has set stands. */
export function classify({ kind, type, headline, detail }: Failure): FailureType {
  if (type) return type;
  if (kind === 'conflict') return 'merge_conflict';
  if (kind === 'no_change') return 'no_change';
  // The harness wrote these itself, about the work or about an agent.
  if (kind !== 'checks' && kind !== 'setup') {
    return kind === 'agent' && /\btimed out\b|\bout of time\b/.test(detail) ? 'timeout' : 'validation_failure';
  }
  if (/^(Setup|The check `[^`]*`) timed out/.test(headline)) return 'timeout';
  // Each failed check has a part. An earlier one, such as the build, tends to explain the later ones.
  for (const output of detail.split(/\n\n(?=\$ )/)) {
    const found = typeOfOutput(output);
    if (found) return found;
  }
  return 'validation_failure';
}

function typeOfOutput(output: string): FailureType | null {
  if (STOPPED_TEST.test(output)) return 'timeout';
  if (FAILED_TEST.some((rule) => rule.test(output))) return 'test_failure';
  const lines = output.split('\n');
  for (const [index, line] of lines.entries()) {
    if (BESIDE_THE_POINT.test(line)) continue;
    const frame = lines.slice(index, index + FRAME_LINES).join('\n');
    const cause = WITH_FRAME.find(([, rule]) => rule.test(frame)) ?? CAUSES.find(([, rule]) => rule.test(line));
    if (cause) return cause[0];
  }
  return null;
}

export function typed(failure: Failure): Failure {
  return { ...failure, type: classify(failure) };
}

const TELLING =
  /error|fail|fatal|panic|exception|not ok|not found|denied|expected|received|actual|!==?|^ *(left|right):|[✖✗×●]/i;

/** Whether two failures differ only in times, places and temporary folders. Another wrong value is another failure. */
export function isSameFailure(a: Failure, b: Failure): boolean {
  return classify(a) === classify(b) && a.headline === b.headline && gist(a) === gist(b);
}

function gist({ detail }: Failure): string {
  const lines = detail.split('\n').filter((line) => !BESIDE_THE_POINT.test(line));
  const telling = lines.filter((line) => TELLING.test(line));
  const steady = (line: string): string =>
    line
      .replace(/(?<![\w.])\/[^\s:'"]*\//g, '')
      .replace(/\b[\da-f]{8,}\b|\b\d+(\.\d+)? ?m?s\b|(\d{4}-\d\d-\d\d\S*)|:\d+|\(\d+(,\d+)?\)|line \d+/g, '')
      .trim();
  return [...new Set((telling.length > 0 ? telling : lines).map(steady))].sort().join('\n');
}
