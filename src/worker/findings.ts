import { posix } from 'node:path';
import { type Finding, judgesSecurity, type Review } from '../core/job/handoff.ts';
import { fit } from '../core/text/text.ts';
import type { FileDiff } from './git/diff.ts';
import { redact } from './redact.ts';
import type { JudgeReport, ReportedFinding } from './reports.ts';

const MAX_FINDINGS = 100;
const WITHHELD = 'Only its findings about the change are given, because this repository is public.';

/** What findings are held against. */
export interface Scope {
  /** The change that the judges were asked about. */
  judged: FileDiff[];
  /** The part of it that the pull request shows, where a comment can stand. */
  shown: FileDiff[];
  acceptance: string[];
}

interface Setting {
  isPublic: boolean;
  secrets: string[];
  /** The working copy, as the judge saw it. */
  dir: string;
}

export const NO_CHANGE: Scope = { judged: [], shown: [], acceptance: [] };

/** One judge's report as it counts, without what may not be published. */
export function weigh(
  role: string,
  report: JudgeReport,
  scope: Scope,
  setting: Setting,
): { report: JudgeReport; review: Review } {
  const { isPublic } = setting;
  const criteria = (report.criteria ?? []).filter(({ number }) => scope.acceptance[number - 1]);
  const unmet = criteria
    .filter(({ met }) => !met)
    .map(({ number, evidence }) => ({
      blocking: true,
      text: `Criterion ${number} is not met: ${scope.acceptance[number - 1]}\n${evidence}`,
    }));
  const lacking = (report.asked ?? [])
    .filter(({ met }) => !met)
    .map(({ criterion, evidence }) => ({ blocking: true, text: `Not met: ${criterion}\n${evidence}` }));
  const all = [...unmet, ...lacking, ...(report.findings ?? [])].map((found) => toFinding(found, role, scope, setting));
  const kept = all.filter((finding) => !isPublic || !finding.security || concerns(scope.judged, finding));
  const withheld = all.length - kept.length;
  const findings = mergeFindings(kept);
  const objects = all.some(({ blocking }) => blocking);
  // An objection that names nothing is no approval. Nor is a withheld one, though it gives a fixer nothing to mend.
  const isUnclear = objects
    ? scope.judged.length > 0 && !findings.some(({ blocking }) => blocking)
    : report.verdict === 'changes' && all.length === 0;
  const verdict = isUnclear ? 'none' : objects ? 'changes' : 'approve';

  const evidence = criteria.map(
    ({ number, met, evidence }) => `Criterion ${number} ${met ? 'met' : 'not met'}: ${evidence}`,
  );
  // Free text may well repeat what was withheld.
  const mayTell = !isPublic || (withheld === 0 && !judgesSecurity(role));
  return {
    report: mayTell
      ? { ...report, evidence: [...evidence, ...(report.evidence ?? [])] }
      : { summary: WITHHELD, verdict: report.verdict },
    review: { verdicts: [{ role, verdict }], findings, withheld },
  };
}

export function mergeReviews(reviews: Review[]): Review {
  return {
    verdicts: reviews.flatMap(({ verdicts }) => verdicts),
    findings: mergeFindings(reviews.flatMap(({ findings }) => findings)),
    withheld: reviews.reduce((sum, { withheld }) => sum + withheld, 0),
  };
}

/** Blocking findings come first, so that no limit cuts one before a note. */
function mergeFindings(findings: Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.path, finding.line, finding.text.toLowerCase().replace(/\s+/g, ' ')]);
    const first = merged.get(key) ?? finding;
    merged.set(key, {
      ...first,
      blocking: first.blocking || finding.blocking,
      security: first.security || finding.security,
      by: [...new Set([...first.by, ...finding.by])],
    });
  }
  return [...merged.values()].sort((a, b) => Number(b.blocking) - Number(a.blocking)).slice(0, MAX_FINDINGS);
}

function toFinding(found: ReportedFinding, role: string, scope: Scope, { secrets, dir }: Setting): Finding {
  const named = found.path?.trim();
  const given = named?.startsWith(`${dir}/`) ? named.slice(dir.length + 1) : named;
  const path = given ? fit(redact(posix.normalize(given), secrets), 500) : null;
  const line = path && found.line && Number.isSafeInteger(found.line) && found.line > 0 ? found.line : null;
  return {
    blocking: found.blocking,
    text: fit(redact(found.text.trim(), secrets), 1500),
    path,
    line,
    inDiff: scope.shown.some((file) => file.path === path && file.lines.has(line ?? 0)),
    security: found.security === true || judgesSecurity(role),
    by: [role],
  };
}

function concerns(files: FileDiff[], { path, line }: Finding): boolean {
  return files.some((file) => file.path === path && (file.whole || file.lines.has(line ?? 0)));
}
