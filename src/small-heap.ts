import { setFlagsFromString } from 'node:v8';

/**
 * For a controller, which makes much garbage and keeps little. Left alone, V8 sizes its heap by the machine, and holds
 * several times what is in use. An Action cannot pass options to Node, so they are set from within.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
}
