import { LastingFault } from '../../controller/ports.ts';
import { hasStatus } from '../faults.ts';

/** GitHub will not let this token use the project. The message is the cause alone; `withAccess` adds the fix. */
export class Refused extends Error {}

const CLASSIC = 'a classic token with the `project` and `repo` scopes';
const FOR_USER = `A user's project needs the input \`project-token\`: ${CLASSIC}, of someone who may edit the project. An App or a fine-grained token cannot reach it.`;
const FOR_ORGANIZATION = `An organization's project needs an App that is installed there with write access to the organization's Projects and read access to this repository's issues, or the input \`project-token\`: ${CLASSIC}, of someone who may edit the project, authorized for single sign-on if the organization uses it.`;

export const NO_TOKEN =
  `The workflow's own token cannot reach Projects. Give the Action the input \`project-token\` (${CLASSIC}; ` +
  "a user's own project needs this), or `app-id` and `app-private-key`.";

/** Why GitHub refused, or null if the error is of another kind. */
export function refusalIn(error: unknown): string | null {
  if (error instanceof Refused) return error.message;
  if (hasStatus(error, 401)) return 'the token is wrong, or has expired';
  // The client's own wording for a 403 is about the workflow's token, which is not the one in use here.
  return error instanceof LastingFault && !(error instanceof Unfit) ? 'GitHub refused the token' : null;
}

/** The project was reached, and is in no state to be used. The message holds the fix. */
export class Unfit extends LastingFault {}

/** `reference` is the project's URL or its id, which does not tell whose project it is. */
export async function withAccess<Value>(reference: string, use: () => Promise<Value>): Promise<Value> {
  try {
    return await use();
  } catch (error) {
    const cause = refusalIn(error);
    if (cause === null) throw error;
    const kind = /\/(orgs|users)\//.exec(reference)?.[1];
    const fixes = [kind !== 'users' && FOR_ORGANIZATION, kind !== 'orgs' && FOR_USER].filter(Boolean);
    throw new LastingFault(`The board ${reference} cannot be used: ${cause}. ${fixes.join(' ')}`);
  }
}
