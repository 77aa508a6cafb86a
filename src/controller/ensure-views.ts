import type { Outcome } from '../core/decide/effects.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import { isGreen, type Run, type Thread } from '../core/run/run.ts';
import { withRegion } from '../views/markers.ts';
import { finalPullBody, finalPullIsDraft } from '../views/report.ts';
import { GATE_CONTEXT, gateDescription, STATUS_LABELS, statusLabel } from '../views/status.ts';
import { taskPullBody, taskPullIsDraft } from '../views/task.ts';
import { failure, statusBody } from './perform.ts';
import type { Ports } from './ports.ts';

/** Edits that are asked for together are one request. */
type Write = [name: string, write: () => Promise<void>, together?: true];

/**
 * Brings what people see in line with the run, writing only differences. `written` keeps a view from being
 * written twice for one revision, whatever GitHub makes of its text.
 */
export async function ensureViews(
  ports: Ports,
  run: Run,
  seen: Snapshot,
  written: Set<string>,
): Promise<{ wrote: boolean; failures: Outcome[] }> {
  const failures: Outcome[] = [];
  const due = [...differences(ports, run, seen)].filter(([name]) => !written.has(`${run.revision}:${name}`));
  const attempt = async ([name, write]: Write): Promise<void> => {
    written.add(`${run.revision}:${name}`);
    await write().catch((error) => failures.push(failure(ports, error, null)));
  };
  for (const write of due) if (!write[2]) await attempt(write);
  await Promise.all(due.filter((write) => write[2]).map(attempt));
  return { wrote: due.length > 0, failures };
}

function* differences(ports: Ports, run: Run, seen: Snapshot): Generator<Write> {
  if (run.local) return;
  const { commits, issues } = ports;
  const { head } = run.gate;
  const green = isGreen(run);
  // Before the first landing the head is the base's own commit, which is not ours to mark.
  if (head && head !== run.baseCommit && !run.newBase && run.end?.how !== 'merged') {
    const description = gateDescription(run);
    if (seen.gateStatus?.green !== green || seen.gateStatus.description !== description) {
      yield [
        'gate',
        () => commits.setStatus(head, { context: GATE_CONTEXT, green, description, issue: run.issue.number }),
      ];
    }
  }
  yield* pullDifferences(ports, seen, run.finalPull, () => finalPullBody(run), finalPullIsDraft(run));
  for (const task of run.tasks) {
    if (!task.tidied && !task.person)
      yield* pullDifferences(ports, seen, task.pull, () => taskPullBody(run, task), taskPullIsDraft(task));
  }

  const { statusComment } = run;
  const body = statusBody(run);
  if (statusComment && seen.statusComment !== null && !sameText(seen.statusComment, body)) {
    yield ['status', () => issues.editComment(statusComment, body), true];
  }
  for (const label of seen.issue ? Object.values(STATUS_LABELS) : []) {
    const wanted = label === statusLabel(run);
    if (wanted === seen.issue?.labels.includes(label)) continue;
    yield [
      label,
      () => (wanted ? issues.addLabel(run.issue.number, label) : issues.removeLabel(run.issue.number, label)),
    ];
  }
}

function* pullDifferences(
  { pulls }: Ports,
  seen: Snapshot,
  pull: Thread | null,
  render: () => string,
  draft: boolean,
): Generator<Write> {
  const present = pull && seen.pulls.get(pull.number);
  if (!pull || present?.state !== 'open') return;
  const body = withRegion(present.body, render());
  if (!sameText(present.body, body)) yield [`body:${pull.number}`, () => pulls.edit(pull, { body }), true];
  if (present.draft !== draft) yield [`draft:${pull.number}`, () => pulls.edit(pull, { draft }), true];
}

/** GitHub's editor saves CRLF. */
function sameText(a: string, b: string): boolean {
  return a.replaceAll('\r\n', '\n').trim() === b.replaceAll('\r\n', '\n').trim();
}
