import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_BYTES = 1_000_000;

let collect: (() => void) | undefined;

/**
 * For a controller, which makes much garbage and keeps little. Left alone, V8 sizes its heap by the machine, and holds
 * several times what is in use. An Action cannot pass options to Node, so they are set from within.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--expose-gc');
}

/** Sending a file leaves ten times its size in copies, most of them outside the heap, where V8 is slow to mind them. */
export function freeCopiesOf(bytes: number): void {
  if (bytes < LARGE_BYTES) return;
  collect ??= runInNewContext('globalThis.gc');
  collect?.();
}
