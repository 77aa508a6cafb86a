import { type Finding, type Handoff, handoffSchema } from '../core/job/handoff.ts';
import { fit } from '../core/text/text.ts';
import { redact } from './redact.ts';
import type { HandoffReport } from './reports.ts';

const LIMITS = { context: 4000, note: 600, notes: 12, findings: 40, files: 100 };

interface Facts extends Pick<Handoff, 'from' | 'agent'> {
  findings?: Finding[];
  filesModified?: string[];
}

/** Text is redacted before it is cut, so that no cut leaves half a secret. */
export function toHandoff(report: HandoffReport, facts: Facts, secrets: string[]): Handoff {
  const clean = (text: string, limit = LIMITS.note): string => fit(redact(text.trim(), secrets), limit);
  const notes = (items: string[] = []): string[] => {
    const overflow = items.slice(LIMITS.notes - 1).join(' ');
    return [...items.slice(0, LIMITS.notes - 1), overflow].map((item) => clean(item)).filter(Boolean);
  };
  return handoffSchema.parse({
    from: facts.from,
    to: 'harness',
    agent: facts.agent,
    context: clean(report.summary, LIMITS.context),
    findings: facts.findings?.slice(0, LIMITS.findings) ?? [],
    filesModified: facts.filesModified?.slice(0, LIMITS.files) ?? [],
    evidence: notes(report.evidence),
    falseNormalChecks: notes(report.falseNormalChecks),
    openQuestions: notes(report.openQuestions),
    openRisks: notes(report.openRisks),
    nextAction: clean(report.nextAction ?? ''),
  });
}

/** Who comes next depends on the checks and the verdicts, so a handoff is addressed only when that role starts. */
export function address(handoffs: Handoff[], roles: string[]): void {
  for (const handoff of handoffs.filter(({ to }) => to === 'harness')) handoff.to = fit(roles.join(', '), 400);
}
