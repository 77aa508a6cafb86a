export const TARGETS = {
  startsPerTask: { most: 2, what: 'runner starts for one more task in a chain' },
  startsTenTasks: { most: 30, what: 'runner starts for a plan of ten tasks (simulated)' },
  requestsPerTask: { most: 30, what: 'GitHub requests for one more task in a chain' },
  requestsIdleSweep: { most: 2, what: 'GitHub requests of a sweep with nothing to do' },
  makespanOverBound: { most: 1.15, what: 'time from label to gate, over the bound (simulated)' },
  bytesOverPeer: { most: 0.1, what: "request bytes on a small task, over Claude Code's" },
  wallOverPeer: { most: 1, what: "wall time on that task, over Claude Code's" },
  cachedShare: { least: 0.9, what: 'share of input read from the cache over 30 turns' },
  bundleMb: { most: 15, what: 'megabytes that a task job needs' },
};

export function meets(key, value) {
  const { least = -Infinity, most = Infinity } = TARGETS[key];
  return value >= least && value <= most;
}
