import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { NO_TOKENS } from '../../src/core/prices.ts';
import { resultSchema } from '../../src/core/result.ts';
import { openSandbox } from '../../src/sandbox/bubblewrap.ts';
import { runJob } from '../../src/worker/run-job.ts';

export const BRANCH = 'orchestrate/1';
export const COST_PER_TURN = 0.25;

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
};

export const check = (name, run, timeoutMinutes = 1) => ({ name, run, timeoutMinutes });
export const paths = (items) => items.map(({ path }) => path);
export const failures = (result) => result.attempts.map(({ failure }) => failure?.kind ?? null);
export const outcomes = (work) => work.checks.map(({ name, outcome }) => `${name} ${outcome}`);

/** A real repository, and jobs run on it in the real sandbox. Shell scripts stand in for the agent. */
export function project(files, script = '') {
  const root = mkdtempSync(join(tmpdir(), 'worker-test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const origin = join(root, 'origin');
  mkdirSync(origin);
  const exec = (program, args, options = {}) =>
    execFileSync(program, args, { cwd: origin, env: GIT_ENV, stdio: 'pipe', ...options });
  const git = (...args) => exec('git', args).toString().trim();

  /** Commits on a branch, which starts from the integration branch if it is new. */
  const commit = (branch, contents, shell = '') => {
    if (git('branch', '--list', branch)) git('checkout', '-qf', branch);
    else if (branch !== BRANCH) git('checkout', '-qfb', branch, BRANCH);
    for (const [path, text] of Object.entries(contents)) {
      mkdirSync(dirname(join(origin, path)), { recursive: true });
      writeFileSync(join(origin, path), text);
    }
    exec('bash', ['-ec', `git add -Af\n${shell}\ngit commit -q --allow-empty -m change`]);
    return git('rev-parse', 'HEAD');
  };

  /** Builds the tree from the changes alone, as the controller must. */
  const rebuild = (work) => {
    const env = { ...GIT_ENV, GIT_INDEX_FILE: join(root, 'index') };
    const run = (args, input) => exec('git', args, { env, input }).toString().trim();
    const entry = (change) => {
      if (change.kind === 'deleted') return `0 ${'0'.repeat(40)}`;
      if (change.kind === 'known') return `${change.mode} ${change.sha}`;
      const input = change.kind === 'text' ? change.text : Buffer.from(change.base64, 'base64');
      return `${change.mode} ${run(['hash-object', '-w', '--stdin'], input)}`;
    };
    run(['read-tree', work.parents[0]]);
    run(['update-index', '-z', '--index-info'], work.changes.map((c) => `${entry(c)}\t${c.path}\0`).join(''));
    return run(['write-tree']);
  };

  git('init', '-q', '-b', BRANCH);
  const base = commit(BRANCH, files, script);

  /** A turn is a script, or `{ script, meanwhile, ending }`. What the script prints is the agent's summary. */
  async function run({ setup = null, checks = [check('test', 'true')], ...fields }, turns = [], options = {}) {
    const scratch = mkdtempSync(join(root, 'scratch-'));
    const sandbox = await openSandbox({ scratch: mkdtempSync(join(root, 'sandbox-')), hosts: [] });
    const assignments = [];
    const logged = [];
    const engine = {
      async run(assignment) {
        const next = turns[assignments.push(assignment) - 1];
        const { script = '', meanwhile, ending } = typeof next === 'string' ? { script: next } : next;
        const { dir, home, role } = assignment;
        const limits = { timeoutSeconds: 60, maxOutputBytes: 100_000 };
        const ran = await sandbox.run({ script: `set -e\n${script}`, dir, home, readOnly: !role.writes, ...limits });
        if (ran.exitCode !== 0) throw new Error(`The agent's script failed: ${ran.output}`);
        await meanwhile?.();
        return ending ?? { kind: 'reported', report: { summary: ran.output.trim() || 'Done.' } };
      },
      spent: () => ({ costUsd: assignments.length * COST_PER_TURN, tokens: NO_TOKENS }),
    };
    const settings = { setup, checks, network: [] };
    const job = { id: 'job-1', branch: BRANCH, baseCommit: base, allowanceUsd: 5, settings, ...fields };
    const remote = { url: `file://${origin}`, token: null };
    const defaults = { remote, scratch, sandbox, engine, secrets: [], deadline: Date.now() + 3_600_000 };
    const result = await runJob(job, { ...defaults, log: (line) => logged.push(line), ...options });
    await sandbox.close();

    resultSchema.parse(result);
    expect(readdirSync(scratch)).toEqual([]);
    if (result.work) expect(rebuild(result.work)).toBe(result.work.tree);
    const runsOf = (name) => logged.filter((line) => line.startsWith(`Ran ${name}:`)).length;
    return { ...result, assignments, runsOf };
  }

  const planned = { id: 'T1', title: 'Greet', description: 'Say hello.', files: [], acceptance: ['It greets.'] };
  const task = { contract: 'Be brief.', task: { ...planned, needs: [] }, handoffs: [], guidance: [] };
  const issue = { number: 1, title: 'Greet people', body: 'Say hello.' };
  return {
    root,
    origin,
    base,
    git,
    commit,
    read: (work, path) => exec('git', ['cat-file', 'blob', `${work.tree}:${path}`]).toString(),
    task: (fields, turns, options) =>
      run({ kind: 'task', ...task, resume: null, earlier: [], attemptsLeft: 1, ...fields }, turns, options),
    plan: (fields, turns, options) => run({ kind: 'plan', issue, guidance: [], ...fields }, turns, options),
    verify: (commits, fields) =>
      run({ kind: 'verify', candidates: commits.map((commit, i) => ({ task: `T${i + 1}`, commit })), ...fields }),
  };
}
