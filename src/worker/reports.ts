import * as z from 'zod';
import type { Assignment } from '../agents/agent.ts';

/** What a turn must hand in. No text has a limit here: it is cut when it becomes a handoff. */
export type ReportForm<Report> = Assignment<Report>['report'];

const notes = (description: string) => z.array(z.string()).optional().describe(description);

export const MAX_FOLLOW_UPS = 3;

const handoffSchema = z.object({
  summary: z.string().describe('What the next role must know, in a few plain sentences'),
  evidence: notes('What you ran or read, and what it showed'),
  falseNormalChecks: notes('What looked fine but might not be, and how you ruled that out'),
  openQuestions: notes('What only a person can settle'),
  openRisks: notes('What is unfinished or unverified'),
  nextAction: z.string().optional(),
});

export type HandoffReport = z.infer<typeof handoffSchema>;

const writerSchema = handoffSchema.extend({
  understood: z.string().optional(),
  lesson: z.string().optional(),
  followUps: z
    .array(z.object({ title: z.string(), description: z.string().optional() }))
    .optional()
    .describe(`Needed work outside this task, ${MAX_FOLLOW_UPS} at most`),
  outcome: z
    .enum(['done', 'question', 'secret'])
    .optional()
    .describe(
      "Ask only if no sensible choice exists. The summary is the question, or the secret's NAME and use, never a value",
    ),
});

const reproductionSchema = writerSchema.extend({
  outcome: z.enum(['reproduced', 'cannot_reproduce', 'already_fixed', 'question', 'secret']).optional(),
});
export type WriterReport = z.infer<typeof writerSchema> | z.infer<typeof reproductionSchema>;

const reportedFindingSchema = z.object({
  blocking: z.boolean(),
  text: z.string().describe('The scenario, its harm and the fix'),
  path: z.string().nullish().describe("From the repository's root"),
  line: z.number().nullish().describe('In the file as it is now'),
  security: z.boolean().optional(),
});
export type ReportedFinding = z.infer<typeof reportedFindingSchema>;

const judgeSchema = handoffSchema.extend({
  verdict: z.enum(['approve', 'changes']),
  findings: z.array(reportedFindingSchema).optional(),
});

const testRunnerSchema = judgeSchema.extend({
  criteria: z.array(z.object({ number: z.number(), met: z.boolean(), evidence: z.string() })),
});

const issueJudgeSchema = judgeSchema.extend({
  asked: z
    .array(z.object({ criterion: z.string(), met: z.boolean(), evidence: z.string() }))
    .optional()
    .describe('Every criterion, in its own words. One that is not met becomes a blocking finding, so add none for it'),
});
export type JudgeReport = z.infer<typeof issueJudgeSchema> & Partial<z.infer<typeof testRunnerSchema>>;

const PRINT_SUMMARY = `Print a short summary for the next role. For needed work outside this task, add up to ${MAX_FOLLOW_UPS} lines \`Follow-up: title\`. Only if no sensible choice can be made, stop and ask a person with a last line \`Question: ...\` or \`Secret: NAME and its purpose\`, never a value.`;

const NAMES_A_SECRET = /^\s*`?[A-Z_][A-Z\d_]+\b(?!`?\s*=)/;

function secretProblems({ outcome, summary }: WriterReport): string[] {
  if (outcome !== 'secret' || NAMES_A_SECRET.test(summary)) return [];
  return ["Open with the secret's NAME in capitals, and say what it is for. Give no value."];
}

export const WRITER_FORM: ReportForm<WriterReport> = {
  schema: writerSchema,
  problems: secretProblems,
  asText: { instructions: PRINT_SUMMARY, read: readWriting },
};

export const REPRODUCTION_FORM: ReportForm<WriterReport> = {
  schema: reproductionSchema,
  problems: secretProblems,
  asText: {
    instructions: `${PRINT_SUMMARY} If you did not reproduce the bug and have nothing to ask, end with the line \`Outcome: cannot_reproduce\` or \`Outcome: already_fixed\`.`,
    read(text) {
      const { body, value } = closingLine(text, 'outcome');
      return { outcome: value?.replace(/[ -]/g, '_'), ...readWriting(body) };
    },
  },
};

export const JUDGE_FORM: ReportForm<JudgeReport> = {
  schema: judgeSchema,
  asText: {
    instructions:
      'Print your review, with each finding on a line of its own as `path:line: text`. End with the line `Verdict: approve` or `Verdict: changes`. With `changes`, every finding blocks.',
    read: readJudgement,
  },
};

/** For a judge who must find the criteria first. */
export const ISSUE_FORM: ReportForm<JudgeReport> = { ...JUDGE_FORM, schema: issueJudgeSchema };

export function criteriaForm(acceptance: string[]): ReportForm<JudgeReport> {
  const problems = ({ criteria = [] }: JudgeReport): string[] =>
    acceptance.flatMap((criterion, index) => {
      const covered = criteria.some(({ number, evidence }) => number === index + 1 && evidence.trim());
      return covered ? [] : `\`criteria\` needs an entry with evidence for number ${index + 1}: ${criterion}`;
    });
  return { ...JUDGE_FORM, schema: testRunnerSchema, problems };
}

/** The value of a last line such as `**Verdict:** Approve`, and the text before it. */
function closingLine(text: string, label: string): { body: string; value: string | undefined } {
  const lines = text.trim().split(/\r?\n/);
  const last = (lines.at(-1) ?? '').replace(/[*`.]|__/g, '').toLowerCase();
  const value = new RegExp(`^\\s*${label}\\s*:(.+)`).exec(last)?.[1]?.trim();
  return { body: (value ? lines.slice(0, -1) : lines).join('\n').trim(), value };
}

/** What follows the label, in a line such as `**Question:** Which port?`. */
const labelled = (line: string, label: string): string | undefined =>
  new RegExp(`^[\\s*-]*${label}\\**:\\**\\s*(\\S.*)`, 'i').exec(line)?.[1]?.trim();

function readWriting(text: string): WriterReport {
  const lines = text.split(/\r?\n/);
  const all = (label: string): string[] => lines.flatMap((line) => labelled(line, label) ?? []);
  const summary = lines
    .filter((line) => !labelled(line, '(?:understood|follow-up|lesson)'))
    .join('\n')
    .trim();
  const remarks = {
    understood: all('understood')[0],
    lesson: all('lesson')[0],
    followUps: all('follow-up').map((title) => ({ title })),
  };
  const lastLine = summary.lastIndexOf('\n') + 1;
  for (const outcome of ['question', 'secret'] as const) {
    const asked = labelled(summary.slice(lastLine), outcome);
    if (asked) return { ...remarks, outcome, summary: asked, evidence: [summary.slice(0, lastLine)] };
  }
  return { ...remarks, summary };
}

const AT_A_LINE = /^\s*(?:[-*]\s+)?`?(?!\d+:)([^\s:`]+):(\d+)(?::\d+)?`?:\s+(.+)/;

function readJudgement(text: string): unknown {
  const { body, value: verdict } = closingLine(text, 'verdict');
  const blocking = verdict === 'changes';
  const findings: ReportedFinding[] = [];
  const prose: string[] = [];
  for (const line of body.split('\n')) {
    const [, path, number, said] = AT_A_LINE.exec(line) ?? [];
    if (said) findings.push({ blocking, path, line: Number(number), text: said });
    else prose.push(line);
  }
  const rest = prose.join('\n').trim();
  if (blocking && (rest || findings.length === 0)) {
    findings.push({ blocking, text: rest || 'It asks for changes, and does not say which.' });
  }
  return { summary: body, verdict, findings };
}
