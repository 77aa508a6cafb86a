const STEP_MS = 1000;
/** A step that took longer than this spanned a sleep of the machine. */
const LONGEST_STEP_MS = 5000;

/**
 * Calls `expire` after `ms` of the time that the machine is awake; Infinity is never. Returns a way to cancel it.
 * A plain timer will not do: it holds at most 24 days, and its clock may run on while a laptop sleeps.
 */
export function afterAwake(ms: number, expire: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (left: number): void => {
    const from = performance.now();
    const step = () => {
      const rest = left - Math.min(performance.now() - from, LONGEST_STEP_MS);
      if (rest > 0) wait(rest);
      else expire();
    };
    timer = setTimeout(step, Math.max(1, Math.min(left, STEP_MS)));
  };
  wait(ms);
  return () => clearTimeout(timer);
}

/** Gives `work` a signal that aborts after `ms` awake. */
export async function withinAwake<T>(ms: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const late = new AbortController();
  const cancel = afterAwake(ms, () => late.abort(new Error('Request timed out')));
  try {
    return await work(late.signal);
  } finally {
    cancel();
  }
}
