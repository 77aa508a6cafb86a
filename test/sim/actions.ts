import { control } from '../../src/controller/control.ts';
import { MINUTE } from './clock.ts';
import { hintFor } from './events.ts';
import { portsFor } from './ports/index.ts';
import { work } from './worker/index.ts';

/** The workflow file's limits. */
const TIMEOUT = { work: 120 * MINUTE, control: 15 * MINUTE };

/** The processes: workers on runners, and controllers on runners or in the App. */
export class Actions {
  controllers = [];
  workers = [];
  #world;

  constructor(world) {
    this.#world = world;
  }

  worker = (workflowRun) => this.workers.find((worker) => worker.workflowRun === workflowRun);

  /** Every job that a runner took up. */
  started = () => [...this.workers, ...this.controllers].filter((one) => one.onRunner && one.startedAt !== null);

  notice(happening) {
    const hint = hintFor(this.#world, happening);
    if (hint) this.wake('event', hint);
  }

  /** `cause` is `event`, `schedule`, `dispatch` or `worker`. */
  wake(cause, hint, onRunner = this.#world.mode === 'action') {
    const controller = { id: `control-${this.controllers.length + 1}`, name: 'control', cause, hint, onRunner };
    this.controllers.push(controller);
    this.#launch(controller, async () => {
      const ports = portsFor(this.#world, controller);
      await control(ports, hint, controller.id, { needsCi: this.#world.settings.needsCi }).catch((error) =>
        ports.log.error(error.stack),
      );
    });
  }

  dispatch(job) {
    const workflowRun = this.#world.github.nextId();
    const worker = { id: `work-${workflowRun}`, name: 'work', job, workflowRun, onRunner: true, artifact: null };
    this.workers.push(worker);
    this.#world.happen({ kind: 'dispatch', job, workflowRun });
    const body = async () => {
      const result = await work(this.#world, worker);
      worker.artifact = result && JSON.stringify(result);
    };
    this.#launch(worker, body, () => this.wake('worker', { kind: 'job', job, workflowRun }));
    return worker;
  }

  #launch(process, body, follow = () => {}) {
    const { clock, happen, times, settings } = this.#world;
    const tell = (action) => happen({ kind: 'process', action, by: process.id, name: process.name });
    Object.assign(process, { isAlive: true, startedAt: null, endedAt: null, conclusion: null, errors: [] });
    process.end = (conclusion) => {
      if (!process.isAlive) return;
      Object.assign(process, { isAlive: false, endedAt: clock.now, conclusion });
      tell(conclusion);
      follow();
    };
    const wait = settings.startDelay?.(process) ?? (process.onRunner ? times.runnerStart : times.webhook);
    if (wait === Infinity) return;
    clock.spawn(wait === 'drop' ? 0 : wait, async () => {
      if (wait === 'drop') process.end('dropped');
      if (!process.isAlive) return;
      process.startedAt = clock.now;
      tell('started');
      if (process.onRunner) clock.after(TIMEOUT[process.name], () => process.end('timed_out'), { background: true });
      await body();
      process.end(process.errors.length > 0 ? 'failure' : 'success');
    });
  }
}
