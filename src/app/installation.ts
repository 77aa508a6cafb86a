import * as z from 'zod';
import { WORKFLOW_PATH } from '../core/repository/workflow.ts';
import type { Client } from '../github/client.ts';

const REPOSITORIES_PER_QUERY = 100;

const listedSchema = z.array(z.object({ full_name: z.string(), archived: z.boolean().default(false) }));
const filesSchema = z.record(z.string(), z.object({ object: z.unknown() }).nullable());

/** The installation's repositories that have the workflow, as OWNER/NAME. Two requests for each hundred. */
export async function repositoriesInUse(client: Client): Promise<string[]> {
  const listed = await client.paginate(client.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
  const names = listedSchema.parse(listed).flatMap(({ full_name, archived }) => (archived ? [] : full_name));
  const inUse: string[] = [];
  while (names.length > 0) {
    const batch = names.splice(0, REPOSITORIES_PER_QUERY);
    const fields = batch.map((fullName, index) => {
      const [owner, name] = fullName.split('/').map((part) => JSON.stringify(part));
      return `r${index}: repository(owner: ${owner}, name: ${name}) { object(expression: "HEAD:${WORKFLOW_PATH}") { oid } }`;
    });
    const found = await client.query(filesSchema, `query { ${fields.join(' ')} }`);
    inUse.push(...batch.filter((_, index) => found[`r${index}`]?.object));
  }
  return inUse;
}
