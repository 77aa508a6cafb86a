import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'yaml';
import { mapValues } from '../schemas/description.ts';
import { issueToken } from '../state/tokens.ts';
import { runtimeToken } from './artifacts.ts';
import { variables } from './contexts.ts';
import { holds, interpolate, interpolateAll } from './expressions.ts';

/** A job here lasts under a second, too short for V8's optimizers to pay. */
export const SHORT_LIVED = ['--no-opt', '--no-maglev', '--liftoff-only'];

const UNSUPPORTED = ['strategy', 'concurrency', 'container', 'services', 'uses', 'defaults'];

const nameOf = (step) => step.name ?? `Run ${step.uses ?? step.run}`;

/** One job's runner: fresh folders, a token that dies with it, and its steps as child processes. */
export class Machine {
  sleptMs = 0;
  #store;
  #child;
  #stoppedAs;

  constructor(store, run, job) {
    this.#store = store;
    this.run = run;
    this.job = job;
    this.definition = run.workflow.jobs[job.key];
    this.timeoutMs = (this.definition['timeout-minutes'] ?? 360) * 60_000;
    this.root = join(store.root, 'jobs', String(job.id));
    this.runtimeToken = runtimeToken(run, job);
  }

  stop(conclusion) {
    this.#stoppedAs ??= conclusion;
    this.#killGroup();
  }

  #killGroup() {
    try {
      if (this.#child?.pid) process.kill(-this.#child.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  #folder(name) {
    const path = join(this.root, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  #file(name, content = '') {
    const path = join(this.#folder('files'), name);
    writeFileSync(path, content);
    return path;
  }

  /** Runs the steps and gives the job's conclusion. */
  async work(runContexts) {
    const { run, job, definition } = this;
    const unsupported = UNSUPPORTED.find((key) => key in definition || key in run.workflow);
    if (unsupported) throw new Error(`The stand-in does not implement \`${unsupported}\``);
    const token = issueToken(this.#store, job.permissions, { run, job });
    try {
      const contexts = this.#contexts(runContexts, token);
      let failed = false;
      for (const step of definition.steps) {
        if (this.#stoppedAs) break;
        const isWanted = holds(step.if, contexts, { success: !failed, failure: failed, cancelled: run.cancelled });
        if (!isWanted)
          job.steps.push({
            number: job.steps.length + 1,
            name: nameOf(step),
            status: 'completed',
            conclusion: 'skipped',
          });
        if (isWanted && !(await this.#runStep(step, contexts)) && !step['continue-on-error']) failed = true;
      }
      job.outputs = interpolateAll(definition.outputs, contexts);
      return this.#stoppedAs ?? (failed ? 'failure' : 'success');
    } finally {
      this.#store.tokens.delete(token);
      await rm(this.root, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  #contexts(runContexts, token) {
    const { run, job, definition } = this;
    const text = JSON.stringify([run.workflow.env, definition]);
    const secrets = Object.entries(run.fromFork ? {} : this.#store.secrets).filter(
      ([name, value]) => value && new RegExp(`secrets\\.${name}\\b`, 'i').test(text),
    );
    job.secrets = secrets.map(([name]) => name);
    const contexts = {
      ...runContexts,
      github: {
        ...runContexts.github,
        token,
        job: job.key,
        workspace: this.#folder('work/repo/repo'),
        event_path: this.#file('event.json', JSON.stringify(run.payload)),
      },
      runner: { os: 'Linux', arch: 'X64', environment: 'github-hosted', temp: this.#folder('work/_temp') },
      secrets: { ...Object.fromEntries(secrets), GITHUB_TOKEN: token },
      steps: {},
    };
    return { ...contexts, env: interpolateAll({ ...run.workflow.env, ...definition.env }, contexts) };
  }

  async #runStep(step, contexts) {
    const { job } = this;
    const number = job.steps.length + 1;
    const name = nameOf(step);
    const record = { number, name, status: 'in_progress', conclusion: null, started_at: this.#store.timestamp() };
    job.steps.push(record);

    const { token: _, ...github } = contexts.github;
    const files = { output: this.#file('output'), env: this.#file('env'), step_summary: this.#file('summary') };
    const env = {
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      HOME: this.#folder('home'),
      LANG: 'C.UTF-8',
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      ...variables('GITHUB', { ...github, ...files }),
      ...variables('RUNNER', contexts.runner),
      ...this.#store.env,
      ...contexts.env,
      ...interpolateAll(step.env, contexts),
    };
    const command = step.uses ? this.#actionCommand(step, contexts) : shellCommand(step, contexts);
    const cwd = resolve(github.workspace, step['working-directory'] ?? '.');
    job.exitCode = command ? await this.#spawn(command.argv, { cwd, env: { ...env, ...command.env } }) : 1;

    job.summary += readFileSync(files.step_summary, 'utf8');
    Object.assign(contexts.env, readAssignments(files.env));
    const conclusion = this.#stoppedAs ?? (job.exitCode === 0 ? 'success' : 'failure');
    if (step.id) contexts.steps[step.id] = { outputs: readAssignments(files.output), outcome: conclusion, conclusion };
    Object.assign(record, { status: 'completed', conclusion, completed_at: this.#store.timestamp() });
    return conclusion === 'success';
  }

  #actionCommand(step, contexts) {
    const { actions, apiUrl } = this.#store;
    const folder = step.uses.startsWith('./') ? join(contexts.github.workspace, step.uses) : actions[step.uses];
    if (!folder) {
      this.job.log += `::error::Unable to resolve action ${step.uses}; it is not in the stand-in's \`actions\` option\n`;
      return undefined;
    }
    const { inputs = {}, runs } = parse(readFileSync(join(folder, 'action.yml'), 'utf8'));
    if (runs.using !== 'node24' || runs.pre || runs.post)
      throw new Error('The stand-in runs only the `main` of a node24 action');
    const unknown = Object.keys(step.with ?? {}).filter((name) => !(name in inputs));
    if (unknown.length) throw new Error(`Unexpected inputs for ${step.uses}: ${unknown.join(', ')}`);
    const values = interpolateAll({ ...mapValues(inputs, (input) => input.default), ...step.with }, contexts);
    const shim = new URL('sleep-shim.mjs', import.meta.url);
    shim.searchParams.set('clock', `${apiUrl}/_clock/${this.job.id}`);
    return {
      argv: [process.execPath, ...SHORT_LIVED, '--import', shim.href, resolve(folder, runs.main)],
      env: {
        ...variables('INPUT', values),
        ACTIONS_RUNTIME_TOKEN: this.runtimeToken,
        ACTIONS_RESULTS_URL: `${apiUrl}/`,
      },
    };
  }

  async #spawn([file, ...args], options) {
    const child = spawn(file, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    for (const input of [child.stdout, child.stderr]) {
      // Nothing is masked, so that a test can see a secret that was printed.
      createInterface({ input }).on('line', (line) => {
        if (!/^::(add-mask|debug)::/.test(line)) this.job.log += `${line}\n`;
      });
    }
    child.once('exit', () => {
      this.#killGroup();
      this.#child = undefined;
    });
    const [exitCode] = await once(child, 'close');
    return exitCode;
  }
}

const shellCommand = (step, contexts) => ({
  argv: ['bash', '--noprofile', '--norc', '-e', '-c', interpolate(step.run, contexts)],
});

/** Reads `name=value` lines and `name<<END` blocks. */
function readAssignments(path) {
  const matches = readFileSync(path, 'utf8').matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([\s\S]*?)\n\3)$/gm);
  return Object.fromEntries([...matches].map(([, name, line, , block]) => [name, line ?? block]));
}
