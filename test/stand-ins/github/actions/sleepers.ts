import { notFound } from '../errors.ts';
import { canWrite } from '../state/tokens.ts';

/** Jobs' and servers' sleeps. The clock jumps to the earliest one's end once nothing that can write is awake. */
export class Sleepers {
  #store;
  #sleepers = [];
  #timer;

  constructor(store) {
    this.#store = store;
    // Deferred, so that a job that follows the one that just ended has started by then.
    store.on('tick', () => setImmediate(() => this.#wakeNext()));
  }

  async serve({ url }) {
    const store = this.#store;
    const id = Number(url.pathname.split('/').pop());
    const machine = [...store.runner.machines.values()].find(({ job }) => job.id === id) ?? notFound();
    const ms = Math.min(Number(url.searchParams.get('ms')), machine.timeoutMs - machine.sleptMs);
    machine.sleptMs += ms;
    await new Promise((wake) => {
      this.#sleepers.push({ job: machine.job, until: store.now() + ms, wake });
      store.emit('tick');
    });
    if (machine.sleptMs >= machine.timeoutMs) {
      machine.job.log += '::error::The job has exceeded its maximum execution time\n';
      machine.stop('cancelled');
    }
    return { status: 204 };
  }

  #wakeNext() {
    const store = this.#store;
    const { machines } = store.runner;
    clearTimeout(this.#timer);
    this.#sleepers = this.#sleepers.filter(({ job }) => machines.has(job)).sort((a, b) => a.until - b.until);
    const hosts = [...store.hosts];
    const resting = hosts.filter((host) => !host.isAwake && host.sleepsUntil < Infinity);
    const servers = resting.map((host) => ({ until: host.sleepsUntil, wake: () => host.stir() }));
    const [next] = [...this.#sleepers, ...servers].sort((a, b) => a.until - b.until);
    if (!next) return;
    const isAwake = (job) => !this.#sleepers.some((sleeper) => sleeper.job === job);
    const left = next.until - store.now();
    const jobWrites = [...machines.keys()].some((job) => canWrite(job.permissions) && isAwake(job));
    if (left > 0 && (jobWrites || hosts.some((host) => host.isAwake))) {
      // Real time passes too, and ends the sleep if nothing else does.
      this.#timer = setTimeout(() => this.#wakeNext(), left).unref();
      return;
    }
    this.#sleepers = this.#sleepers.filter((sleeper) => sleeper !== next);
    store.advance(left);
    next.wake();
  }
}
