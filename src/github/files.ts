import * as z from 'zod';
import type { Shelf } from '../plans/given.ts';
import type { TextFile } from '../plans/index.ts';
import type { Client } from './client.ts';
import { inRepository, orOther, repositoryQuery } from './shapes.ts';
import { BLOB, blobSchema, textOfBlob } from './store.ts';

const PER_QUERY = 50;
const FOLDER = repositoryQuery(
  '$at: String!',
  'folder: object(expression: $at) { ... on Tree { entries { name type } } }',
);
const folderSchema = z.object({
  folder: orOther(z.object({ entries: z.array(z.object({ name: z.string(), type: z.string() })) })),
});

export function filesAt(client: Client, commit: string): Shelf {
  async function read(all: string[]): Promise<TextFile[]> {
    const paths = all.slice(0, PER_QUERY);
    if (paths.length === 0) return [];
    const document = repositoryQuery(
      paths.map((_, index) => `$f${index}: String!`).join(', '),
      paths.map((_, index) => `f${index}: object(expression: $f${index}) { ${BLOB} }`).join('\n'),
    );
    const variables = Object.fromEntries(paths.map((path, index) => [`f${index}`, `${commit}:${path}`]));
    const blobs = await client.query(inRepository(z.record(z.string(), orOther(blobSchema))), document, variables);
    const files: TextFile[] = [];
    for (const [index, path] of paths.entries()) {
      const blob = blobs[`f${index}`];
      if (blob) files.push({ path, text: await textOfBlob(client, blob) });
    }
    return [...files, ...(await read(all.slice(PER_QUERY)))];
  }

  async function list(path: string): Promise<string[]> {
    const { folder } = await client.query(inRepository(folderSchema), FOLDER, { at: `${commit}:${path}` });
    return (folder?.entries ?? []).filter(({ type }) => type === 'blob').map(({ name }) => `${path}/${name}`);
  }

  return { read, list };
}
