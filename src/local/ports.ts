import { setTimeout as sleep } from 'node:timers/promises';
import type { Ports } from '../controller/ports.ts';
import type { Notice, Run } from '../core/run/run.ts';
import { topicOf } from '../views/markers.ts';
import { type CommitsOptions, localCommits } from './commits.ts';
import type { Jobs } from './jobs.ts';
import { localLessons } from './lessons.ts';
import type { Place } from './place.ts';

interface PortsOptions extends CommitsOptions {
  place: Place;
  jobs: Jobs;
  now(): number;
  save(run: Run): void;
  tell(notice: Notice): void;
}

const nothing = async (): Promise<void> => {};

function onlyOnGitHub(): never {
  throw new Error('A local run has no issues and no pull requests.');
}

/** The loop's ports on git and this process. The lock makes it the only controller, so no save can lose a race. */
export function localPorts(options: PortsOptions): Ports {
  const { branches, record, jobs, now, run } = options;
  const log = (line: string): void => record.log(null, line);
  return {
    store: {
      ...localLessons(options.place),
      async save(next) {
        options.save(next);
        return { version: String(next.revision) };
      },
      // A run that has ended stays in its folder.
      archive: async () => null,
      isArchived: onlyOnGitHub,
      saveLoopClaim: onlyOnGitHub,
      restore: onlyOnGitHub,
    },
    // A local report is printed by the command, and never posted.
    archive: { eachRun: onlyOnGitHub },
    reader: {
      async observe(stored) {
        const { branch, base, issue } = stored.run;
        const snapshot = {
          offered: [],
          issue: { open: true, closing: null, body: issue.body, edits: [], labels: [], openSubIssues: [] },
          branches: await branches.list(branch, `${branch}-*`, base),
          pulls: new Map(),
          statusComment: null,
          gateStatus: null,
        };
        return { stored, snapshot };
      },
      heldCi: async () => [],
      ownChecks: onlyOnGitHub,
      filesAt: (commit) => branches.filesAt(commit),
      ...{ survey: onlyOnGitHub, labelsOfFlows: onlyOnGitHub, commentsSince: onlyOnGitHub, canWrite: onlyOnGitHub },
      ...{ issueFacts: onlyOnGitHub, readIssues: onlyOnGitHub },
    },
    runners: {
      dispatch: async () => jobs.reserve(),
      sight: async (job) => jobs.sight(job),
      stop: (job) => jobs.stop(job),
      wakeController: onlyOnGitHub,
    },
    commits: localCommits(options),
    issues: {
      async ensureComment(_thread, body) {
        for (const notice of run().outbox) if (notice.id === topicOf(body)) options.tell(notice);
        return { id: 0, nodeId: '' };
      },
      acknowledge: async () => true,
      close: nothing,
      ...{ editComment: onlyOnGitHub, ensureSubIssues: onlyOnGitHub, ensureBlockers: onlyOnGitHub },
      ...{ assign: onlyOnGitHub, unassign: onlyOnGitHub, reopen: onlyOnGitHub, ensureIssue: onlyOnGitHub },
      ...{ replaceBody: onlyOnGitHub, addLabel: onlyOnGitHub, removeLabel: onlyOnGitHub },
    },
    pulls: { ensure: onlyOnGitHub, edit: onlyOnGitHub, ensureReview: onlyOnGitHub, close: onlyOnGitHub },
    boards: { open: onlyOnGitHub, cards: onlyOnGitHub, undone: onlyOnGitHub, write: onlyOnGitHub },
    clock: { now, sleep: (ms) => sleep(ms) },
    log: { info: log, error: log },
  };
}
