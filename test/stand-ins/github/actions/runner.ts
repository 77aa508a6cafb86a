import { setImmediate } from 'node:timers/promises';
import { notFound, Refusal } from '../errors.ts';
import { runContexts } from './contexts.ts';
import { holds, interpolate } from './expressions.ts';
import { Machine } from './machine.ts';

const DEFAULT_PERMISSIONS = { contents: 'read', packages: 'read' };

/** Takes workflow runs from queued to completed. */
export class Runner {
  /** The machine of each job that is running now. */
  machines = new Map();
  #store;
  #active = new Set();
  #closed = false;

  constructor(store) {
    this.#store = store;
  }

  start(workflow, cause, { held = false } = {}) {
    const store = this.#store;
    const now = store.timestamp();
    const { payload, ...facts } = cause;
    const run = {
      id: store.nextLargeId(),
      number: store.runs.filter((other) => other.workflow.path === workflow.path).length + 1,
      attempt: 1,
      inputs: {},
      ...facts,
      triggeringActor: cause.actor,
      createdAt: now,
      startedAt: now,
      jobs: [],
      earlierJobs: [],
    };
    // Not enumerable, so that a failing test prints a run of a readable size.
    Object.defineProperties(run, { workflow: { value: workflow }, payload: { value: payload } });
    const subject = payload.issue ?? payload.pull_request;
    run.title = interpolate(workflow['run-name'], runContexts(store, run)).trim() || (subject?.title ?? workflow.name);
    store.runs.push(run);
    if (held) this.#update(run, 'run-held', 'completed', 'action_required');
    else this.#queue(run);
    return run;
  }

  rerun(run, actor) {
    if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
    const store = this.#store;
    if (!store.settings.rerunKeepsArtifacts)
      store.artifacts = store.artifacts.filter((artifact) => artifact.run !== run);
    run.earlierJobs.push(...run.jobs);
    Object.assign(run, { attempt: run.attempt + 1, triggeringActor: actor, startedAt: store.timestamp() });
    this.#queue(run);
  }

  /** As on GitHub, a job whose `if` still holds after the cancel, as `always()` does, goes on. */
  cancel(run) {
    if (run.status === 'completed') throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
    run.cancelled = true;
    for (const job of run.jobs) {
      if (this.machines.has(job) && !this.#isWanted(run, job)) this.machines.get(job).stop('cancelled');
    }
  }

  kill(run, name) {
    const machine = this.machines.get(run.jobs.find((job) => job.name === name));
    (machine ?? notFound(`Run ${run.id} has no running job named ${name}`)).stop('failure');
  }

  get isIdle() {
    return this.#active.size === 0;
  }

  async idle() {
    while (this.#active.size) await Promise.all(this.#active);
  }

  async close() {
    this.#closed = true;
    for (const machine of this.machines.values()) machine.stop('cancelled');
    await this.idle();
  }

  #update(run, kind, status, conclusion = null) {
    Object.assign(run, { status, conclusion, updatedAt: this.#store.timestamp() });
    this.#store.happen(run.triggeringActor, kind, { run: run.id, event: run.event, text: run.title, conclusion });
  }

  #queue(run) {
    run.cancelled = false;
    run.jobs = Object.entries(run.workflow.jobs).map(([key, definition]) => ({
      id: this.#store.nextLargeId(),
      key,
      name: definition.name ?? key,
      attempt: run.attempt,
      status: 'waiting',
      started: false,
      conclusion: null,
      exitCode: null,
      log: '',
      summary: '',
      permissions: run.fromFork
        ? 'read-all'
        : (definition.permissions ?? run.workflow.permissions ?? DEFAULT_PERMISSIONS),
      secrets: [],
      steps: [],
      outputs: {},
    }));
    this.#update(run, 'run-queued', 'queued');
    const done = this.#execute(run).finally(() => this.#active.delete(done));
    this.#active.add(done);
  }

  async #execute(run) {
    await setImmediate();
    run.status = 'in_progress';
    const endings = new Map();
    const finish = (job) => {
      if (!endings.has(job))
        endings.set(
          job,
          Promise.all(needsOf(run, job).map(finish)).then(() => this.#runJob(run, job)),
        );
      return endings.get(job);
    };
    await Promise.all(run.jobs.map(finish));
    const reached = (conclusion) => run.jobs.some((job) => job.conclusion === conclusion);
    const conclusion = run.cancelled ? 'cancelled' : (['failure', 'cancelled', 'success'].find(reached) ?? 'skipped');
    this.#update(run, 'run-completed', 'completed', conclusion);
    // For Apps alone: no workflow here listens to another.
    this.#store.emit('webhook', { name: 'workflow_run', action: 'completed', actor: run.triggeringActor, run });
  }

  #contexts(run, job) {
    const needs = needsOf(run, job).map(({ key, conclusion, outputs }) => [key, { result: conclusion, outputs }]);
    return { ...runContexts(this.#store, run), needs: Object.fromEntries(needs) };
  }

  #isWanted(run, job) {
    const needs = needsOf(run, job);
    return holds(run.workflow.jobs[job.key].if, this.#contexts(run, job), {
      success: !run.cancelled && needs.every(({ conclusion }) => conclusion === 'success'),
      failure: needs.some(({ conclusion }) => conclusion === 'failure'),
      cancelled: run.cancelled,
    });
  }

  async #runJob(run, job) {
    const store = this.#store;
    Object.assign(job, { status: 'in_progress', startedAt: store.timestamp() });
    try {
      job.conclusion = await this.#conclude(run, job);
    } catch (error) {
      store.violations.push(`${run.workflow.path}, job ${job.name}: ${error.message}`);
      job.conclusion = 'failure';
    }
    Object.assign(job, { status: 'completed', completedAt: store.timestamp() });
    this.machines.delete(job);
    store.emit('tick');
  }

  #conclude(run, job) {
    if (this.#closed) return 'cancelled';
    if (!this.#isWanted(run, job)) return run.cancelled ? 'cancelled' : 'skipped';
    const fault = this.#store.settings.dropJob?.(run, job.name);
    if (fault === 'never-starts') return 'failure';
    job.started = true;
    job.steps.push({ number: 1, name: 'Set up job', status: 'completed', conclusion: 'success' });
    if (fault === 'dies') {
      job.steps.push({ number: 2, name: 'Run', status: 'completed', conclusion: 'failure' });
      job.log = 'The hosted runner lost communication with the server.\n';
      return 'failure';
    }
    const machine = new (this.#store.settings.Machine ?? Machine)(this.#store, run, job);
    this.machines.set(job, machine);
    return machine.work(this.#contexts(run, job));
  }
}

function needsOf(run, job) {
  const keys = [run.workflow.jobs[job.key].needs ?? []].flat();
  return run.jobs.filter(({ key }) => keys.includes(key));
}
