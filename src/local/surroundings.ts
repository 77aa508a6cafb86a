import { existsSync } from 'node:fs';
import type { Aim } from '../views/plain.ts';
import type { Surroundings } from '../views/status-json.ts';
import type { RunRecord } from './records.ts';

export const REPORT = 'report.md';

/** What the run's folder says of it. */
export function surroundingsOf(record: RunRecord, { aim, isStopped }: { aim: Aim; isStopped: boolean }): Surroundings {
  return {
    aim,
    isStopped,
    seededPaths: record.findRequest()?.seeded ?? [],
    reportPath: existsSync(record.path(REPORT)) ? record.path(REPORT) : null,
    whereIs({ workflowRun: job }) {
      if (job === null) return {};
      const { worktree, costUsd } = record.readJournal(job);
      return {
        worktree: worktree && existsSync(worktree) ? worktree : null,
        log: record.logPath(job),
        costUsd,
        lastActivityAt: record.lastLoggedAt(job),
      };
    },
  };
}
