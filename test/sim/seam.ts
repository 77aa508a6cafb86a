import { never } from './clock.ts';

const READS =
  /^(archive|store\.(readLessons|isArchived)|reader\.|worker\.|runners\.sight|commits\.contains|boards\.(cards|undone))/;

/** A 5xx, a timeout or a broken connection. */
export class ServerFault extends Error {
  constructor(message = 'Bad Gateway') {
    super(message);
  }
}

/** Every call to a port passes through here. Each takes time, so this is also where controllers interleave. */
export class Seam {
  #interceptors = new Set();
  #world;

  constructor(world) {
    this.#world = world;
  }

  /**
   * `interceptor({ name, args, write, by })` sees each call before it is sent, and may return a fault:
   * - `delay`: milliseconds, or a promise, before the call arrives. `lag`: the same, before its answer does.
   * - `error`: thrown. `crash`: the caller dies. `answer`: returned in place of the true one.
   * - `after`: the call takes effect before any of those three.
   * - `through`: a function that is given the true answer, and returns the one to give.
   * The first fault counts. Returns a function that removes the interceptor.
   */
  intercept(interceptor) {
    this.#interceptors.add(interceptor);
    return () => this.#interceptors.delete(interceptor);
  }

  /** `caller` is a process: `{ id, isAlive, end(conclusion) }`. */
  async call(caller, name, args, effect) {
    const { times, happen } = this.#world;
    const call = { name, args, write: !READS.test(name), by: caller };
    const fault = [...this.#interceptors].map((interceptor) => interceptor(call)).find(Boolean) ?? {};
    const isFaulty = Boolean(fault.error || fault.crash || 'answer' in fault);

    await this.#wait(caller, fault.delay ?? times.request);
    happen({ kind: 'call', name, write: call.write, by: caller.id, ...(isFaulty && { fault }) });
    const value = !isFaulty || fault.after ? await effect() : undefined;
    if (fault.crash) caller.end('crashed');
    if (fault.crash || fault.lag) await this.#wait(caller, fault.lag ?? 0);
    if (fault.error) throw fault.error;
    if (isFaulty) return fault.answer;
    return fault.through ? fault.through(value) : value;
  }

  /** The methods of a port, each behind the seam. */
  guard(caller, port, methods) {
    const guarded = ([name, method]) => [
      name,
      (...args) => this.call(caller, `${port}.${name}`, args, () => method(...args)),
    ];
    return Object.fromEntries(Object.entries(methods).map(guarded));
  }

  async #wait(caller, wait) {
    await (typeof wait === 'number' ? this.#world.clock.sleep(wait) : wait);
    if (!caller.isAlive) await never();
  }
}
