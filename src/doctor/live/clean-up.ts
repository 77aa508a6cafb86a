import { messageOf } from '../../core/text/errors.ts';
import { change } from '../../github/board/requests.ts';
import type { Client } from '../../github/client.ts';
import { unless } from '../../github/faults.ts';
import { BRANCH_PREFIX, commitMessage, TITLE_PREFIX, TRIAL_WORKFLOW, TRIAL_WORKFLOW_PATH } from './scratch.ts';
import { type Trial, until } from './trial.ts';

type Leftovers = Pick<Trial, 'client' | 'defaultBranch' | 'made' | 'patience'>;

/** Returns what is left. It finds things by name, so it also removes one whose making was never answered. */
export async function cleanUp(trial: Leftovers): Promise<string[]> {
  const { client, defaultBranch: branch, made } = trial;
  const { rest, repo } = client;
  const left: string[] = [];
  const attempt = (what: string, act: () => Promise<unknown>) =>
    act().catch((error) => void left.push(`${what} (${messageOf(error)})`));

  // A job that still ran would make branches behind the clean-up's back.
  await attempt(`a run of ${TRIAL_WORKFLOW}`, () => stopRuns(trial));
  await attempt(TRIAL_WORKFLOW_PATH, async () => {
    const file = { ...repo, path: TRIAL_WORKFLOW_PATH };
    const found = (await unless([404], rest.repos.getContent({ ...file, ref: branch })))?.data;
    if (found && 'sha' in found)
      await rest.repos.deleteFile({ ...file, branch, sha: found.sha, message: commitMessage('Remove the workflow') });
  });
  const close = (number: number) => rest.issues.update({ ...repo, issue_number: number, state: 'closed' });
  for (const number of made.issues) await attempt(`#${number}`, () => close(number));
  await attempt(`issues named ${TITLE_PREFIX}...`, async () => {
    for (const { number, pull_request } of await openThreads(client)) {
      await attempt(`#${number}`, () =>
        pull_request ? rest.pulls.update({ ...repo, pull_number: number, state: 'closed' }) : close(number),
      );
    }
  });
  await attempt(`branches under ${BRANCH_PREFIX}`, async () => {
    for (const { ref } of (await rest.git.listMatchingRefs({ ...repo, ref: `heads/${BRANCH_PREFIX}` })).data)
      await attempt(ref, () => rest.git.deleteRef({ ...repo, ref: ref.replace('refs/', '') }));
  });
  for (const { id: projectId, url } of made.projects) {
    await attempt(url, async () => {
      const [outcome] = await change(client, [
        { name: 'deleteProjectV2', input: { projectId }, selection: 'clientMutationId' },
      ]);
      if (outcome?.rejected) throw new Error(outcome.rejected);
    });
  }
  return left;
}

async function openThreads({ paginate, rest, repo }: Client) {
  const threads = await paginate(rest.issues.listForRepo, { ...repo, state: 'open', per_page: 100 });
  return threads.filter(({ title }) => title.startsWith(TITLE_PREFIX));
}

async function stopRuns({ client: { rest, repo }, patience, made }: Leftovers): Promise<void> {
  const cancelled = new Set<number>();
  async function haveEnded(): Promise<boolean> {
    const listed = await unless([404], rest.actions.listWorkflowRuns({ ...repo, workflow_id: TRIAL_WORKFLOW }));
    const known = await Promise.all(made.runs.map((run_id) => rest.actions.getWorkflowRun({ ...repo, run_id })));
    const all = [...(listed?.data.workflow_runs ?? []), ...known.map(({ data }) => data)];
    const running = all.filter(({ status }) => status !== 'completed');
    for (const { id } of running) {
      if (cancelled.has(id)) continue;
      await unless([404, 409], rest.actions.cancelWorkflowRun({ ...repo, run_id: id }));
      cancelled.add(id);
    }
    return running.length === 0;
  }
  const uninterrupted = { patience, signal: new AbortController().signal };
  if (!(await until(uninterrupted, haveEnded, patience.runMs / 5)))
    throw new Error('it was cancelled, and has not ended');
}
