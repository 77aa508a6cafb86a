import { klona } from 'klona/json';
import { noteGreen, noteRework } from '../metrics/keep-trail.ts';
import type { Run } from '../run/run.ts';
import { followPeople } from './assignees.ts';
import { keepBoard } from './board.ts';
import { adoptSettings } from './checks.ts';
import { startJobs } from './dispatch.ts';
import type { Effect } from './effects.ts';
import { noticeClosing, noticeEnd, windDown } from './end.ts';
import { updateGate } from './gate.ts';
import { land } from './land.ts';
import { keepLessons } from './lessons.ts';
import { takeWork } from './loop.ts';
import type { Observed } from './observed.ts';
import { recordOutcomes } from './outcomes.ts';
import { followOwnCi } from './own-ci.ts';
import { keepTime, presentPlan } from './pace.ts';
import { noticeBranch, noticeEdits, noticePulls, noticeTicks } from './people.ts';
import { keepRecords, postNotices } from './records.ts';
import { noticeReviews } from './reviews.ts';
import { settleJobs } from './settle.ts';
import { obeyOrders } from './steer.ts';
import { type Turn, tell } from './turn.ts';

export interface Decision {
  /** To be saved, if it differs, before any effect is performed. */
  run: Run;
  effects: Effect[];
  wakeAt: number | null;
  /** Nothing is left but to bring the views up to date and archive the run. */
  over: boolean;
}

/** The only place with rules about what comes next. Pure: no I/O, no clock, and `run` is left as it was. */
export function decide(run: Run, seen: Observed, now: number): Decision {
  const turn: Turn = { run: klona(run), seen, now, effects: [], wakeAt: null };
  recordOutcomes(turn);
  if (!turn.run.end) {
    takeSettings(turn);
    noteRework(turn.run, seen);
    noticeEnd(turn);
    obeyOrders(turn);
  }
  if (!turn.run.end) noticeClosing(turn);
  if (!turn.run.end) {
    noticeEdits(turn);
    settleJobs(turn);
    presentPlan(turn);
    noticeTicks(turn);
    noticePulls(turn);
    noticeReviews(turn);
    followPeople(turn);
    noticeBranch(turn);
    takeWork(turn);
    followOwnCi(turn);
    land(turn);
    startJobs(turn);
    keepTime(turn);
    keepRecords(turn);
    keepBoard(turn);
    updateGate(turn);
    noteGreen(turn.run, now);
  }
  turn.run.slowedUntil = turn.slowedUntil ?? null;
  keepLessons(turn);
  if (turn.run.end) windDown(turn);
  postNotices(turn);
  const { end, jobs, outbox } = turn.run;
  const over = end?.tidied === true && jobs.length === 0 && outbox.length === 0 && turn.effects.length === 0;
  return { run: turn.run, effects: turn.effects, wakeAt: turn.wakeAt, over };
}

function takeSettings(turn: Turn): void {
  const { run, seen } = turn;
  if (!seen.settings) return;
  if ('settings' in seen.settings) {
    adoptSettings(run, seen.settings.settings);
    run.settingsProblem = null;
  } else if (run.settingsProblem !== seen.settings.problem) {
    run.settingsProblem = seen.settings.problem;
    tell(turn, { kind: 'problem', text: seen.settings.problem });
  }
}
