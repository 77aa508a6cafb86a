import { closingJudges, criteriaJudge, reviewOfLoneTask } from '../run/closing-rounds.ts';
import {
  findTask,
  isFinished,
  isPlanDue,
  type JobRecord,
  planFileOf,
  plannedTasks,
  type Run,
  titlesOf,
} from '../run/run.ts';
import { rolesOf, teamWith } from '../run/run-team.ts';
import { courseOf, isOfPlan, testsFirstIn, wordsOf } from '../run/tasks.ts';
import { checksOfTask } from './browser.ts';
import type { Job } from './job.ts';

/** Everything that a worker gets to know. */
export function jobFor(run: Run, record: JobRecord): Job {
  const { id, allowanceUsd, checks } = record;
  const { branch, baseCommit, isPublic, guidance, flow } = run;
  const roles = rolesOf(run);
  const common = {
    id,
    allowanceUsd,
    settings: { ...run.settings.work, checks },
    roles,
    branch,
    baseCommit,
    isPublic,
    planFile: planFileOf(run),
    titles: titlesOf(run),
    minutes: record.minutes,
    checksBaseFirst: record.checksBaseFirst,
    isNewProject: run.proposal !== null,
    passes: run.passes,
  };
  const issue = { number: run.local ? null : run.issue.number, title: run.issue.title, body: run.issue.body };
  if (record.kind === 'verify') return { ...common, kind: 'verify', candidates: record.candidates };
  if (record.kind === 'plan')
    return {
      ...common,
      kind: 'plan',
      proposes: checks.length > 0 ? null : isPlanDue(run) ? 'too' : { forPlan: outlineOf(run) },
      role: flow.lead ?? 'planner',
      issue,
      guidance: [...(isPlanDue(run) ? presentPlan(run) : []), ...guidance],
      testsFirst: testsFirstIn(run),
    };
  if (record.kind === 'review') {
    const { answers = [], settings } = run;
    return { ...common, kind: 'review', issue, guidance, steps: flow.steps, rounds: settings.rounds, answers };
  }
  if (record.kind === 'finish') {
    const { head, base, headPassed } = record;
    const { judged } = run.closing;
    // What a person's review asked for is as binding as the issue.
    const reviews = run.tasks.filter(({ origin, status }) => origin === 'review' && status === 'done');
    const asked = [...guidance, ...reviews.map(({ description }) => description)];
    return {
      ...{ ...common, kind: 'finish', head, base, headPassed, issue, guidance: asked, rounds: run.settings.rounds },
      contract: run.plan?.contract ?? '',
      tasks: plannedTasks(run).flatMap(({ id, title, status, dropped }) =>
        dropped ? [] : { id, title, skipped: status === 'skipped' },
      ),
      boxesDone: run.tasks.flatMap(({ box, status, title, description }) =>
        box !== null && status === 'done' ? { title, description } : [],
      ),
      criteriaJudge: criteriaJudge(run),
      promise: run.loop?.promise ?? null,
      reviewers: reviewOfLoneTask(run, head) ? [] : closingJudges(run),
      judged: judged && { change: judged.change, criteria: judged.criteria !== null, review: judged.review !== null },
    };
  }

  const task = findTask(run, record.task);
  if (!task || !run.plan) throw new Error(`The job ${id} names a task that the run does not have.`);
  const needed = run.tasks.filter((other) => (task.closing ? !other.closing : task.needs.includes(other.id)));
  const { closing, handoffs, reviews, proof, progress } = task;
  // The config may have lost that agent, or its price, since it was chosen.
  const chosen = task.agent === null ? common.settings.team : teamWith(run, task.agent);
  const team = 'unpriced' in chosen ? common.settings.team : chosen;
  const isCast = task.agent !== null && team === chosen && Object.hasOwn(team.agents, task.agent);
  return {
    ...common,
    settings: { ...common.settings, team, checks: checksOfTask(checks, task) },
    ...courseOf(run, task),
    kind: 'task',
    contract: run.plan.contract,
    task: wordsOf(task),
    needed: needed.map(({ id, title, status, handoffs }) => ({
      task: id,
      title,
      handoffs: status === 'skipped' ? [] : handoffs,
    })),
    closing,
    agent: isCast ? task.agent : null,
    mergesBase: task.mergesBase,
    understood: task.understood,
    handoffs,
    reviews,
    proof,
    progress,
    resume: record.resume,
    earlier: task.attempts,
    lessons: record.lessons,
    attemptsLeft: record.attemptsLeft,
    roundsLeft: record.roundsLeft,
    landsInBatch: record.landsInBatch,
    guidance: task.guidance,
  };
}

function outlineOf({ plan, tasks }: Run): string {
  const lines = tasks.map(({ title, files }) => `- ${title} ${files.slice(0, 5).join(' ')}`);
  return `${plan?.contract.slice(0, 10_000)}\n\n${lines.join('\n').slice(0, 10_000)}`;
}

function presentPlan(run: Run): string[] {
  if (!run.plan) return [];
  const tasks = run.tasks.filter((task) => isOfPlan(task) && !task.dropped);
  const finished = tasks.filter(isFinished).map((task) => task.id);
  const keep = finished.length > 0 ? ` ${finished.join(', ')} are finished: list them unchanged.` : '';
  const plan = JSON.stringify({ ...run.plan, tasks: tasks.map(wordsOf) });
  return [
    `Revise the present plan as the last guidance asks. Keep the id of each task that stays, and its words unless they must change.${keep} The plan: ${plan}`,
  ];
}
