import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { SHORT_LIVED } from '../actions/machine.ts';

const POLL_MS = 40;

/** One process of the App's server. Its health route's count of work, against its sleeps, tells whether it is awake. */
export class Host {
  url;
  log = '';
  isAwake = true;
  inHand = 0;
  onLine = () => {};
  #store;
  #child;
  #exit;
  #timers = new Map();
  #alarm;
  #isWatched = false;
  #deliveries = 0;
  #stirs = 0;

  /** `argv` follows `node`. The server must log a JSON line with its `port`. */
  static async start(store, argv, env) {
    const host = new Host(store, argv, env);
    await host.#listening();
    store.hosts.add(host);
    store.on('tick', () => host.#due().length > 0 && host.stir());
    host.stir();
    return host;
  }

  constructor(store, argv, env) {
    this.#store = store;
    const shim = new URL('timer-shim.mjs', import.meta.url).href;
    this.#child = spawn(process.execPath, [...SHORT_LIVED, '--import', shim, ...argv], {
      cwd: store.root,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#exit = once(this.#child, 'close').then(([code]) => {
      store.hosts.delete(this);
      if (this.url && !this.#child.killed) store.violations.push(`The App's server ended by itself:\n${this.log}`);
      store.emit('tick');
      return code;
    });
  }

  #listening() {
    return new Promise((resolve, reject) => {
      for (const input of [this.#child.stdout, this.#child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.log += `${line}\n`;
          this.onLine(line);
          const port = /"port":(\d+)/.exec(line)?.[1];
          if (!port) return;
          this.url ??= `http://127.0.0.1:${port}`;
          resolve();
        });
      }
      this.#exit.then((code) => reject(new Error(`The server ended with status ${code}: ${this.log}`)));
    });
  }

  /** Gives the exit status. */
  stop(signal = 'SIGTERM') {
    clearTimeout(this.#alarm);
    this.#child.kill(signal);
    return this.#exit;
  }

  /** When its first sleep ends. */
  get sleepsUntil() {
    return Math.min(...[...this.#timers.values()].map(({ until, passive }) => (passive ? Infinity : until)));
  }

  async during(delivery) {
    this.#deliveries++;
    this.stir();
    try {
      return await delivery();
    } finally {
      this.#deliveries--;
      this.stir();
    }
  }

  stir() {
    this.isAwake = true;
    this.#stirs++;
    if (!this.#isWatched) void this.#watch();
  }

  #due() {
    return [...this.#timers].filter(([, { until }]) => until <= this.#store.now()).map(([id]) => id);
  }

  async #watch() {
    const store = this.#store;
    this.#isWatched = true;
    while (store.hosts.has(this) && !(await this.#rests())) await sleep(POLL_MS);
    this.#isWatched = false;
    this.isAwake = false;
    if (!store.hosts.has(this)) return;
    // Real time passes too.
    const next = Math.min(store.now() + 60_000, ...[...this.#timers.values()].map(({ until }) => until));
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.stir(), next - store.now()).unref();
    store.emit('tick');
  }

  async #rests() {
    const stirs = this.#stirs;
    const answer = new Promise((resolve) => this.#child.once('message', resolve));
    this.#child.send({ due: this.#due(), url: this.url }, () => {});
    const { health, timers = [] } = await Promise.race([answer, this.#exit.then(() => ({}))]);
    const started = ({ id, ms, passive }) => this.#timers.get(id) ?? { until: this.#store.now() + ms, passive };
    this.#timers = new Map(timers.map((timer) => [timer.id, started(timer)]));
    if (!health || this.#deliveries > 0 || stirs !== this.#stirs || this.#due().length > 0) return false;
    this.inHand = health.working + health.waiting + health.queued;
    // Work that is queued behind a sleep is as still as the sleep.
    return health.working + health.waiting <= timers.filter(({ passive }) => !passive).length;
  }
}
