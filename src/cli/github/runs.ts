import type { Run } from '../../core/run/run.ts';
import { archivedIssues, runsIn } from '../../github/archive.ts';
import type { Client } from '../../github/client.ts';
import { archiveFolder, RUNS_FOLDER } from '../../github/store.ts';
import { Refusal } from '../../local/refusal.ts';
import type { Surroundings } from '../../views/status-json.ts';
import type { Output } from '../output.ts';
import type { Shown } from '../status.ts';
import { withGitHub } from './connect.ts';

/** The archive only grows, so the list has the ended runs of only this many issues, the newest. */
const ARCHIVED_ISSUES = 20;

/** The runs in these folders of the state branch. A damaged one is named and passed over. */
export async function readFolders(client: Client, folders: string[], output: Output): Promise<Run[]> {
  const runs: Run[] = [];
  for await (const found of runsIn(client, folders)) {
    if ('damage' in found) output.warn(found.damage);
    else runs.push(found.run);
  }
  return runs;
}

export function runsOnGitHub(repo: string, issue: number | null, output: Output): Promise<Shown[]> {
  return withGitHub(repo, async (client) => {
    const archived = issue === null ? (await archivedIssues(client)).slice(0, ARCHIVED_ISSUES) : [issue];
    const all = await readFolders(client, [RUNS_FOLDER, ...archived.map(archiveFolder)], output);
    const runs = all.filter((run) => issue === null || run.issue.number === issue);
    if (issue !== null && runs.length === 0) {
      throw new Refusal(`Issue ${issue} has had no run. \`orchestrate status --repo ${repo}\` lists them.`);
    }
    return runs.map((run) => ({ run, around: surroundingsOf(client, repo, run) }));
  });
}

function surroundingsOf({ webUrl }: Client, repo: string, run: Run): Surroundings {
  return {
    aim: { options: ` --repo ${repo} --run ${run.issue.number}` },
    isStopped: false,
    seededPaths: [],
    reportPath: run.finalPull && `${webUrl}/pull/${run.finalPull.number}`,
    whereIs: ({ workflowRun }) => (workflowRun === null ? {} : { runner: `${webUrl}/actions/runs/${workflowRun}` }),
  };
}
