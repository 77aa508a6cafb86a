import { ownsThread } from '../../core/run/run.ts';
import type { Client } from '../../github/client.ts';
import { hasStatus } from '../../github/faults.ts';
import { RUNS_FOLDER } from '../../github/store.ts';
import { Refusal } from '../../local/refusal.ts';
import { onlyOpen } from '../aim.ts';
import { EXIT, type Output } from '../output.ts';
import { withGitHub } from './connect.ts';
import { readFolders } from './runs.ts';

/** Posts the command as the user's comment. The run's own controller acts on it, and answers there. */
export function steerOnGitHub(repo: string, given: number | null, text: string, output: Output): Promise<number> {
  return withGitHub(repo, async (client) => {
    const open = (await readFolders(client, [RUNS_FOLDER], output)).filter((run) => !run.end);
    const issues = open.map((run) => run.issue.number);
    const thread = given ?? onlyOpen(issues, 'Start one with the label `orchestrate:feature`.');
    const run = open.find((one) => ownsThread(one, thread));
    if (!run) throw new Refusal(`No run is open on issue ${thread}. \`orchestrate status --repo ${repo}\` lists them.`);
    return post(client, { thread, run: run.issue.number, text }, output);
  });
}

/** Posts a command that starts a run on the issue. */
export function startOnGitHub(repo: string, issue: number, text: string, output: Output): Promise<number> {
  return withGitHub(repo, async (client) => {
    const open = await readFolders(client, [RUNS_FOLDER], output);
    if (open.some((run) => !run.end && ownsThread(run, issue))) {
      throw new Refusal(`A run is open on issue ${issue} already. See \`orchestrate status --repo ${repo} ${issue}\`.`);
    }
    return post(client, { thread: issue, run: issue, text }, output).catch((error) => {
      throw hasStatus(error, 404) ? new Refusal(`${repo} has no issue ${issue}. Open one for the loop first.`) : error;
    });
  });
}

async function post(
  client: Client,
  { thread, run, text }: { thread: number; run: number; text: string },
  output: Output,
) {
  const body = `/orchestrate ${text}`;
  const { data } = await client.rest.issues.createComment({ ...client.repo, issue_number: thread, body });
  output.answer(
    () => ({ status: 'posted', run, comment: body, url: data.html_url }),
    () =>
      `Posted ${data.html_url}\nIf you have write access, the run acts on it in a moment, and any answer appears there.`,
  );
  return EXIT.done;
}
