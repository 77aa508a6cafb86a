import { budgetOf, dollars } from '../core/run/money.ts';
import {
  isFinished,
  isGreen,
  iterationOf,
  type JobRecord,
  type Run,
  type StatusView,
  type Task,
} from '../core/run/run.ts';
import { shorten } from '../core/text/text.ts';
import { iterationLine, pendingBySource } from './loop.ts';
import { type Aim, asTyped, columns, plain } from './plain.ts';
import { chores } from './plan.ts';
import { printable } from './printable.ts';
import { flowLine } from './status.ts';
import { shareDone, statusDetail, taskDetails } from './status-detail.ts';
import { costOf, runSummary, type Surroundings, statusOf } from './status-json.ts';
import { localReport, withLocalKeys } from './terminal-notices.ts';
import { counted, listed, prose } from './text.ts';
import { waitsOf } from './waits.ts';

const OTHER_JOBS = {
  finish: 'The closing rounds',
  plan: 'Making the plan',
  review: 'Reviewing',
  verify: 'Checking the waiting work together',
};

/** A task by its id, any other job by its kind. */
export function subjectOf(job: JobRecord): string {
  return job.kind === 'task' ? job.task : job.kind;
}

export function headline(run: Run, around: Surroundings): string {
  const finished = run.tasks.filter(isFinished).length;
  const parts = [
    `Run ${run.issue.number}: ${statusOf(run, around)}`,
    run.tasks.length > 0 && `${finished} of ${counted(run.tasks.length, 'task')} finished`,
    `${dollars(costOf(run, around))} of ${dollars(budgetOf(run))}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** `status` for one run. */
export function statusText(run: Run, around: Surroundings, view?: StatusView): string {
  if (view?.only || view?.agent) return plain(statusDetail(run, view), around.aim);
  const details = view?.verbose ? [statusDetail(run, { ...view, only: 'agents' }), ...taskDetails(run)] : [];
  return paragraphs(
    [
      headline(run, around),
      printable(run.issue.title),
      plain(flowLine(run)),
      run.flow.changesCode && printable(`Branch: ${run.branch}, from ${run.base}`),
      run.flow.changesCode && plain(`${shareDone(run)} ${iterationLine(run)}`),
      around.seededPaths.length > 0 && printable(`Seeded: ${listed(around.seededPaths, 10)}`),
    ],
    progressRows(run, around, Infinity, new Map()),
    ...details.map((part) => [plain(part)]),
    [plain(chores(run) ?? '')],
    nextSteps(run, around),
  );
}

/** `report`. A review has none until it ends. */
export function reportText(run: Run, around: Surroundings): string {
  return run.flow.changesCode || run.report ? localReport(run).text : statusText(run, around);
}

/** One for each iteration that a loop has begun since it was `before`. */
export function iterationLines(before: Run, run: Run): string[] {
  if (!run.loop) return [];
  const jobs = new Map(before.tasks.map((task) => [task.id, task.jobs]));
  const begun = run.tasks.filter((task) => task.jobs > (jobs.get(task.id) ?? 0));
  const first = iterationOf(run) - begun.length + 1;
  const limit = run.loop.countsFrom + run.loop.maxIterations;
  const pending = pendingBySource(run).map(({ source, pending: count }) => `${source} ${count}`);
  return begun.map(({ id }, index) =>
    printable(`Iteration ${first + index} of at most ${limit}: ${id}. Pending: ${pending.join(', ')}.`),
  );
}

/** What is under way comes first when there is not room for all. `doing` is each job's last line, by its subject. */
export function progressRows(
  run: Run,
  around: Surroundings,
  most: number,
  doing: ReadonlyMap<string, string>,
): string[] {
  const rank = (task: Task): number => (isFinished(task) ? 2 : task.status === 'waiting' ? 1 : 0);
  const shown = new Set(run.tasks.toSorted((a, b) => rank(a) - rank(b)).slice(0, most));
  const jobs = new Map(run.jobs.map((job) => [subjectOf(job), job]));
  const running = around.isStopped ? 'interrupted' : 'running';
  const cost = (subject: string, earlier: number): string => {
    const job = jobs.get(subject);
    const usd = earlier + ((job && around.whereIs(job).costUsd) ?? 0);
    return usd > 0 ? dollars(usd) : '';
  };
  const words = (title: string, detail: string | undefined): string =>
    detail ? `${shorten(title, 36)} · ${detail}` : shorten(title, 80);
  const rows = [
    ...run.tasks
      .filter((task) => shown.has(task))
      .map((task) => [
        ` ${task.id}`,
        task.status === 'running' ? running : task.status,
        cost(task.id, task.costUsd),
        words(task.title, task.status === 'running' ? doing.get(task.id) : detailOf(task)),
      ]),
    ...run.jobs.flatMap(({ kind }) =>
      kind === 'task' ? [] : [[` ${kind}`, running, cost(kind, 0), words(OTHER_JOBS[kind], doing.get(kind))]],
    ),
  ];
  const hidden = run.tasks.length - shown.size;
  return [...columns(rows), ...(hidden > 0 ? [` and ${counted(hidden, 'more task')}`] : [])];
}

export function detailOf({ status, note, attempts, pull }: Task): string {
  const details = [
    status === 'skipped' && note,
    attempts.length > 1 && `${attempts.length} attempts`,
    pull && `#${pull.number}`,
  ];
  return details.filter(Boolean).join(', ');
}

/** What to type, for each thing that waits. */
export function waitLines(run: Run, aim: Aim, mostCharacters = 600): string[] {
  return waitsOf(run).map(({ kind, text, command, otherwise }) => {
    const said = kind === 'problem' ? plain(prose(run.local ? withLocalKeys(text) : text), aim) : text;
    // A problem may name its own next step.
    if (text.includes('/orchestrate retry')) return printable(shorten(said.replace(/\s+/g, ' '), mostCharacters));
    const lead = kind === 'problem' ? 'Once that is mended, type' : 'Type';
    const or = otherwise ? `, or: ${asTyped(otherwise, aim)}` : '';
    return printable(`${shorten(said.replace(/\s+/g, ' '), mostCharacters)} ${lead}: ${asTyped(command, aim)}${or}`);
  });
}

export function outageLine({ outage, problems, end }: Run, aim: Aim): string | null {
  if (!outage || end || problems.length > 0) return null;
  const at = new Date(outage.until).toTimeString().slice(0, 8);
  return printable(
    `A job ended early (${shorten(outage.why, 300)}). The next starts at ${at}. To try at once, type: ${asTyped('/orchestrate continue', aim)}`,
  );
}

export function nextSteps(run: Run, around: Surroundings): string[] {
  const { aim, isStopped, reportPath } = around;
  const waits = waitLines(run, aim);
  const steps = [
    ...waits,
    !isStopped && run.jobs.length === 0 && outageLine(run, aim),
    isStopped &&
      !run.end &&
      (waits.length === 0 || run.jobs.length > 0) &&
      `Nothing drives this run now. To resume it, give the same command again, or type: ${asTyped('/orchestrate continue', aim)}`,
    run.end?.how === 'complete' &&
      (around.isMerged
        ? `The work is merged into ${run.base}.`
        : `The work is on the branch ${run.branch}. To take it: git merge ${run.branch}`),
    !run.end && isGreen(run) && run.finalPull && waits.length === 0 && `Review and merge #${run.finalPull.number}.`,
    reportPath && printable(`The report is ${reportPath}`),
  ];
  return steps.flatMap((step) => step || []);
}

export function runList(runs: readonly { run: Run; around: Surroundings }[]): string {
  const rows = runs.map(({ run, around }) => {
    const { status, costUsd, branch, title } = runSummary(run, around);
    const tasks = `${run.tasks.filter(isFinished).length}/${run.tasks.length}`;
    return [String(run.issue.number), status, tasks, dollars(costUsd), branch ?? '', shorten(title, 60)];
  });
  return columns([['Run', 'Status', 'Tasks', 'Spend', 'Branch', 'Title'], ...rows]).join('\n');
}

function paragraphs(...groups: (string | false)[][]): string {
  return groups
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
