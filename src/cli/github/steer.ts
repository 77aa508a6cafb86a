import { ownsThread } from '../../core/run.ts';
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
    const body = `/orchestrate ${text}`;
    const { data } = await client.rest.issues.createComment({ ...client.repo, issue_number: thread, body });
    output.answer(
      () => ({ status: 'posted', run: run.issue.number, comment: body, url: data.html_url }),
      () =>
        `Posted ${data.html_url}\nIf you have write access, the run acts on it in a moment, and any answer appears there.`,
    );
    return EXIT.done;
  });
}
