import { excerpt } from '../../checks/excerpt.ts';
import { type Check, type CheckResult, isRed } from '../../core/job/checks.ts';
import type { Failure } from '../../core/job/failures.ts';
import { isTestLike } from '../../core/repository/test-paths.ts';
import { nameSome } from '../../core/text/text.ts';
import { fullName } from '../checker.ts';
import { type FileDiff, readDiff } from '../git/diff.ts';
import { ABSENT, applyEdits, diffTrees, type Entry } from '../git/trees.ts';
import { hashOf } from '../hash.ts';
import { markLines, mostSurvive } from './inline-tests.ts';
import type { Task } from './task.ts';

const MAX_FILES = 100;
const NOT_A_TEST = 'To break the code proves nothing: a test must fail, and stay.';

const TEST_CHECK = /(?<!la|at)test|\b(r?specs?|jest|mocha)\b/i;
/** The shell's own `test`, as in `test -z "$(gofmt -l .)"`, runs no tests. */
const SHELL_TEST = /(^|[;&|(!]|\bif)[ \t]?test\s/gm;

/** Sees the new tests fail on the head, without the rest of the change. */
export async function prove(task: Task): Promise<Failure | null> {
  const { written, tests } = await changedFiles(task);
  if (written.length === 0) return noProof('No test was written.', 'No file was added or changed.');
  return seeFail(task, tests.length > 0 ? tests : written);
}

/** The proof must be true of the final tree too. */
export async function upholdProof(task: Task): Promise<Failure | null> {
  const { proof, progress } = task.ledger;
  if (!task.job.testsFirst) return null;
  if (!proof) return prove(task);
  const { written, tests } = await changedFiles(task);
  const present = new Set(written.map(({ path }) => path));
  const gone = proof.files.filter((path) => !present.has(path));
  // As many new test files as have gone are taken for a rename, which is proved afresh.
  if (gone.length > tests.filter(({ path }) => !proof.files.includes(path)).length) {
    return noProof(
      `The tests that were seen failing are gone from ${nameSome(gone)}.`,
      'Put them back, and make them pass.',
    );
  }
  if (gone.length > 0 || !proof.inline) return hashOfFiles(tests) === progress.proven ? null : seeFail(task, tests);
  // Tests that share a file with the code cannot be run without it again, so their lines must still be there.
  if (mostSurvive(progress.provenLines ?? [], await changeTo(task, proof.files))) return null;
  if (tests.length > 0) return seeFail(task, tests);
  return noProof(
    `The lines that made a check fail are gone from ${nameSome(proof.files)}.`,
    `${NOT_A_TEST} If they were a test, put them back and make them pass. Otherwise add a test file that fails without the change.`,
  );
}

async function changeTo({ bench, desk }: Task, paths: string[]): Promise<FileDiff[]> {
  const wanted = new Set(paths);
  const change = await readDiff(bench.repository.git, desk.draft.footing.headTree, desk.draft.tree);
  return change.filter(({ path }) => wanted.has(path));
}

async function changedFiles({ bench, desk }: Task): Promise<{ written: Entry[]; tests: Entry[] }> {
  const edits = await diffTrees(bench.repository.git, desk.draft.footing.headTree, desk.draft.tree);
  const written = edits.filter(({ mode }) => mode !== ABSENT);
  return { written, tests: written.filter(({ path }) => isTestLike(path)) };
}

async function seeFail(task: Task, files: Entry[]): Promise<Failure | null> {
  const { bench, job, result, checker, desk } = task;
  const { head, headTree } = desk.draft.footing;
  // A waiver of any failure would hide the one that is looked for.
  const checks = job.settings.checks.map((check) => (check.waived?.length ? check : { ...check, waived: undefined }));
  const named = checks.filter(({ name, run }) => TEST_CHECK.test(`${name} ${run.replace(SHELL_TEST, ' ')}`));
  const paths = files.map(({ path }) => path);
  /** The checks before the wanted ones run too, since tests often need what a build made. */
  const runOn = async (tree: string, wanted: Pick<Check, 'name'>[], quick: boolean) => {
    const isWanted = ({ name }: Pick<Check, 'name'>): boolean =>
      wanted.some((check) => fullName(check.name) === fullName(name));
    const upTo = checks.slice(0, Math.max(0, checks.findLastIndex(isWanted)) + 1);
    const verdict = await checker.check(
      { head, tree },
      { checks: upTo, quick, everywhere: true, expectsFailure: true },
    );
    const setup = verdict.failure?.kind === 'setup' ? verdict.failure : null;
    // Where the project is yet to be made, there is nothing to set up without the rest of the change.
    if (setup && job.isNewProject) return { setup: null, failed: verdict.checks, quick };
    return { setup, failed: verdict.checks.filter((check) => isWanted(check) && isRed(check)), quick };
  };

  bench.log(`Running the checks with only ${nameSome(paths)} changed, to see a test fail.`);
  const tree = await applyEdits(bench.repository.git, headTree, files);
  const wanted = named.length > 0 ? named : checks;
  const hasty = await runOn(tree, wanted, true);
  // A quick form may leave the new tests out.
  const { setup, failed, quick } = hasty.setup || hasty.failed.length > 0 ? hasty : await runOn(tree, wanted, false);
  if (setup) return noProof('Setup failed with the new tests alone, so they were not seen failing.', setup.detail);
  const [first] = failed;
  if (!first) {
    const detail = `No test check failed with only these files changed: ${nameSome(paths, 30)}. A new test must run in the checks, and fail until the rest of the change is made.`;
    return noProof('The new tests pass without the change.', detail);
  }

  const listed = paths.slice(0, MAX_FILES);
  const lines = paths.some(isTestLike) ? undefined : markLines(await changeTo(task, listed));
  if (lines?.length === 0) return noProof('No test was written.', `No line was added. ${NOT_A_TEST}`);

  const before = await runOn(headTree, failed, quick);
  const wasRed = ({ name }: CheckResult): boolean => before.failed.some((check) => check.name === name);
  const check = failed.find((one) => !wasRed(one)) ?? first;
  const detail = excerpt(check.output, 2900);
  result.proof = { files: listed, check: check.name, detail, redBefore: wasRed(check), ...(lines && { inline: true }) };
  Object.assign(result.progress, { proven: hashOfFiles(files), provenLines: lines });
  return null;
}

const hashOfFiles = (files: Entry[]): string => hashOf(files.map(({ rawPath, sha }) => [rawPath, sha]));

const noProof = (headline: string, detail: string): Failure => ({ kind: 'proof', headline, detail });
