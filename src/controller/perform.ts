import type { Achieved, Effect, Outcome } from '../core/decide/effects.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import { addLesson, usedLessons } from '../core/retries/lessons-file.ts';
import { otherCards } from '../core/run/cards.ts';
import { findTask, type Run, type Task, taskBranch } from '../core/run/run.ts';
import { messageOf } from '../core/text/errors.ts';
import { checkRunViews } from '../views/check-run.ts';
import { marker } from '../views/markers.ts';
import { noticeBody, reportNotice } from '../views/notices.ts';
import { newPullBody } from '../views/pull-template.ts';
import { finalPullBody } from '../views/report.ts';
import { reviewView } from '../views/review.ts';
import { dispatchLine, statusComment } from '../views/status.ts';
import * as view from '../views/task.ts';
import { changeTitle, commitMessage, finalTitle, taskTitle } from '../views/titles.ts';
import { reportFigures } from './history.ts';
import { editLessons } from './lessons.ts';
import { LastingFault, type Ports, RateLimited } from './ports.ts';
import { tidyRun, tidyTask } from './tidy.ts';

export function statusBody(run: Run): string {
  return `${marker(`status.${run.start.id}`)}\n${statusComment(run)}`;
}

/** A failure is an outcome like any other, for `decide` to judge. */
export async function perform(ports: Ports, run: Run, seen: Snapshot, effect: Effect): Promise<Outcome> {
  ports.log.info(effect.key);
  try {
    return { ...(await achieve(ports, run, seen, effect)), key: effect.key };
  } catch (error) {
    return failure(ports, error, effect);
  }
}

export function failure({ log }: Ports, error: unknown, effect: Effect | null): Outcome {
  if (error instanceof RateLimited) throw error;
  const lasting = error instanceof LastingFault;
  const message = lasting ? error.message : `A request to GitHub kept failing: ${messageOf(error)}`;
  // The board is tried again at every sweep, and a job that fails sends an e-mail each time.
  if (lasting && effect?.kind !== 'openBoard' && effect?.kind !== 'writeCards') log.error(message);
  else log.info(`Failed: ${messageOf(error)}`);
  return { kind: 'failed', key: effect?.key ?? 'view', action: effect, message, lasting };
}

async function achieve(ports: Ports, run: Run, seen: Snapshot, effect: Effect): Promise<Achieved> {
  const { commits, issues, pulls, runners } = ports;
  const { lookFirst } = effect;
  const tasksNamed = (ids: string[]): Task[] => run.tasks.filter((task) => ids.includes(task.id));
  switch (effect.kind) {
    case 'makeBranch':
      await commits.ensureBranch(run.branch, run.landed ?? run.baseCommit);
      return effect;
    case 'moveBase':
      return { ...effect, moved: await commits.fastForward(run.branch, effect.commit) };
    case 'makeStatusComment': {
      const comment = await issues.ensureComment(run.issue.number, statusBody(run), lookFirst || !!run.statusComment);
      return { kind: effect.kind, comment };
    }
    case 'makeSubIssues': {
      const tasks = tasksNamed(effect.tasks);
      const wanted = tasks.map((task) => ({
        title: taskTitle(task),
        body: `${marker(`task.${task.id}.${run.start.id}`)}\n${view.subIssueBody(run, task)}`,
      }));
      const made = await issues.ensureSubIssues(run.issue, wanted, view.TASK_LABEL);
      return { kind: effect.kind, issues: made.map((issue, index) => ({ task: tasks[index]?.id ?? '', issue })) };
    }
    case 'linkSubIssues': {
      const wanted = tasksNamed(effect.tasks).flatMap(({ issue, needs }) =>
        issue ? [{ issue, blockedBy: tasksNamed(needs).flatMap((need) => need.issue ?? []) }] : [],
      );
      const mayHaveLinks = lookFirst || run.consent.revision > 1;
      await issues.ensureBlockers(wanted, mayHaveLinks ? run.tasks.flatMap((task) => task.issue ?? []) : null);
      return effect;
    }
    case 'dispatch': {
      const workflowRun = await runners.dispatch(effect.job, lookFirst);
      for (const job of run.jobs) if (job.id === effect.job) ports.log.info(dispatchLine(run, job));
      return { ...effect, workflowRun };
    }
    case 'keepLesson': {
      const { task, lesson } = effect;
      const { file, outcome } = await editLessons(ports.store, (text) => addLesson(text, lesson, run.issue.number));
      return { kind: effect.kind, learnt: { task, text: lesson.text, number: outcome }, lessons: usedLessons(file) };
    }
    case 'stopJob':
      await runners.stop(effect.workflowRun);
      return effect;
    case 'publish': {
      const tasks = tasksNamed(effect.task ? [effect.task] : effect.accepted);
      const name = effect.task && taskBranch(run, { id: effect.task });
      const branch = name ? { name, aside: `${name}.${effect.job}` } : null;
      const published = await commits.publish(effect.work, commitMessage(run, tasks, !branch), branch, seen);
      if ('commit' in published) {
        const workflowRun = run.jobs.find(({ id }) => id === effect.job)?.workflowRun ?? null;
        await commits.ensureCheckRuns(published.commit, checkRunViews(effect.work.checks, workflowRun), lookFirst);
      }
      return { kind: effect.kind, job: effect.job, published };
    }
    case 'openPull': {
      const task = effect.task === null ? undefined : findTask(run, effect.task);
      // GitHub opens no pull request for work that a person has merged meanwhile.
      if (lookFirst && task?.commit && (await commits.contains(run.branch, task.commit)))
        return { kind: 'foundMerged', task: task.id };
      const pull = await pulls.ensure(
        task
          ? {
              head: taskBranch(run, task),
              base: run.branch,
              title: changeTitle(run, task),
              body: newPullBody(run, view.taskPullBody(run, task)),
              draft: view.taskPullIsDraft(task),
            }
          : {
              head: run.branch,
              base: run.base,
              title: finalTitle(run),
              body: newPullBody(run, finalPullBody(run)),
              draft: true,
            },
      );
      return { ...effect, pull };
    }
    case 'showFindings':
      for (const task of tasksNamed([effect.task]))
        await pulls.ensureReview(effect.pull, reviewView(run, task), lookFirst);
      return effect;
    case 'land':
      return { ...effect, landed: await commits.fastForward(run.branch, effect.commit) };
    case 'openBoard': {
      const opened = await ports.boards.open(effect.reference);
      return { ...effect, opened, isShared: otherCards(run, await ports.boards.undone(opened)).length > 0 };
    }
    case 'writeCards': {
      const made = new Map(
        (await ports.boards.write(effect.board, effect.cards)).map(({ task, card }) => [task, card]),
      );
      return { ...effect, cards: effect.cards.map((one) => ({ ...one, card: made.get(one.task) ?? one.card })) };
    }
    case 'assign':
      return { ...effect, assigned: await issues.assign(effect.issue, effect.login) };
    case 'unassign':
      await issues.unassign(effect.issue, effect.login);
      return effect;
    case 'closePull':
      await issues.ensureComment(effect.pull.number, `${marker(`closed.${run.start.id}`)}\n${effect.note}`, false);
      await pulls.close(effect.pull);
      return effect;
    case 'reopenIssue':
      await issues.reopen(run.issue.number);
      return effect;
    case 'tidyTask':
      for (const task of tasksNamed([effect.task])) await tidyTask(ports, run, seen, task, lookFirst);
      return effect;
    case 'tidyRun':
      await tidyRun(ports, run, seen);
      return effect;
    case 'post': {
      const { id, message } = effect.notice;
      const figures = message.kind === 'report' && !run.local && (await reportFigures(ports.archive));
      const body = figures ? reportNotice(run, figures) : noticeBody(run, message);
      // A sweep or an earlier loop may have spoken of the same card.
      await issues.ensureComment(effect.thread, `${marker(id)}\n${body}`, lookFirst || message.kind === 'editedCard');
      return { kind: effect.kind, notice: id };
    }
    case 'acknowledge':
      await issues.acknowledge(effect.comment);
      return effect;
  }
}
