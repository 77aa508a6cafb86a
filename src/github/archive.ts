import * as z from 'zod';
import type { Archive, Found } from '../controller/ports.ts';
import type { Client } from './client.ts';
import { STATE_BRANCH, UnreadableRun } from './run-file.ts';
import { inRepository, orOther, repositoryQuery } from './shapes.ts';
import { archiveFolder, BLOB, blobSchema, openRunFile, RUNS_FOLDER } from './store.ts';

/** Few enough that a reply stays at a few megabytes. */
const FOLDERS_PER_QUERY = 50;

const NAMES = repositoryQuery('$at: String!', 'folder: object(expression: $at) { ... on Tree { entries { name } } }');
const namesSchema = z.object({ folder: orOther(z.object({ entries: z.array(z.object({ name: z.string() })) })) });
const filesSchema = orOther(
  z.object({ entries: z.array(z.object({ name: z.string(), object: orOther(blobSchema) })) }),
);

const onStateBranch = (path: string): string => `refs/heads/${STATE_BRANCH}:${path}`;

/** The runs in these folders of the state branch, in one query. */
export async function* runsIn(client: Client, folders: string[]): AsyncGenerator<Found> {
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
  for (const [index, folder] of folders.entries()) {
    for (const { name, object } of trees[`f${index}`]?.entries ?? []) {
      try {
        if (object && name.endsWith('.json')) yield await openRunFile(client, `${folder}/${name}`, object);
      } catch (error) {
        if (!(error instanceof UnreadableRun)) throw error;
        // Nothing here looks for a good copy, as the controller does for a live run.
        const damage = `\`${folder}/${name}\` on the branch \`${STATE_BRANCH}\` is damaged. That branch's history may hold a good copy.`;
        yield { damage: error.isDamaged ? damage : error.message };
      }
    }
  }
}

/** The issues that have an archived run, newest first. */
export async function archivedIssues(client: Client): Promise<number[]> {
  const { folder } = await client.query(inRepository(namesSchema), NAMES, { at: onStateBranch('archive') });
  const issues = (folder?.entries ?? []).map(({ name }) => Number(name)).filter(Number.isInteger);
  return issues.sort((a, b) => b - a);
}

export function createArchive(client: Client): Archive {
  return {
    async eachRun(visit) {
      // Live runs come first, so that one which is archived meanwhile is not missed.
      for await (const found of runsIn(client, [RUNS_FOLDER])) visit(found);
      const folders = (await archivedIssues(client)).map(archiveFolder);
      for (let at = 0; at < folders.length; at += FOLDERS_PER_QUERY) {
        for await (const found of runsIn(client, folders.slice(at, at + FOLDERS_PER_QUERY))) visit(found);
      }
    },
  };
}
