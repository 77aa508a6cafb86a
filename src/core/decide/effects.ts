import type { Work } from '../job/result.ts';
import type { Learnt, Lesson } from '../retries/lessons.ts';
import type { Board, CardWrite } from '../run/board.ts';
import type { Notice, Run, Thread } from '../run/run.ts';

/** Something to bring about. Performing one twice leaves the same state, as long as it looks first. */
export type Action =
  | { kind: 'makeBranch' }
  | { kind: 'moveBase'; commit: string }
  | { kind: 'makeStatusComment' }
  | { kind: 'makeSubIssues'; tasks: string[] }
  | { kind: 'linkSubIssues'; tasks: string[] }
  | { kind: 'dispatch'; job: string }
  | { kind: 'stopJob'; job: string; workflowRun: number }
  /** Builds the commit and its check runs; for a task, on the task's branch. */
  | { kind: 'publish'; job: string; task: string | null; accepted: string[]; work: Work }
  /** A task's pull request, or with null the final one. */
  | { kind: 'openPull'; task: string | null }
  /** Puts the findings of a task's last review on a pull request. */
  | { kind: 'showFindings'; task: string; pull: Thread; reviews: number }
  | { kind: 'land'; commit: string }
  | { kind: 'openBoard'; reference: string }
  | { kind: 'writeCards'; board: Board; cards: CardWrite[] }
  | { kind: 'assign'; task: string; issue: number; login: string }
  | { kind: 'unassign'; issue: number; login: string }
  | { kind: 'closePull'; pull: Thread; note: string }
  | { kind: 'reopenIssue' }
  | { kind: 'tidyTask'; task: string }
  | { kind: 'keepLesson'; task: string; lesson: Lesson }
  | { kind: 'tidyRun' }
  | { kind: 'post'; notice: Notice; thread: number }
  | { kind: 'acknowledge'; comment: number };

export type Effect = Action & {
  key: string;
  /** An earlier try may have taken effect unseen. */
  lookFirst: boolean;
  /** After this time it is another controller's to perform. */
  until: number;
};

export type Published =
  | { commit: string }
  /** A person pushed meanwhile. Their commits and ours are merged on the task's branch, unchecked. */
  | { commit: string; mergedWithPush: true }
  /** The same, but the two conflict, so ours is on a branch of its own. */
  | { asideOn: string }
  | { refused: string };

export type Achieved =
  | { kind: 'makeBranch' | 'tidyRun' | 'acknowledge' | 'closePull' | 'reopenIssue' }
  | { kind: 'openBoard'; reference: string; opened: Board; isShared: boolean }
  /** Each with the card that it has now. */
  | { kind: 'writeCards'; board: Board; cards: CardWrite[] }
  | { kind: 'assign'; task: string; login: string; assigned: boolean }
  | { kind: 'unassign'; issue: number; login: string }
  | { kind: 'moveBase'; moved: boolean }
  | { kind: 'makeStatusComment'; comment: NonNullable<Run['statusComment']> }
  | { kind: 'makeSubIssues'; issues: { task: string; issue: Thread }[] }
  | { kind: 'linkSubIssues'; tasks: string[] }
  | { kind: 'dispatch'; job: string; workflowRun: number }
  | { kind: 'stopJob'; job: string }
  | { kind: 'publish'; job: string; published: Published }
  | { kind: 'openPull'; task: string | null; pull: Thread }
  | { kind: 'foundMerged'; task: string }
  | { kind: 'showFindings'; task: string; reviews: number }
  | { kind: 'land'; commit: string; landed: boolean }
  | { kind: 'tidyTask'; task: string }
  /** `lessons` are all that there are now. */
  | { kind: 'keepLesson'; learnt: Learnt; lessons?: Lesson[] }
  | { kind: 'post'; notice: string };

export interface Failed {
  kind: 'failed';
  /** Null for a view. */
  action: Action | null;
  /** Names the cause and the fix. */
  message: string;
  /** Trying again cannot help. */
  lasting: boolean;
}

export type Outcome = (Achieved | Failed) & { key: string };
