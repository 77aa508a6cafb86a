import { PLAIN_START } from '../core/commands/command.ts';
import type { Project } from '../core/config/project.ts';
import type { Config } from '../core/config/schema.ts';
import type { EditedCard, Order, Queue } from '../core/decide/observed.ts';
import { editedCardId, untakenBoxes } from '../core/run/loop.ts';
import type { Run } from '../core/run/run.ts';
import { startRun } from '../core/run/start.ts';
import { editedCardNotice, LOOP_ISSUE } from '../views/loop.ts';
import { marker } from '../views/markers.ts';
import { earlierLoop } from './earlier-loop.ts';
import { LastingFault, type Ports, type Survey } from './ports.ts';
import { nameFault } from './receive.ts';
import { NO_QUEUE, readBoxes, readQueue } from './sources.ts';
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
  const { ready, edited } = await queueOf(ports, project.config);
  const hasCards = ready.length > 0;
  const stayIdle = (): Promise<null> => explainEditedCards(ports, survey, me, edited, loop.column).then(() => null);
  if (!hasCards && boxes.length === 0) return stayIdle();

  const now = clock.now();
  const earlier = await earlierLoop(ports, survey);
  const boxesDone = boxes.filter((key) => earlier.boxesDone.includes(key));
  // A cancel would mean little if the next sweep undid it.
  if (earlier.cancelledToday || (!hasCards && boxesDone.length === boxes.length)) return stayIdle();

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

/** With no run to record that it was said, the claim does, and keeps two controllers from both saying it. */
async function explainEditedCards(
  { store, issues, clock }: Ports,
  { loopClaim }: Survey,
  me: string,
  cards: EditedCard[],
  column: string,
): Promise<void> {
  const claim = loopClaim?.claim ?? { by: '', until: 0, serial: 0, issue: null };
  const untold = cards.filter((card) => !claim.told?.includes(editedCardId(card)));
  if (untold.length === 0) return;
  const saved = await store.saveLoopClaim(
    { ...claim, by: me, until: clock.now() + CLAIM_MS },
    loopClaim?.version ?? null,
  );
  if (!saved) return;
  for (const card of untold) {
    const body = `${marker(editedCardId(card))}\n${editedCardNotice(card.by, column)}`;
    await issues.ensureComment(card.issue, body, true).catch((error) => {
      // The issue may be locked, and that must not hold the claim at every sweep.
      if (!(error instanceof LastingFault)) throw error;
    });
  }
  await store.saveLoopClaim({ ...claim, until: 0, told: cards.map(editedCardId) }, saved.version);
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

async function queueOf({ boards, reader, log }: Ports, { project, loop }: Config): Promise<Queue> {
  if (!project || !loop) return NO_QUEUE;
  try {
    return await readQueue(reader, await boards.undone(await boards.open(project)), loop.column);
  } catch (error) {
    if (!(error instanceof LastingFault)) throw error;
    log.error(error.message);
    return NO_QUEUE;
  }
}
