import * as z from 'zod';
import { cannotFail } from '../checks/toothless.ts';
import type { PlanJob } from '../core/job/job.ts';
import {
  graphProblems,
  MAX_TASKS,
  type Plan,
  type Proposal,
  plannedTaskSchema,
  planSchema,
  proposalSchema,
} from '../core/job/plan.ts';
import type { ReportForm } from './reports.ts';

/** A plan, a proposal, or both. */
export type PlanReport = (Plan | { tasks?: never }) & { proposal?: Proposal | null | undefined };

const plannersSchema = planSchema.extend({
  tasks: z
    .array(plannedTaskSchema.omit({ promised: true }))
    .min(1)
    .max(MAX_TASKS),
});
const proposal = proposalSchema.nullish();

/** A model is asked until it proposes. A user's own program may know nothing of proposals, and is taken at its word. */
export function planForm({ proposes }: PlanJob, mustPropose: boolean): ReportForm<PlanReport> {
  const isAlone = proposes !== null && typeof proposes === 'object';
  const schema = isAlone ? z.object({ proposal }) : proposes ? plannersSchema.extend({ proposal }) : plannersSchema;
  const json = JSON.stringify(z.toJSONSchema(schema, { io: 'input' }));
  return {
    schema,
    problems: (report) => [
      ...graphProblems(report.tasks ?? []),
      ...(report.proposal ? proposalProblems(report.proposal) : []),
      ...(proposes && mustPropose && !report.proposal ? ['Add `proposal`, with setup and checks.'] : []),
    ],
    asText: {
      instructions: `Print the ${isAlone ? 'proposal' : 'plan'}, and nothing else, as JSON with this schema:\n${json}`,
      read(text) {
        if (isAlone && !text.includes('{')) return {};
        try {
          const value = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
          return isAlone && 'checks' in value ? { proposal: value } : value;
        } catch {
          // The schema refuses it, and says what was expected.
          return text;
        }
      },
    },
  };
}

function proposalProblems({ checks }: Proposal): string[] {
  return checks.flatMap(({ name, run }, index) => {
    if (checks.findIndex((other) => other.name === name) < index) return `Two checks are named ${name}.`;
    if (!cannotFail(run, true)) return [];
    return `The check ${name} (\`${run}\`) would pass whatever was written. Propose one that fails when the work is wrong or has no tests.`;
  });
}
