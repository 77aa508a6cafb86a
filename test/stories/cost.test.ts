import { expect, test } from 'vitest';
import { typoBytes } from '../../bench/agent/requests.ts';
import { playChain } from '../../bench/chain.ts';
import { TARGETS } from '../../bench/targets.ts';

/** What Claude Code 2.1.358 sends for the same task. It varies a little with the paths. */
const PEER_BYTES = 203_567;
/** The requests that a run makes of its board however many tasks it has. */
const BOARD_SET_UP = 9;

test('a task in the middle of a chain keeps to its requests, board included', async () => {
  const { requests, runs } = await playChain(3, (github) => github);

  const middle = runs.find(({ title }) => title.includes('-T2-'));
  const own = requests.filter(({ run }) => run === middle.id).length;
  // The board's token belongs to no workflow run.
  const forBoard = (requests.filter(({ run }) => !run).length - BOARD_SET_UP) / 3;
  expect(own + forBoard).toBeLessThanOrEqual(TARGETS.requestsPerTask.most);
});

test("a worker's requests on a small task are a tenth of Claude Code's", async () => {
  expect((await typoBytes()) / PEER_BYTES).toBeLessThanOrEqual(TARGETS.bytesOverPeer.most);
});
