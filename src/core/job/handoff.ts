import * as z from 'zod';
import { decisionSchema } from './failures.ts';

const note = z.string().max(600);
const notes = z.array(note).max(12);

const findingSchema = z.object({
  /** Only a blocking finding causes rework. */
  blocking: z.boolean(),
  text: z.string().max(1500),
  path: z.string().max(500).nullable(),
  /** In the file as the change leaves it. */
  line: z.number().int().positive().nullable(),
  /** Set by the harness: the line is part of the change, so a comment can stand there. */
  inDiff: z.boolean(),
  security: z.boolean(),
  /** The roles that raised it. */
  by: z.array(z.string().max(80)).max(20),
});
export type Finding = z.infer<typeof findingSchema>;

export const fileChangeSchema = z.object({ path: z.string().max(4096), added: z.number(), removed: z.number() });
export type FileChange = z.infer<typeof fileChangeSchema>;

/** What one role tells the next. */
export const handoffSchema = z.object({
  from: z.string().max(80),
  /** The next role or roles, or `harness` after the last. */
  to: z.string().max(400),
  /** The name of the agent that played the role. */
  agent: z.string().max(80),
  context: z.string().max(4000),
  findings: z.array(findingSchema).max(40),
  /** From git, never from the model. */
  filesModified: z.array(z.string().max(4096)).max(100),
  evidence: notes,
  /** What looked fine but might not be, and how that was ruled out. */
  falseNormalChecks: notes,
  openQuestions: notes,
  openRisks: notes,
  nextAction: note,
});
export type Handoff = z.infer<typeof handoffSchema>;

/** One round of judging, by a group of neighbouring judges, with their findings merged. */
export const reviewSchema = z.object({
  verdicts: z.array(z.object({ role: z.string().max(80), verdict: z.enum(['approve', 'changes', 'none']) })).max(20),
  findings: z.array(findingSchema).max(100),
  /** Security findings about existing code that were dropped because the repository is public. */
  withheld: z.number().int().nonnegative(),
  /** Set on a task's round that did not approve. It uses no attempt, so it is recorded here, with the one it judged. */
  rejection: z.object({ type: z.literal('review_rejected'), attempt: z.number(), decision: decisionSchema }).optional(),
});
export type Review = z.infer<typeof reviewSchema>;

/** A judge that gives no verdict has not approved. */
export function isApproved({ verdicts, findings }: Pick<Review, 'verdicts' | 'findings'>): boolean {
  return verdicts.every(({ verdict }) => verdict === 'approve') && !findings.some((finding) => finding.blocking);
}

/** Each judge's last word, over all rounds and groups. */
export function standing(reviews: readonly Review[]): Pick<Review, 'verdicts' | 'findings'> {
  const last = new Map(reviews.flatMap((review) => review.verdicts.map(({ role }) => [role, review] as const)));
  return {
    verdicts: reviews.flatMap((review) => review.verdicts.filter(({ role }) => last.get(role) === review)),
    findings: reviews.flatMap((review) =>
      review.findings.filter(({ by }) => by.some((role) => last.get(role) === review)),
    ),
  };
}

/** A repository's own roles count too, such as `security-auditor`. */
export function judgesSecurity(role: string): boolean {
  return role.includes('security');
}

export function describeFinding({ blocking, path, line, text }: Finding): string {
  const where = path ? ` ${path}${line ? `:${line}` : ''}` : '';
  return `[${blocking ? 'blocking' : 'note'}]${where}: ${text}`;
}

/** The same text goes to the next role and into the report. */
export function renderHandoff(handoff: Handoff): string {
  const sections: [string, string[]][] = [
    ['Context', [handoff.context]],
    ['Findings', handoff.findings.map(describeFinding)],
    ['Files Modified', handoff.filesModified],
    ['Evidence', handoff.evidence],
    ['False-Normal Checks', handoff.falseNormalChecks],
    ['Open Questions', handoff.openQuestions],
    ['Open Risks', handoff.openRisks],
    ['Next Action', [handoff.nextAction]],
  ];
  const lines = sections.map(([title, all]) => {
    const items = all.filter(Boolean);
    return items.length > 1
      ? `${title}:\n${items.map((item) => `- ${item}`).join('\n')}`
      : `${title}: ${items[0] ?? 'none'}`;
  });
  return [`HANDOFF: ${handoff.from} -> ${handoff.to}`, ...lines].join('\n');
}
