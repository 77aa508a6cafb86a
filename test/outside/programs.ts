import { join } from 'node:path';

export const CACHE = join(import.meta.dirname, '../../node_modules/.cache/outside');
/** The folder of the oldest Node that the command supports. */
export const NODE_20 = join(CACHE, 'node-20/node_modules/node/bin');
