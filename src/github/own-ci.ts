import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '../checks/excerpt.ts';
import { isNamed, type OwnCheck } from '../core/run/own-ci.ts';
import type { Client } from './client.ts';
import { unless } from './faults.ts';

const DETAIL_CHARACTERS = 5000;
const LOGS_READ = 5;

const STATES: Record<string, OwnCheck['state']> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'skipped',
  stale: 'skipped',
  cancelled: 'skipped',
  action_required: 'held',
  pending: 'running',
};

/** The check runs and statuses on a commit that have one of these names. */
export async function ownChecks(client: Client, ref: string, names: string[]): Promise<OwnCheck[]> {
  const { checks, repos } = client.rest;
  const onCommit = { ...client.repo, ref, per_page: 100 };
  const isWanted = (name: string): boolean => names.some((required) => isNamed(name, required));
  const found: OwnCheck[] = [];
  for (const run of await client.paginate(checks.listForRef, onCommit)) {
    if (!isWanted(run.name)) continue;
    const state = STATES[run.conclusion ?? 'pending'] ?? 'failed';
    const hasLog =
      state === 'failed' &&
      run.app?.slug === 'github-actions' &&
      found.filter((one) => one.state === state).length < LOGS_READ;
    const words = [run.output.title, run.output.summary, run.output.text, hasLog && (await logOf(client, run.id))];
    found.push({
      name: run.name,
      state,
      url: run.html_url,
      detail: excerpt(words.filter(Boolean).join('\n'), DETAIL_CHARACTERS),
    });
  }
  if (names.every((required) => found.some(({ name }) => isNamed(name, required)))) return found;
  for (let page = 1; ; page++) {
    const { statuses } = (await repos.getCombinedStatusForRef({ ...onCommit, page })).data;
    for (const { context: name, state, target_url: url, description } of statuses) {
      if (isWanted(name)) found.push({ name, state: STATES[state] ?? 'failed', url, detail: description ?? '' });
    }
    if (statuses.length < onCommit.per_page) return found;
  }
}

/** A job's check run has the job's id. */
async function logOf({ rest, repo }: Client, job_id: number): Promise<string> {
  const reply = await unless([404, 410], rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id }));
  const log = reply?.data instanceof ArrayBuffer ? Buffer.from(reply.data).toString() : String(reply?.data ?? '');
  return stripVTControlCharacters(log).replace(/^\S+Z /gm, '');
}
