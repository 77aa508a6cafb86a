import { findTask, isFinished, isLone, type Task } from '../run.ts';
import { addJob, mayStartJobs } from './dispatch.ts';
import { headIsRed, headOf, intend, raise, setStatus, type Turn, tipOf } from './turn.ts';

/** Follows what people did to the tasks' pull requests. */
export function noticePulls(turn: Turn): void {
  const { run, seen } = turn;
  for (const task of run.tasks) {
    const pull = task.pull && seen.pulls.get(task.pull.number);
    const isLanding = run.landing?.tasks.some((landing) => landing.task === task.id);
    if (!pull || isFinished(task) || isLanding) continue;
    if (pull.state === 'merged' && pull.base === run.branch) setStatus(turn, task, 'done');
    else if (pull.state !== 'open' && task.status !== 'escalated' && task.status !== 'running') {
      setStatus(turn, task, 'escalated', 'Its pull request was closed before it landed.');
    }
  }
}

/** Lands a task whose tree passed on the present head, or else has all that wait tried together. */
export function land(turn: Turn): void {
  const { run } = turn;
  const head = headOf(turn);
  if (!run.plan) return;
  if (!head) {
    raise(turn, `The branch \`${run.branch}\` is gone. Restore it, or type \`/orchestrate cancel\`.`);
    return;
  }
  if (!run.landing && !run.jobs.some((job) => job.kind === 'verify') && !run.pausedBy) {
    const waiting = run.tasks.filter((task) => task.status === 'passed' && (task.pull || isLone(run)));
    const tip = (task: Task): string | null => tipOf(turn, task) ?? task.commit;
    const fits = waiting.find((task) => task.passedOn === head && tip(task) === task.commit);
    const unchecked = head !== run.baseCommit && head !== run.checked?.commit;
    if (fits?.commit) {
      run.landing = { commit: fits.commit, tasks: [{ task: fits.id, commit: fits.commit }], checks: fits.checks };
    } else if ((waiting.length > 0 || unchecked) && !headIsRed(turn) && mayStartJobs(run)) {
      const candidates = waiting.flatMap((task) => {
        const commit = tip(task);
        return commit ? [{ task: task.id, commit }] : [];
      });
      addJob(turn, 'verify', 0, { kind: 'verify', candidates });
    }
  }
  if (run.landing) intend(turn, 'land', { kind: 'land', commit: run.landing.commit });
}

export function recordLanding(turn: Turn, commit: string, landed: boolean): void {
  const { run } = turn;
  if (run.landing?.commit !== commit) return;
  if (landed) run.checked = { commit, passed: true, checks: run.landing.checks };
  for (const landing of run.landing.tasks) {
    const task = findTask(run, landing.task);
    if (!task) continue;
    if (landed) {
      task.commit = landing.commit;
      setStatus(turn, task, 'done');
    } else {
      task.passedOn = null;
    }
  }
  run.landing = null;
}
