import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../core/text/errors.ts';
import type { Client } from '../../github/client.ts';
import { hasStatus } from '../../github/faults.ts';
import { type Finding, passed, warning } from '../finding.ts';
import { BRANCH_PREFIX, commitMessage, type Scratch } from './scratch.ts';

export interface Patience {
  pollMs: number;
  /** For a write to show. */
  lagMs: number;
  /** For a workflow run to end. */
  runMs: number;
}

export interface Trial extends Scratch {
  client: Client;
  signal: AbortSignal;
  patience: Patience;
  /** The default branch's head, before the trial's workflow. */
  base: { commit: string; tree: string };
  /** The issue that the others hang from, and that the workflow reports to. */
  parent: { number: number; nodeId: string };
  /** What cannot be found again by its name, or not at once, since lists may lag. */
  made: { projects: { id: string; url: string }[]; issues: number[]; runs: number[] };
}

export type Probe = [subject: string, run: (trial: Trial) => Promise<Finding | Finding[]>];

export const NOT_COPING = 'Orchestrate does not cope with this. Please report it, with this output.';

/** Looks until there is something to see. Null if there was nothing in time. */
export async function until<Value>(
  { signal, patience }: Pick<Trial, 'signal' | 'patience'>,
  look: () => Promise<Value | null | undefined | false>,
  limitMs = patience.lagMs,
): Promise<{ value: Value; waitedMs: number } | null> {
  const start = Date.now();
  for (let waitedMs = 0; waitedMs <= limitMs; waitedMs = Date.now() - start) {
    const value = await look();
    if (value) return { value, waitedMs };
    await sleep(patience.pollMs, null, { signal });
  }
  return null;
}

/** GitHub's words if it refuses with one of these statuses, and null if it accepts. */
export function refusalOf(statuses: number[], request: Promise<unknown>): Promise<string | null> {
  return request.then(
    () => null,
    (error) => {
      if (hasStatus(error, ...statuses)) return messageOf(error);
      throw error;
    },
  );
}

export async function makeBranch({ client, base }: Trial, name: string): Promise<string> {
  const branch = BRANCH_PREFIX + name;
  await client.rest.git.createRef({ ...client.repo, ref: `refs/heads/${branch}`, sha: base.commit });
  return branch;
}

export async function putFile({ client }: Trial, branch: string, path: string, text: string, sha?: string) {
  const { data } = await client.rest.repos.createOrUpdateFileContents({
    ...client.repo,
    ...{ branch, path, message: commitMessage(`Write ${path}`), content: Buffer.from(text).toString('base64') },
    ...(sha && { sha }),
  });
  return { blob: data.content?.sha ?? '', commit: data.commit.sha ?? '', tree: data.commit.tree?.sha ?? '' };
}

export function lagFinding(what: string, seen: { waitedMs: number } | null, { lagMs }: Patience): Finding {
  const subject = 'read lag';
  if (!seen) {
    const effect =
      'Orchestrate looks again three minutes after a write that it is unsure of. A longer lag could double it.';
    return warning(subject, `${what} did not show within ${lagMs / 1000} s. ${effect}`);
  }
  const when = seen.waitedMs === 0 ? 'at the first look' : `after ${Math.ceil(seen.waitedMs / 1000)} s`;
  return passed(subject, `${what} showed ${when}. Orchestrate copes with that.`);
}
