import * as z from 'zod';
import { messageOf } from '../core/text/errors.ts';
import { NO_TOKEN, refusalIn, Unfit } from '../github/board/access.ts';
import { withAllColumns } from '../github/board/columns.ts';
import { readLayout } from '../github/board/open.ts';
import type { Client } from '../github/client.ts';
import { type Finding, failed, passed, quoted, trying, untried } from './finding.ts';
import type { Workflow } from './workflow-file.ts';

/** Reads the board with the user's token. That of the workflow is a secret, so only its presence can be seen. */
export async function boardFindings(client: Client, reference: string, workflow: Workflow | null): Promise<Finding[]> {
  return [
    ...(workflow ? accessFaults(reference, workflow) : []),
    ...(await trying('board', () => look(client, reference))),
  ];
}

function accessFaults(reference: string, { work, control }: Workflow): Finding[] {
  if (!work || control?.inputs['project-token']) return [];
  if (control && !control.inputs['app-id']) return [failed('board', '`control` has no token for it.', NO_TOKEN)];
  if (!reference.includes('/users/')) return [];
  const fix = "Use an organization's project, or give a `control` job the input `project-token`.";
  return [failed('board', "An App cannot reach a user's project.", fix)];
}

async function look(client: Client, reference: string): Promise<Finding> {
  try {
    const { url, status } = await readLayout(client, reference);
    const added = withAllColumns(status.options).filter((option) => !('id' in option));
    const later = added.length > 0 ? ` The first run adds ${quoted(added.map(({ name }) => name))} to its Status.` : '';
    return passed('board', `${url} is open, and your token can read it.${later}`);
  } catch (error) {
    if (error instanceof Unfit) return failed('board', 'It cannot be used.', messageOf(error));
    if (error instanceof z.ZodError)
      return failed('board', 'It has no single-select field named Status.', "Add one in the project's settings.");
    const cause = refusalIn(error);
    if (cause === null) throw error;
    const fix = 'Check `project:` in the config, and run `gh auth refresh -s project`.';
    return untried('board', `${reference} could not be read: ${cause}.`, fix);
  }
}
