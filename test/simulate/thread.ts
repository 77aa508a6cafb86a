import { parentPort, workerData } from 'node:worker_threads';
import { play } from './play.ts';

// The bundle's entry. Threads take seeds from one shared counter until there are none left, or enough have broken.
const { from, seeds, breaks, invariant, traceLines, shared } = workerData;
const [TAKEN, BROKEN] = [0, 1];

while (Atomics.load(shared, BROKEN) < breaks) {
  const index = Atomics.add(shared, TAKEN, 1);
  if (index >= seeds) break;
  const played = await play(from + index, traceLines);
  if (played.broken && (invariant ?? played.broken.invariant) === played.broken.invariant)
    Atomics.add(shared, BROKEN, 1);
  parentPort.postMessage(played);
}
