import * as z from 'zod';
import { type Role, writes } from '../job/team.ts';

export const DEFAULT_FLOW = 'feature';
export const MAX_FLOW_ROLES = 12;

export const BUILT_IN_FLOWS: ReadonlyMap<string, readonly string[]> = new Map([
  ['feature', ['planner', 'tdd-guide', 'code-reviewer', 'security-reviewer']],
  ['bugfix', ['planner', 'tdd-guide', 'code-reviewer']],
  ['refactor', ['architect', 'code-reviewer', 'tdd-guide']],
  ['security', ['security-reviewer', 'code-reviewer', 'architect']],
  ['full', ['planner', 'worker', 'test-writer', 'test-runner', 'code-reviewer', 'documenter']],
]);

/** In order. Each step is one writing role, or neighbouring judges who run side by side. */
const stepsSchema = z.array(z.array(z.string()));

export const flowSchema = z.object({
  name: z.string(),
  roles: z.array(z.string()),
  /** Those of them that could edit when the run started. The steps were arranged by that. */
  writers: z.array(z.string()),
  /** A flow with no writer runs all its steps once, and ends in a comment. */
  changesCode: z.boolean(),
  /** Plans once for the issue. Without one, the issue is the only task. */
  lead: z.enum(['planner', 'architect']).nullable(),
  /** For each task. */
  steps: stepsSchema,
  /** Once, after the other tasks and before the closing rounds. */
  closing: stepsSchema,
});
export type Flow = z.infer<typeof flowSchema>;

export function arrangeFlow(name: string, roles: readonly Role[]): Flow | { problem: string } {
  const names = roles.map((role) => role.name);
  if (names.lastIndexOf('planner') > 0) return { problem: 'The planner can only come first.' };
  const writers = roles.filter(writes).map((role) => role.name);
  const [first] = names;
  const lead = first === 'planner' || first === 'architect' ? first : null;
  const rest = roles.slice(lead ? 1 : 0);
  if (!rest.some(writes)) {
    const steps = [...(lead ? [[lead]] : []), ...intoSteps(rest)];
    return { name, roles: names, writers, changesCode: false, lead: null, steps, closing: [] };
  }
  const closesWithDocs =
    names.includes('documenter') && rest.some((role) => writes(role) && role.name !== 'documenter');
  const perTask = rest.filter((role) => !closesWithDocs || role.name !== 'documenter');
  const closing = closesWithDocs ? [['documenter']] : [];
  return { name, roles: names, writers, changesCode: true, lead, steps: intoSteps(perTask), closing };
}

function intoSteps(roles: readonly Role[]): string[][] {
  const steps: string[][] = [];
  let judges: string[] | null = null;
  for (const role of roles) {
    if (writes(role)) {
      steps.push([role.name]);
      judges = null;
    } else if (!judges) {
      judges = [role.name];
      steps.push(judges);
    } else if (!judges.includes(role.name)) {
      judges.push(role.name);
    }
  }
  return steps;
}

/** The flow's own roles, and those that failures, patterns and sensitive code call in. */
export function rolesNeeded({ roles, changesCode }: Flow): string[] {
  return [...new Set([...roles, ...(changesCode ? ['worker', 'debugger', 'code-reviewer', 'security-reviewer'] : [])])];
}
