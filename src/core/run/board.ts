import * as z from 'zod';

export const COLUMNS = ['Todo', 'In Progress', 'In Review', 'Needs Human', 'Done'] as const;
export type Column = (typeof COLUMNS)[number];

/** A project's URL, or its node id. */
export const PROJECT_REFERENCE = /^(PVT_[\w-]+|https?:\/\/[^/\s]+\/(orgs|users)\/[\w.-]+\/projects\/\d+([/?#]\S*)?)$/;
export const PROJECT_FIX = "Give the project's URL, as in `https://github.com/orgs/NAME/projects/7`, or its `PVT_` id.";

/** A project whose fields are fit for use. */
export const boardSchema = z.object({
  id: z.string(),
  url: z.string(),
  statusField: z.string(),
  /** The board's own option for each of our columns, whatever it is called there. */
  options: z.record(z.enum(COLUMNS), z.object({ id: z.string(), name: z.string() })),
  /** Null where the board has a field of that name for another purpose. */
  attemptField: z.string().nullable(),
  agentField: z.string().nullable(),
  costField: z.string().nullable(),
});
export type Board = z.infer<typeof boardSchema>;

const cardValuesSchema = z.object({
  column: z.enum(COLUMNS),
  attempt: z.number(),
  agent: z.string(),
  costUsd: z.number(),
});
export type CardValues = z.infer<typeof cardValuesSchema>;

/** `shown` is what Orchestrate last wrote. Only a change from that is written, so what people set in between stays. `id` is null if the issue is gone. */
export const taskCardSchema = z.object({ id: z.string().nullable(), shown: cardValuesSchema.partial() });

/** A run's dealings with its board. */
export const boardLinkSchema = z.object({
  reference: z.string(),
  opened: boardSchema.nullable(),
  /** It held other open cards when the run first read it, so only cards that name the run are the run's. */
  isShared: z.boolean().nullable(),
  /** Why it could not be reached, and when to try writing again. */
  fault: z.object({ text: z.string(), retryAt: z.number() }).nullable(),
});

/** An item of a board, as it stands. */
export interface Card {
  id: string;
  /** The name of its Status option. */
  status: string | null;
  /** Who gave it that status, and when. Null if an automation did, or nobody is on record. */
  moved: { by: string; at: number } | null;
  /** Empty for an item that the token may not see. */
  title: string;
  /** The issues of this repository that its title or body refers to. */
  mentions: number[];
  labels: string[];
  /** Who opened its issue or pull request, or wrote the draft; and who put it on the board. Null for a bot. */
  author: string | null;
  addedBy: string | null;
  /** Set for a pull request from a branch of its own repository. */
  branch: string | null;
  /** Its issue or pull request is closed. */
  isClosed: boolean;
  /** Set for an issue of this repository. */
  issue: { number: number; nodeId: string; isAssigned: boolean; parent: number | null } | null;
}

export interface CardWrite {
  task: string;
  /** Null if the issue may not be on the board yet. */
  card: string | null;
  /** The issue's node id. */
  content: string;
  values: Partial<CardValues>;
}

export const NO_LOCAL_BOARD =
  'A local run has no board, so nothing was done. Leave that option out, or start the run on GitHub.';
