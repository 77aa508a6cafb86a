import type { Pattern } from '../core/job/plan.ts';

export type Format = 'speckit' | 'kiro' | 'openspec' | 'superpowers' | 'forge' | 'specswarm' | 'workers' | 'checklist';

export interface TextFile {
  path: string;
  text: string;
}

export interface IssueReference {
  /** `owner/name`, where the box gives one. */
  repository?: string;
  number: number;
}

/** What the file's own format calls a task. */
export interface FileTask {
  /** As written; a repeat gets `_2`, `_3`... */
  id: string;
  title: string;
  done: boolean;
  /** The tasks that it says it depends on. The format's own order shows in the groups. */
  needs: string[];
  files: string[];
  line: number;
  section?: string;
  parallel?: boolean;
  story?: string;
  optional?: boolean;
  inProgress?: boolean;
  requirements?: string[];
  steps?: string[];
  issue?: IssueReference;
}

/** A box that a run does not do, and why. */
export interface Aside {
  line: number;
  text: string;
  why: string;
}

/** One task of a run. */
export interface Group {
  id: string;
  title: string;
  description: string;
  acceptance: string[];
  files: string[];
  /** Those listed under a Files label, which must exist afterwards. The rest are guessed from prose. */
  promised: string[];
  needs: string[];
  taskIds: string[];
  line: number;
  /** Nothing in it is left for an agent, though something may be for a person. */
  done: boolean;
  forPerson: Aside[];
  leftOut: Aside[];
  issue?: IssueReference;
}

export interface PlanFile {
  path: string;
  format: Format;
  title: string;
  tasks: FileTask[];
  /** Each comes after those that it needs. */
  groups: Group[];
  uncounted: Aside[];
  contract: string;
  pattern?: Pattern;
  seedPaths: string[];
  testUrl?: string;
}

export interface Problem {
  problem: string;
}
