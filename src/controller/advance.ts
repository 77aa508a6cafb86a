import { isDeepStrictEqual } from 'node:util';
import type { ProjectReading } from '../core/config/project.ts';
import { type SettingsReading, settingsFor } from '../core/config/settings.ts';
import type { Outcome } from '../core/decide/effects.ts';
import { decide } from '../core/decide/index.ts';
import type { JobSighting, Observed, Order, Snapshot } from '../core/decide/observed.ts';
import { awaitsOwnCi } from '../core/decide/own-ci.ts';
import type { Lesson } from '../core/retries/lessons.ts';
import { withWrites } from '../core/run/quota.ts';
import { isGreen, ownsThread, type Run } from '../core/run/run.ts';
import { ticksByPeople } from './checklist.ts';
import { ensureViews } from './ensure-views.ts';
import type { Hint } from './hint.ts';
import { perform } from './perform.ts';
import type { Ports, Stored } from './ports.ts';
import { Sources } from './sources.ts';
import { isEditedByOutsider } from './start-facts.ts';

const MAX_VIEW_RETRIES = 3;
const MAX_REFUSALS = 3;
const RETRY_MS = 10_000;
/** The views are written after the last save, so they are counted beforehand. */
const VIEW_WRITES = 5;

/** What a controller has learnt about a run and not yet saved. It outlasts a lost race and a rate limit. */
export interface Memory {
  outcomes: Outcome[];
  jobs: Map<string, JobSighting>;
  /** How often a view could not be written for a passing fault. */
  staleViews: number;
  /** Writes that no save has put on record yet. */
  writes: number;
}

export interface Pass {
  me: string;
  hint: Hint;
  orders: Order[];
  commentsUntil: number;
  project: ProjectReading;
  hasOwnCi: boolean;
  lessons: Lesson[];
  memories: Map<number, Memory>;
  leaveBy: number;
  /** The repository's runs, as the survey found them. */
  runs?: Run[];
  startsNothing?: boolean;
}

/** The loop: observe, decide, save, ensure effects, until nothing changes. `run` is null once it is archived. */
export async function advance(
  ports: Ports,
  start: Stored,
  pass: Pass,
): Promise<{ run: Run | null; wakeAt: number | null }> {
  const { clock, reader, store } = ports;
  const memory: Memory = pass.memories.get(start.run.issue.number) ?? {
    outcomes: [],
    jobs: new Map(),
    staleViews: 0,
    writes: VIEW_WRITES,
  };
  pass.memories.set(start.run.issue.number, memory);
  for (const [id, { state }] of memory.jobs) if (state === 'running') memory.jobs.delete(id);
  const viewsWritten = new Set<string>();
  const staleBefore = memory.staleViews;
  let known = start;
  let versionInOrder: string | null = null;
  const isRevived = async (): Promise<boolean> => {
    if (known.version !== versionInOrder && (await dropIfRevived(ports, known))) return true;
    versionInOrder = known.version;
    return false;
  };
  const refusals = new Map<string | null, number>();
  // A lost race shows as a new version. The same one, refused again and again, is a fault.
  const noteRefusal = (why: string): void => {
    const count = (refusals.get(known.version) ?? 0) + 1;
    refusals.set(known.version, count);
    if (count >= MAX_REFUSALS) throw new Error(`The run's state could not be saved: ${why}`);
  };
  let settings: SettingsReading | null = settingsFor(pass.project, start.run.flow);
  const isAsked = pass.orders.some(({ thread }) => ownsThread(start.run, thread));
  const others = (pass.runs ?? []).filter(({ issue }) => issue.number !== start.run.issue.number);
  const othersUse = { writes: others.flatMap(({ writes }) => writes), jobs: others.flatMap(({ jobs }) => jobs).length };
  const by = pass.me.slice(0, 8);
  let sources = new Sources(ports, isAsked);

  for (;;) {
    const { stored, snapshot } = await reader.observe(known);
    if (!stored) return { run: null, wakeAt: null };
    // Two controllers that each kept to an old reading would undo each other's saves for ever.
    if (stored.version !== known.version) sources = new Sources(ports, isAsked);
    known = stored;
    if (await isRevived()) return { run: null, wakeAt: null };
    memory.writes += ports.quota?.take() ?? 0;
    ports.quota?.share([...known.run.writes, ...othersUse.writes].filter((entry) => entry.by !== by));
    await sightJobs(ports, known.run, snapshot, pass, memory);
    const head = snapshot.branches.get(known.run.branch)?.commit;
    const closer = snapshot.issue?.closing?.by;
    const seen: Observed = {
      ...snapshot,
      ...(await sources.read(known.run, snapshot)),
      othersUse: ports.quota
        ? { ...othersUse, writes: [...othersUse.writes, { at: clock.now(), count: memory.writes, by }] }
        : null,
      outcomes: memory.outcomes,
      jobs: memory.jobs,
      me: pass.me,
      orders: pass.orders,
      commentsUntil: pass.commentsUntil,
      hasOwnCi: pass.hasOwnCi,
      lessons: pass.lessons,
      startsNothing: pass.startsNothing,
      settings,
      landingLost: await isLandingLost(ports, known.run, snapshot, memory.outcomes),
      editedByOutsider:
        !known.run.plan && (await isEditedByOutsider(reader, snapshot.issue?.edits ?? [], known.run.start.at)),
      ticked: await ticksByPeople(reader, known.run, snapshot),
      closedByWriter: closer ? await reader.canWrite(closer) : false,
      heldCi:
        head && (isGreen(known.run) || awaitsOwnCi(known.run)) && !known.run.end ? await reader.heldCi(head) : null,
    };
    const { run, effects, wakeAt, over } = decide(known.run, seen, clock.now());

    const changed = known.version === null || !isDeepStrictEqual(run, known.run);
    if (changed) {
      run.revision++;
      if (ports.quota) run.writes = withWrites(run.writes, { at: clock.now(), count: memory.writes, by });
      const saved = await store.save(run, known.version);
      if ('refused' in saved) {
        noteRefusal(saved.refused);
        continue;
      }
      known = { run, version: saved.version };
      memory.writes = 0;
      if (await isRevived()) return { run: null, wakeAt: null };
    }
    settings = null;
    memory.outcomes = [];

    for (const effect of effects) {
      if (clock.now() < effect.until) memory.outcomes.push(await perform(ports, run, seen, effect));
    }
    ports.log.step?.({ run, orders: pass.orders, jobs: memory.jobs, outcomes: memory.outcomes });
    for (const outcome of memory.outcomes) {
      // It was only just dispatched, so looking at it would be a wasted request.
      if (outcome.kind === 'dispatch') memory.jobs.set(outcome.job, { state: 'running' });
      if (outcome.kind === 'keepLesson') pass.lessons = outcome.lessons ?? pass.lessons;
      if (outcome.kind === 'writeCards') sources.forgetCards();
      if (outcome.kind === 'openBoard') sources.forgetBoard();
    }
    if (effects.length === 0 && !sources.lacksReading(run)) {
      const views = await ensureViews(ports, run, snapshot, viewsWritten);
      memory.outcomes.push(...views.failures);
      if (over) {
        const refusal = await store.archive(known);
        if (!refusal) return { run: null, wakeAt: null };
        noteRefusal(refusal.refused);
        continue;
      }
      if (views.failures.some((outcome) => outcome.kind === 'failed' && !outcome.lasting)) memory.staleViews++;
      if (!changed && !views.wrote) {
        const retry = memory.staleViews > staleBefore && memory.staleViews <= MAX_VIEW_RETRIES;
        return { run, wakeAt: retry ? clock.now() + RETRY_MS : wakeAt };
      }
    }
    if (clock.now() >= pass.leaveBy && memory.outcomes.length === 0) return { run, wakeAt: clock.now() };
  }
}

/** A slow controller can create the file of a run that another has played to its end. That shows before its second save. */
async function dropIfRevived({ reader, store }: Ports, stored: Stored): Promise<boolean> {
  const { revision, local, issue, base, start } = stored.run;
  if (revision !== 1 || local) return false;
  // Another run may have taken the start as a command. That reading can lag, so the run's own end is asked for apart.
  const [isArchived, { handled }] = await Promise.all([
    store.isArchived(stored.run),
    reader.issueFacts(issue.number, base),
  ]);
  if (!isArchived && !handled.includes(start.id)) return false;
  await store.archive(stored);
  return true;
}

/** A job's own follower looks at it, so one follower need not look at another's job until that is overdue. */
async function sightJobs(ports: Ports, run: Run, snapshot: Snapshot, { hint }: Pass, memory: Memory): Promise<void> {
  for (const { id, workflowRun, deadline } of run.jobs) {
    if (workflowRun === null || memory.jobs.has(id) || run.end) continue;
    const isMine = hint.kind === 'job' && hint.workflowRun === workflowRun;
    if (hint.kind === 'job' && !isMine && ports.clock.now() <= deadline) continue;
    const sighting = await ports.runners.sight(workflowRun, isMine);
    if (sighting.state === 'finished' && 'work' in sighting.result && sighting.result.work) {
      const { head } = sighting.result.work;
      sighting.foreignHead =
        head !== snapshot.branches.get(run.branch)?.commit && !(await ports.commits.contains(run.branch, head));
    }
    memory.jobs.set(id, sighting);
  }
}

async function isLandingLost({ commits }: Ports, run: Run, seen: Snapshot, outcomes: Outcome[]): Promise<boolean> {
  const head = seen.branches.get(run.branch)?.commit;
  const [landed = run.landed] = outcomes.flatMap((one) => (one.kind === 'land' && one.landed ? one.commit : []));
  if (run.end || !landed || !head || head === landed) return false;
  return !(await commits.contains(run.branch, landed));
}
