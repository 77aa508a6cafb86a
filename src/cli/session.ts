import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseCommand } from '../core/commands/parse.ts';
import { settingsFor } from '../core/config/settings.ts';
import type { Run } from '../core/run/run.ts';
import { Driver } from '../local/driver.ts';
import { type Answer, findHolders, type Holder, send, type Typed } from '../local/holders.ts';
import { type Lock, takeLock } from '../local/lock.ts';
import type { RunRecord } from '../local/records.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { gatherSupplies, type Site, type Supplies } from '../local/site.ts';
import { localWorker } from '../local/worker.ts';
import { type Aim, plain } from '../views/plain.ts';
import { listed } from '../views/text.ts';
import { conclude } from './conclude.ts';
import { LineScreen } from './line-screen.ts';
import { LiveScreen } from './live-screen.ts';
import { EXIT, type Output } from './output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const TRIES = 300;
/** After `register`, the task that it is meant for must still be there to assign. */
const START_NOTHING = ['pause', 'cancel', 'register'];

export interface Visit {
  site: Site;
  record: RunRecord;
  aim: Aim;
  output: Output;
  /** A command that the user gave. If it is refused, nothing else is done. */
  given?: string;
  /** Commands that `run` stands for. */
  implied?: string[];
  seedPaths?: string[];
  /** If they were gathered before the run was made. */
  supplies?: Supplies;
}

/** The user left. */
class Leaving extends Error {
  readonly status: number;

  constructor(status: number) {
    super('The run was interrupted.');
    this.status = status;
  }
}

/** Hands the commands to the process that drives the run, or else becomes that process. Returns the exit status. */
export async function attend(visit: Visit): Promise<number> {
  const { site, record, given, implied = [] } = visit;
  const commands = (given ? [given] : implied).map((text) => ({ id: `typed-${randomUUID()}`, text }));
  for (let tries = 0; tries < TRIES; tries++) {
    const holder = (await findHolders(site.place)).live.find(({ run }) => run === record.number);
    const lock = holder ? null : await takeLock(site.place, record.number);
    const status = holder ? await handOver(visit, holder, commands) : lock && (await host(visit, lock, commands));
    if (status !== null) return status;
    await sleep(50 + Math.random() * 100);
  }
  throw new Refusal(`Another process holds run ${record.number} and takes no commands. End it, and try again.`);
}

/** Null if the holder left first. */
async function handOver(visit: Visit, holder: Holder, commands: Typed[]): Promise<number | null> {
  for (const typed of commands) {
    const answer = await send(holder, typed);
    if (!answer) return null;
    heed(visit, answer);
  }
  const driven = `Process ${holder.pid} drives run ${holder.run}`;
  visit.output.say(commands.length > 0 ? `${driven}, and has taken the command.` : `${driven} already.`);
  conclude({ ...visit, isStopped: false });
  return visit.given ? EXIT.done : EXIT.needsPerson;
}

function heed({ given, aim, output }: Visit, { reply, obeyed }: Answer): void {
  if (!reply) return;
  if (given && !obeyed) throw new Refusal(plain(reply, aim));
  output.say(plain(reply, aim));
}

async function host(visit: Visit, lock: Lock, commands: Typed[]): Promise<number> {
  const startsNothing = visit.given !== undefined && START_NOTHING.includes(parseCommand(visit.given, []).name);
  let left: number | null = null;
  try {
    await drive(visit, lock, commands, startsNothing);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    left = error.status;
  } finally {
    await lock.release();
  }
  conclude({ ...visit, isStopped: true, withReport: true });
  return left ?? (startsNothing ? EXIT.done : statusOf(visit.record.readRun()));
}

function statusOf({ end }: Run): number {
  return end && end.how !== 'cancelled' ? EXIT.done : EXIT.needsPerson;
}

async function drive(visit: Visit, lock: Lock, commands: Typed[], startsNothing: boolean): Promise<void> {
  const { site, record, aim, output } = visit;
  const { scratch } = lock;
  const request = record.readRequest();
  const planFile = request.plan?.isTicked ? request.plan.path : (record.readRun().loop?.taskFile ?? null);
  const isLive =
    !startsNothing &&
    [process.stdin, process.stdout, output.stream].every(({ isTTY }) => isTTY) &&
    process.env.TERM !== 'dumb';
  const screen = isLive ? new LiveScreen(record, output) : new LineScreen(record, output, aim);
  const driver = new Driver({ ...site, record, scratch, planFile, audience: screen });
  const leave = (signal?: (typeof SIGNALS)[number]): void =>
    driver.halt(new Leaving(signal ? 128 + constants.signals[signal] : EXIT.needsPerson));
  for (const signal of SIGNALS) process.on(signal, () => leave(signal));

  try {
    if (!startsNothing) accepted(settingsFor(site.project, driver.run.flow));
    // Dead jobs and waiting results come first, so that a command meets the run as it really stands.
    await driver.takeIn();
    const seedPaths = [...new Set([...request.seedPaths, ...(visit.seedPaths ?? [])])];
    const supplies =
      startsNothing || driver.run.end ? null : (visit.supplies ?? (await gatherSupplies(site, driver.run, seedPaths)));
    for (const typed of commands) {
      const [answer] = await Promise.all([driver.obey(typed), driver.takeIn()]);
      heed(visit, answer);
    }
    if (!supplies) return;

    const seeded = supplies.seeds.map(({ path }) => path);
    record.saveRequest({ ...request, seedPaths, seeded });
    if (seeded.length > 0) output.say(`Seeded: ${listed(seeded, 10)}`);
    lock.serve((typed) => driver.obey(typed));
    if (screen instanceof LiveScreen) screen.open({ obey: (typed) => driver.obey(typed), leave });
    await driver.drive(localWorker({ ...site.place, ...supplies, scratch, planFile }), { stays: isLive });
  } finally {
    if (screen instanceof LiveScreen) screen.close();
    await driver.close();
  }
}
