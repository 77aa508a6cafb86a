import { race } from './agent/race.ts';
import { cachedShare, typoBytes } from './agent/requests.ts';
import { bundled } from './bundled.ts';
import { idleSweep, oneMoreTask } from './chain.ts';
import { archiveMb, bundleMb } from './size.ts';

const TIMED_ROUNDS = 11;

/** The figure for each target, and the tables behind them. `plans` is a folder of plan files, or null. */
export async function measure({ plans }, say) {
  say('Playing plans on the virtual clock');
  const { tenTasks, makespans } = await import(await bundled('schedule/figures.ts'));
  const schedule = await makespans(plans);
  const startsTenTasks = (await tenTasks()).starts;

  say('Counting starts and requests');
  const chain = {
    'passes at once': await oneMoreTask({ more: 10 }),
    'retried and sent back': await oneMoreTask({ more: 2, troubled: true }),
    'retried and sent back, App': await oneMoreTask({ more: 2, troubled: true, mode: 'app' }),
  };
  const [requestsIdleSweep, bytes, cached] = await Promise.all([idleSweep(), typoBytes(), cachedShare()]);

  say('Timing the agent against Claude Code');
  const { wallOverPeer, ours, peer, bare } = await race(TIMED_ROUNDS);

  return {
    startsPerTask: chain['retried and sent back'].starts,
    startsTenTasks,
    requestsPerTask: chain['passes at once'].requests,
    requestsIdleSweep,
    makespanOverBound: schedule.all.overBound,
    bytesOverPeer: bytes / peer.bytes,
    wallOverPeer,
    cachedShare: cached,
    bundleMb: bundleMb(),
    detail: {
      chain,
      schedule,
      agent: { 'built-in': { bytes, ...ours }, 'Claude Code': peer, 'Claude Code --bare': bare },
      download: { repository: { archiveMb: archiveMb() } },
    },
  };
}
