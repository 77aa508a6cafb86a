import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { builtInRoles } from '../../src/core/config/roles.ts';
import { NO_TOKENS } from '../../src/core/job/prices.ts';
import { resultSchema } from '../../src/core/job/result.ts';
import { openSandbox } from '../../src/sandbox/open.ts';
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

const MODEL_AGENT = { engine: 'anthropic', model: 'model', provider: 'anthropic' };
const PRICE = { input: 1, output: 1 };

export const PLANNED = {
  id: 'T1',
  title: 'Greet',
  description: 'Say hello.',
  files: [],
  acceptance: ['It greets.'],
  needs: [],
};
const FIRST_JOB = {
  ...{ kind: 'task', contract: 'Be brief.', task: PLANNED, steps: [['worker']], fixer: 'debugger' },
  ...{ testsFirst: null, closing: false, codeJudges: [], attemptsLeft: 1, roundsLeft: 3, progress: { done: 0 } },
  ...{ needed: [], handoffs: [], reviews: [], earlier: [], guidance: [], proof: null, resume: null },
  ...{ agent: null, mergesBase: null, understood: null },
};

const FINISH_JOB = {
  ...{ kind: 'finish', headPassed: true, guidance: [], contract: 'Be brief.', tasks: [], rounds: 2 },
  ...{ criteriaJudge: null, promise: null, reviewers: [], judged: null, boxesDone: [] },
};

export const OUT_OF_MONEY = { kind: 'stopped', stop: { reason: 'allowance', neededUsd: 1 } };
export const judged = (verdict, ...findings) => ({ report: { summary: 'Read it.', verdict, findings } });
export const APPROVES = judged('approve');
export const verdicts = ({ reviews }) =>
  reviews.map((review) => review.verdicts.map(({ verdict }) => verdict).join(' '));

export const check = (name, run, timeoutMinutes = 1) => ({ name, run, timeoutMinutes });
export const paths = (items) => items.map(({ path }) => path);
export const failures = (result) => result.attempts.map(({ failure }) => failure?.kind ?? null);
export const outcomes = (work) => work.checks.map(({ name, outcome }) => `${name} ${outcome}`);

/** A real repository, and jobs run on it in the real sandbox. Shell scripts stand in for the agent. */
export function project(files, script = '') {
  const root = mkdtempSync(join(tmpdir(), 'worker-test-'));
  let opening = null;
  onTestFinished(async () => {
    await (await opening)?.close();
    rmSync(root, { recursive: true, force: true });
  });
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

  /**
   * A turn is a script, or `{ script, meanwhile, report, ending }`. Without a report, what the script prints is read as
   * one. `turns` is a list, or a function of the assignment where their order is open.
   */
  async function run(given, turns = [], options = {}) {
    const { setup = null, format = null, checks = [check('test', 'true')], agents, domains = [], ...fields } = given;
    const scratch = mkdtempSync(join(root, 'scratch-'));
    // Opening one costs a start of Node, so a project's jobs share it.
    opening ??= openSandbox({ scratch: mkdtempSync(join(root, 'sandbox-')), hosts: [] });
    const sandbox = await opening;
    const assignments = [];
    const logged = [];
    const engine = {
      async run(assignment) {
        const index = assignments.push(assignment) - 1;
        const next = typeof turns === 'function' ? turns(assignment) : turns[index];
        const { script, meanwhile, report, ending } = typeof next === 'string' ? { script: next } : next;
        const { dir, home, readOnly, visible, report: form } = assignment;
        const place = { dir, home, readOnly, visible, timeoutSeconds: 60, maxOutputBytes: 100_000 };
        const ran = script ? await sandbox.run({ script: `set -e\n${script}`, ...place }) : { exitCode: 0, output: '' };
        if (ran.exitCode !== 0) throw new Error(`The agent's script failed: ${ran.output}`);
        await meanwhile?.(assignment);
        return ending ?? { kind: 'reported', report: form.schema.parse(report ?? form.asText.read(ran.output)) };
      },
      hasAnthropicKey: options.hasAnthropicKey,
      spent: () => ({ costUsd: assignments.length * COST_PER_TURN, tokens: NO_TOKENS }),
    };
    const team = { agents: { default: MODEL_AGENT, ...agents }, domains, mcp: [], prices: { model: PRICE } };
    const settings = { setup, checks, format, team, network: [], services: given.services ?? [] };
    const common = { id: 'job-1', branch: BRANCH, baseCommit: base, allowanceUsd: 5, isPublic: false, planFile: null };
    const unchecked = { passes: [], checksBaseFirst: false, isNewProject: false };
    const job = { ...common, ...unchecked, settings, roles: builtInRoles(), ...fields };
    const remote = { url: `file://${origin}`, token: null };
    const defaults = { remote, scratch, sandbox, engine, secrets: [], deadline: Date.now() + 3_600_000 };
    const result = await runJob(job, { ...defaults, log: (line) => logged.push(line), ...options });

    resultSchema.parse(result);
    expect(readdirSync(scratch)).toEqual([]);
    if (result.work) expect(rebuild(result.work)).toBe(result.work.tree);
    const runsOf = (name) => logged.filter((line) => line.startsWith(`Ran ${name}:`)).length;
    const roles = assignments.map(({ role }) => role.name);
    return { ...result, assignments, roles, runsOf, logged, given };
  }

  const task = (fields, turns, options) => run({ ...FIRST_JOB, ...fields }, turns, options);

  /** The next job for a task, with the last one's result carried over as the controller does. */
  const resume = (last, fields, turns) => {
    const { given, work, progress } = last;
    const parents = work?.parents.flatMap((parent) => ['-p', parent]);
    if (work) git('update-ref', 'refs/heads/task', git('commit-tree', '-m', 'work', ...parents, work.tree));
    const history = {
      earlier: [...given.earlier, ...last.attempts],
      reviews: [...given.reviews, ...last.reviews],
      handoffs: [...given.handoffs, ...last.handoffs],
      proof: last.proof ?? given.proof,
      understood: last.understood ?? given.understood,
    };
    const { pushed, ...rest } = fields;
    const tip = pushed ? commit('task', pushed) : work && git('rev-parse', 'task');
    return task({ ...given, ...history, progress, resume: tip, ...rest }, turns);
  };

  const issue = { number: 1, title: 'Greet people', body: 'Say hello.' };
  return {
    root,
    origin,
    base,
    git,
    commit,
    read: (work, path) => exec('git', ['cat-file', 'blob', `${work.tree}:${path}`]).toString(),
    task,
    resume,
    plan: (fields, turns) =>
      run({ kind: 'plan', role: 'planner', testsFirst: null, issue, guidance: [], ...fields }, turns),
    review: (fields, turns, options) =>
      run({ kind: 'review', rounds: 2, answers: [], issue, guidance: [], ...fields }, turns, options),
    finish: (fields, turns) => run({ ...FINISH_JOB, issue, head: git('rev-parse', BRANCH), base, ...fields }, turns),
    verify: (commits, fields, options) =>
      run(
        { kind: 'verify', candidates: commits.map((commit, i) => ({ task: `T${i + 1}`, commit })), ...fields },
        [],
        options,
      ),
  };
}
