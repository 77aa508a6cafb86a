import { BUILT_IN_FLOWS } from '../core/config/flows.ts';
import { readProject } from '../core/config/project.ts';
import { usedLessons } from '../core/retries/lessons-file.ts';
import { ownsThread, type Run } from '../core/run/run.ts';
import { NEEDS_CI } from '../views/notices.ts';
import { advance, type Pass } from './advance.ts';
import { type Hint, threadOf } from './hint.ts';
import { isAboutLessons, obeyLessons } from './lessons.ts';
import { acknowledgeObeyed, readOrders } from './orders.ts';
import type { Ports, Stored } from './ports.ts';
import { nameFault, receive } from './receive.ts';
import { restoreRuns } from './restore.ts';
import { startScheduledLoop } from './scheduled-loop.ts';
import { apart, type Self } from './stumbles.ts';

/** Several sweeps long, so that one late or dropped sweep loses no command. */
const SWEEP_WINDOW_MS = 12 * 3_600_000;
/** A command may follow a start whose own controller is still waiting for a runner. */
const START_WINDOW_MS = 30 * 60_000;
/** Well inside the job's fifteen minutes. */
const MAX_LIFE_MS = 10 * 60_000;

/** One pass over whatever the hint concerns. Returns when to look again, if soon. */
export async function look(ports: Ports, hint: Hint, self: Self): Promise<number | null> {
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
