import { z } from 'zod';
import type { Run } from '../../core/run.ts';
import type { Client } from '../../github/client.ts';
import { inRepository, orOther, repositoryQuery } from '../../github/shapes.ts';
import {
  archiveFolder,
  BLOB,
  blobSchema,
  openRunFile,
  RUNS_FOLDER,
  STATE_BRANCH,
  UnreadableRun,
} from '../../github/store.ts';
import { Refusal } from '../../local/refusal.ts';
import type { Surroundings } from '../../views/status-json.ts';
import type { Output } from '../output.ts';
import type { Shown } from '../status.ts';
import { withGitHub } from './connect.ts';

/** The archive only grows, so the list has the ended runs of only this many issues, the newest. */
const ARCHIVED_ISSUES = 20;

const NAMES = repositoryQuery('$at: String!', 'folder: object(expression: $at) { ... on Tree { entries { name } } }');
const namesSchema = z.object({ folder: orOther(z.object({ entries: z.array(z.object({ name: z.string() })) })) });
const filesSchema = orOther(
  z.object({ entries: z.array(z.object({ name: z.string(), object: orOther(blobSchema) })) }),
);

const onStateBranch = (path: string): string => `refs/heads/${STATE_BRANCH}:${path}`;

/** The runs in these folders of the state branch, in one query. */
export async function readFolders(client: Client, folders: string[], output: Output): Promise<Run[]> {
  const document = repositoryQuery(
    folders.map((_, index) => `$f${index}: String!`).join(', '),
    folders
      .map(
        (_, index) =>
          `f${index}: object(expression: $f${index}) { ... on Tree { entries { name object { ${BLOB} } } } }`,
      )
      .join('\n'),
  );
  const variables = Object.fromEntries(folders.map((folder, index) => [`f${index}`, onStateBranch(folder)]));
  const trees = await client.query(inRepository(z.record(z.string(), filesSchema)), document, variables);
  const runs: Run[] = [];
  for (const [index, folder] of folders.entries()) {
    for (const { name, object } of trees[`f${index}`]?.entries ?? []) {
      try {
        if (object && name.endsWith('.json')) runs.push((await openRunFile(client, `${folder}/${name}`, object)).run);
      } catch (error) {
        if (!(error instanceof UnreadableRun)) throw error;
        output.warn(error.message);
      }
    }
  }
  return runs;
}

async function newestArchived(client: Client): Promise<number[]> {
  const { folder } = await client.query(inRepository(namesSchema), NAMES, { at: onStateBranch('archive') });
  const issues = (folder?.entries ?? []).map(({ name }) => Number(name)).filter(Number.isInteger);
  return issues.sort((a, b) => b - a).slice(0, ARCHIVED_ISSUES);
}

export function runsOnGitHub(repo: string, issue: number | null, output: Output): Promise<Shown[]> {
  return withGitHub(repo, async (client) => {
    const archived = issue === null ? await newestArchived(client) : [issue];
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
