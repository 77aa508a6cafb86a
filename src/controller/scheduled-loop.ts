import { PLAIN_START } from '../core/commands/command.ts';
import type { Project } from '../core/config/project.ts';
import type { Config } from '../core/config/schema.ts';
import { untakenBoxes } from '../core/loop.ts';
import type { Order } from '../core/observed.ts';
import type { Run } from '../core/run.ts';
import { startRun } from '../core/start.ts';
import { LOOP_ISSUE } from '../views/loop.ts';
import { earlierLoop } from './earlier-loop.ts';
import { LastingFault, type Ports, type Survey } from './ports.ts';
import { nameFault } from './receive.ts';
import { readBoxes, readyCards } from './sources.ts';
import { completeFacts } from './start-facts.ts';

const CLAIM_MS = 5 * 60_000;

/** A new loop, if the config asks for one and a source holds work. The caller knows that none is under way. */
export async function startScheduledLoop(
  ports: Ports,
  survey: Survey,
  project: Project,
  me: string,
): Promise<Run | null> {
  const { reader, store, issues, clock } = ports;
  const { loop } = project.config;
  const { claim, version = null } = survey.loopClaim ?? {};
  if (!loop || (claim && claim.by !== me && claim.until > clock.now())) return null;
  const boxes = await openBoxes(ports, survey.head, loop);
  const hasCards = await hasReadyCards(ports, project.config);
  if (!hasCards && boxes.length === 0) return null;

  const now = clock.now();
  const earlier = await earlierLoop(ports, survey);
  const boxesDone = boxes.filter((key) => earlier.boxesDone.includes(key));
  // A cancel would mean little if the next sweep undid it.
  if (earlier.cancelledToday || (!hasCards && boxesDone.length === boxes.length)) return null;

  const mine = { by: me, until: now + CLAIM_MS, serial: (claim?.serial ?? 0) + 1, issue: claim?.issue ?? null };
  const saved = await store.saveLoopClaim(mine, version);
  if (!saved) return null;
  const { number } = await issues.ensureIssue(LOOP_ISSUE);
  if (number !== mine.issue && !(await store.saveLoopClaim({ ...mine, issue: number }, saved.version))) return null;

  const request = { maxIterations: null, promise: null, taskFile: null, checksTasks: true, checksGithub: true };
  const command = { ...PLAIN_START, loop: request };
  const by = loop.notify?.replace(/^@/, '') ?? '';
  const order: Order = { id: `loop-${mine.serial}`, by, at: now, thread: number, source: { label: '' }, command };
  const facts = await completeFacts(reader, order, command, await reader.issueFacts(number, null));
  const carried = {
    unmerged: earlier.unmerged,
    loop: { scheduled: true, spentTodayUsd: earlier.spentTodayUsd, boxesDone },
  };
  const started = startRun(order, command, { ...facts, ...carried, editedByOutsider: false }, project);
  if (!('refusal' in started)) return started;
  await nameFault(ports, number, started.refusal);
  return null;
}

async function openBoxes(
  { reader, log }: Ports,
  head: string,
  { taskFile }: NonNullable<Config['loop']>,
): Promise<string[]> {
  const reading = taskFile ? await readBoxes(reader, head, taskFile) : { tasks: [] };
  if ('tasks' in reading) return untakenBoxes(reading.tasks, []).map(({ key }) => key);
  log.error(reading.problem);
  return [];
}

async function hasReadyCards({ boards, reader, log }: Ports, { project, loop }: Config): Promise<boolean> {
  if (!project || !loop) return false;
  try {
    return (await readyCards(reader, await boards.undone(await boards.open(project)), loop.column)).length > 0;
  } catch (error) {
    if (!(error instanceof LastingFault)) throw error;
    log.error(error.message);
    return false;
  }
}
