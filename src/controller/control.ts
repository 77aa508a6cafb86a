import { messageOf } from '../core/errors.ts';
import { BUILT_IN_FLOWS } from '../core/flows.ts';
import { issueOfJob } from '../core/job-for.ts';
import { usedLessons } from '../core/lessons-file.ts';
import { readProject } from '../core/project.ts';
import { ownsThread, type Run } from '../core/run.ts';
import { NEEDS_CI } from '../views/notices.ts';
import { advance, type Memory, type Pass } from './advance.ts';
import { isAboutLessons, obeyLessons } from './lessons.ts';
import { acknowledgeObeyed, readOrders } from './orders.ts';
import { LastingFault, type Ports, RateLimited, type Stored } from './ports.ts';
import { nameFault, receive } from './receive.ts';
import { restoreRuns } from './restore.ts';
import { startScheduledLoop } from './scheduled-loop.ts';

/** Why the controller woke. It only narrows where to look; what happens follows from what is found. */
export type Hint =
  | { kind: 'sweep' }
  | { kind: 'thread'; thread: number; comment: { id: number; at: number } | null }
  | { kind: 'job'; job: string; workflowRun: number };

/** Several sweeps long, so that one late or dropped sweep loses no command. */
const SWEEP_WINDOW_MS = 12 * 3_600_000;
/** A command may follow a start whose own controller is still waiting for a runner. */
const START_WINDOW_MS = 30 * 60_000;
const MAX_SLEEP_MS = 4 * 60_000;
/** Well inside the job's fifteen minutes. */
const MAX_LIFE_MS = 10 * 60_000;
const FIRST_POLL_MS = 4000;
const MAX_STUMBLES = 5;

/** What a controller keeps from one pass to the next. */
interface Self {
  me: string;
  memories: Map<number, Memory>;
  /** Set once GitHub has told the time. */
  leaveBy: number | null;
  stumbles: number;
  needsCi: boolean;
}

/**
 * Looks, acts, and sits out short waits. A longer wait is handed to a new controller.
 * `needsCi` is for a host whose pushes start the repository's CI: it waits for the config's word.
 */
export async function control(ports: Ports, hint: Hint, me: string, { needsCi = false } = {}): Promise<void> {
  const { clock } = ports;
  const self: Self = { me, memories: new Map(), leaveBy: null, stumbles: 0, needsCi };
  let slept = 0;
  for (;;) {
    let pause: number;
    try {
      const wakeAt = await apart(ports, self, threadOf(hint), () => look(ports, hint, self));
      if (wakeAt === null) return;
      // Another controller's intent is usually fulfilled long before its deadline.
      pause = Math.min(wakeAt - clock.now(), FIRST_POLL_MS + slept * 2);
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      ports.log.info('Waiting for a rate limit to pass.');
      pause = error.until - clock.now();
    }
    if (slept >= MAX_SLEEP_MS || clock.now() >= (self.leaveBy ?? Infinity)) return handOver(ports);
    pause = Math.max(1000, Math.min(pause, MAX_SLEEP_MS));
    await clock.sleep(pause);
    slept += pause;
  }
}

async function handOver({ runners, log }: Ports): Promise<void> {
  try {
    await runners.wakeController();
  } catch (error) {
    if (!(error instanceof RateLimited)) throw error;
    log.info(
      `The rate limit lasts until ${new Date(error.until).toISOString()}. The next event or sweep after that goes on.`,
    );
  }
}

/** One pass over whatever the hint concerns. Returns when to look again, if soon. */
async function look(ports: Ports, hint: Hint, self: Self): Promise<number | null> {
  const hinted = threadOf(hint);
  let survey = await ports.reader.survey(hinted);
  if (await restoreRuns(ports, survey, hinted)) survey = await ports.reader.survey(hinted);
  self.leaveBy ??= ports.clock.now() + MAX_LIFE_MS;
  const concerns = (thread: number): boolean => hint.kind === 'sweep' || thread === hinted;
  const runs = survey.runs.filter(({ run }) => hint.kind === 'sweep' || (hinted !== null && ownsThread(run, hinted)));
  const project = readProject(survey.sources);
  const isBarred = self.needsCi && ('problem' in project || !project.config.ci);
  if (isBarred && survey.controlsItself) return null;
  const flows = 'problem' in project ? null : [...project.flows.keys()];
  const ownFlows = hint.kind === 'sweep' ? (flows ?? []).filter((flow) => !BUILT_IN_FLOWS.has(flow)) : [];
  const found = [...survey.labels, ...(ownFlows.length > 0 ? await ports.reader.labelsOfFlows(ownFlows) : [])];
  const labels = [...new Map(found.map((event) => [event.id, event])).values()].filter((event) =>
    concerns(event.issue),
  );

  const now = ports.clock.now();
  const since = Math.min(
    ...runs.map(({ run }) => run.commentsSince),
    ...labels.filter((event) => !runs.some(({ run }) => run.issue.number === event.issue)).map((event) => event.at),
    hint.kind === 'sweep' ? now - SWEEP_WINDOW_MS : Infinity,
    hint.kind === 'thread' && hint.comment ? hint.comment.at - (runs.length > 0 ? 0 : START_WINDOW_MS) : Infinity,
  );
  if (since === Infinity) return null;
  const comments = await ports.reader.commentsSince(since);
  const ownRuns = runs.map(({ run }) => run);
  await acknowledgeObeyed(ports, comments, ownRuns);
  // Moving a run's mark is a commit, so it follows the comments and not the clock.
  const commentsUntil = Math.min(
    now,
    comments.reduce((latest, { at }) => Math.max(latest, at), 0),
  );
  const inbox = await readOrders(ports, {
    comments,
    labels,
    runs: ownRuns,
    concerns,
    flows,
    hintedComment: hint.kind === 'thread' ? (hint.comment?.id ?? null) : null,
  });
  let { lessons } = survey;
  for (const order of inbox.orders.filter(isAboutLessons)) lessons = await obeyLessons(ports, order, lessons);
  inbox.orders = inbox.orders.filter((order) => !isAboutLessons(order));
  const pass: Pass = {
    me: self.me,
    memories: self.memories,
    leaveBy: self.leaveBy,
    hint,
    orders: inbox.orders,
    commentsUntil,
    project,
    hasOwnCi: survey.hasOwnCi,
    lessons: usedLessons(lessons),
    runs: survey.runs.map(({ run }) => run),
  };

  const wakes: (number | null)[] = [];
  const live = new Set(survey.runs.map(({ run }) => run));
  const drive = async (stored: Stored): Promise<number | null> => {
    const { run, wakeAt } = await advance(ports, stored, pass);
    live.delete(stored.run);
    if (run) live.add(run);
    pass.runs = [...live];
    return wakeAt;
  };
  if (isBarred) {
    const cancels = inbox.orders.filter(({ command }) => command.name === 'cancel');
    for (const stored of runs) {
      if (stored.run.end || cancels.some(({ thread }) => ownsThread(stored.run, thread)))
        wakes.push(await drive(stored));
    }
    for (const order of inbox.orders.filter((one) => concerns(one.thread) && !cancels.includes(one)))
      await nameFault(ports, order.thread, 'problem' in project ? project.problem : NEEDS_CI);
    return soonest(wakes);
  }
  for (const stored of runs) wakes.push(await apart(ports, self, stored.run.issue.number, () => drive(stored)));

  const isFree = (thread: number): boolean =>
    ![...live].some((run) => ownsThread(run, thread)) && !survey.unreadable.some(({ issue }) => issue === thread);
  // A start that met a fault is tried again, and what was typed after it is for that run to answer.
  const unsettled = new Set<number>();
  for (const order of [...inbox.orders, ...inbox.refusedLabels]) {
    if (!concerns(order.thread) || !isFree(order.thread) || unsettled.has(order.thread)) continue;
    if (runs.some(({ run }) => run.handled.includes(order.id))) continue;
    const begin = async (): Promise<number | null> => {
      unsettled.add(order.thread);
      // Another controller may have made the run since the survey.
      if (
        order.command.name !== 'start' &&
        (await ports.reader.survey(order.thread)).runs.some(({ run }) => ownsThread(run, order.thread))
      )
        return ports.clock.now();
      const run = await receive(ports, order, project, survey, loopAmong(live));
      const wakeAt = run && (await drive({ run, version: null }));
      unsettled.delete(order.thread);
      return wakeAt;
    };
    wakes.push(await apart(ports, self, order.thread, begin));
  }
  if (hint.kind === 'sweep' && !('problem' in project) && !loopAmong(live) && survey.unreadable.length === 0) {
    const begin = async (): Promise<number | null> => {
      const run = await startScheduledLoop(ports, survey, project, self.me);
      return run && drive({ run, version: null });
    };
    wakes.push(await apart(ports, self, null, begin));
  }
  return soonest(wakes);
}

function loopAmong(runs: Iterable<Run>): Run | undefined {
  return [...runs].find(({ loop }) => loop);
}

function soonest(times: (number | null)[]): number | null {
  const first = Math.min(...times.map((at) => at ?? Infinity));
  return first === Infinity ? null : first;
}

/** One broken run does not stop the others. A fault that may pass earns a few more looks. */
async function apart(
  ports: Ports,
  self: Self,
  thread: number | null,
  work: () => Promise<number | null>,
): Promise<number | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RateLimited) throw error;
    if (!(error instanceof LastingFault) && ++self.stumbles <= MAX_STUMBLES) {
      ports.log.info(`Looking again after a fault: ${messageOf(error)}`);
      return ports.clock.now() + FIRST_POLL_MS * self.stumbles;
    }
    await report(ports, thread, error);
    return null;
  }
}

/** A fault that keeps the run from even being read or saved is still named, once, where people will look. */
async function report(ports: Ports, thread: number | null, error: unknown): Promise<void> {
  const { log } = ports;
  log.error(thread === null ? messageOf(error) : `#${thread}: ${messageOf(error)}`);
  if (thread !== null) await nameFault(ports, thread, messageOf(error)).catch((cause) => log.error(messageOf(cause)));
}

function threadOf(hint: Hint): number | null {
  if (hint.kind === 'sweep') return null;
  return hint.kind === 'thread' ? hint.thread : issueOfJob(hint.job);
}
