// What holds a run, where both the rules and the views have to tell it from the rest.

export const RED_BASE = 'red-base';
export const ITERATIONS_USED = 'iterations';
export const BASE_MOVED = 'the base has moved, and is being checked with the branch';
