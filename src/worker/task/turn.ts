import type { Failure } from '../../core/job/failures.ts';
import { cast } from '../../core/job/team.ts';
import { cleanLesson } from '../../core/retries/lessons.ts';
import { fit, paragraphs } from '../../core/text/text.ts';
import { findOutage } from '../../sandbox/services.ts';
import { assign, roleNamed } from '../assign.ts';
import { Stopped } from '../bench.ts';
import type { Leg } from '../domains.ts';
import { diffTrees } from '../git/trees.ts';
import { toHandoff } from '../handoffs.ts';
import { showChange } from '../prompts/change.ts';
import { handoffsSection, neededSection } from '../prompts/handoffs.ts';
import { checksSection, domainsSection, guidanceSection, publicSection, taskSection } from '../prompts/parts.ts';
import { LESSON_REQUEST, lessonsSection, strategySection } from '../prompts/retrying.ts';
import {
  attemptsSection,
  baseMergeSection,
  describeAttempt,
  findingsSection,
  legSection,
  type Situation,
  situationSection,
  understandingRequest,
} from '../prompts/writing.ts';
import { redact } from '../redact.ts';
import { REPRODUCTION_FORM, WRITER_FORM } from '../reports.ts';
import { nothingSaved } from '../submission.ts';
import { playerFor } from './approach.ts';
import { keepFollowUps, keepUnderstanding } from './remarks.ts';
import type { Task } from './task.ts';

const MAX_FILES = 100;
const REFINEMENT_CHARACTERS = 6000;

export interface Turn {
  role: string;
  /** Null when the turn is for all of a task that spans domains. */
  leg: Leg | null;
  /** What this turn must do. */
  brief: string;
  /** The writer may end the task by saying that there is no bug to fix. */
  mayConclude?: boolean;
}

/** One assignment for a writer. What it leaves is saved, however it ends. Returns why it did not finish, if so. */
export async function takeTurn(task: Task, turn: Turn): Promise<Failure | null> {
  const { bench, job, result, desk, ledger, context } = task;
  const { git } = bench.repository;
  const usual = roleNamed(job, turn.role);
  const player = playerFor(task, usual, cast(job.settings.team, usual, turn.leg?.domain, job.agent));
  const { role, casting } = player;
  const mayTeach = isAboutRepository(ledger.dueFailure);
  const isFirst = ledger.awaitsUnderstanding;
  const before = desk.draft.tree;
  const { copy, situation } = await desk.openCopy();
  const change = job.closing ? await showChange(bench, await desk.wholeChange()) : null;
  ledger.handTo([role.name]);
  bench.log(`${job.task.id}, attempt ${ledger.attempt}: ${role.name}.`);
  ledger.note({ agent: casting.name });
  noteRefinement(task, turn, situation, player.change);
  const assignment = {
    role,
    casting,
    task: job.task.id,
    attempt: ledger.attempt,
    context,
    prompt: paragraphs(promptFor(task, turn, situation), change?.text, isFirst && understandingRequest(casting.agent)),
    dir: copy.dir,
    home: copy.home,
    readOnly: false,
    quiet: false,
    visible: change?.visible,
    onFirstWords: isFirst ? (text: string) => keepUnderstanding(task, text) : undefined,
    report: turn.mayConclude ? REPRODUCTION_FORM : WRITER_FORM,
  };
  const ending = await ledger.timed('agentSeconds', () => assign(bench, assignment));

  const author = { from: role.name, agent: casting.name };
  const report = ending.kind === 'reported' ? ending.report : null;
  if (isFirst) keepUnderstanding(task, report?.understood);
  if (report) keepFollowUps(task, report);
  if (mayTeach) ledger.note({ lesson: cleanLesson(redact(report?.lesson ?? '', bench.secrets)) ?? undefined });
  if (report?.outcome === 'cannot_reproduce' || report?.outcome === 'already_fixed') {
    Object.assign(result, nothingSaved(), { conclusion: { kind: report.outcome, text: report.summary } });
    result.handoffs.push(toHandoff(report, author, bench.secrets));
    return null;
  }

  const asks = report?.outcome === 'question' || report?.outcome === 'secret' ? report.outcome : null;
  // A turn that ends in a question is unfinished: all that was due stays due.
  await desk.collect(copy, report !== null && !asks);
  const changed = (await diffTrees(git, before, desk.draft.tree)).map(({ path }) => path);
  const filesModified = [...new Set([...(ledger.progress.touched ?? []), ...changed])].slice(0, MAX_FILES);
  ledger.progress.touched = filesModified;
  if (ending.kind === 'stopped') throw new Stopped(ending.stop);
  // An agent that gave up while a service was down has not had its attempt.
  const gaveUp = ending.kind === 'failed' || (changed.length === 0 && !asks);
  const outage = gaveUp && (await findOutage(job.settings.services));
  if (outage) throw new Stopped({ reason: 'blocked', message: outage });
  if (ending.kind === 'failed') return { kind: 'agent', headline: 'The agent did not finish.', detail: ending.reason };
  const handoff = toHandoff(ending.report, { ...author, filesModified }, bench.secrets);
  if (asks) ledger.recordQuestion({ kind: asks, text: ending.report.summary }, handoff);
  else ledger.recordWriting(handoff);
  return null;
}

const isAboutRepository = (failure: Failure | null): boolean => failure?.kind === 'checks' || failure?.kind === 'setup';

function strategyFor({ ledger }: Task, { conflict }: Situation): string {
  const { dueFailure: failure, dueFindings, isStuck } = ledger;
  return strategySection({ failure, findings: dueFindings.length > 0, conflict: conflict !== null, isStuck });
}

/** Keeps the parts of this prompt that are there because of the last attempt or review. */
function noteRefinement(task: Task, { brief }: Turn, situation: Situation, change: string | null): void {
  const { bench, ledger } = task;
  const { attempts, dueFailure, dueFindings } = ledger;
  const last = attempts.at(-1);
  if (!last || (!dueFailure && dueFindings.length === 0)) return;
  const added = paragraphs(
    change,
    brief,
    strategyFor(task, situation),
    dueFailure && describeAttempt(last, attempts.length, true),
    findingsSection('Blocking findings', dueFindings),
  );
  ledger.note({ refinement: fit(redact(added, bench.secrets), REFINEMENT_CHARACTERS) });
}

function promptFor(task: Task, { leg, brief }: Turn, situation: Situation): string {
  const { job, ledger, legs } = task;
  const planned = (leg ? [leg] : legs).flatMap(({ domain }) => domain ?? []);
  return paragraphs(
    brief,
    taskSection(job),
    baseMergeSection(job),
    legSection(legs, leg),
    guidanceSection(job.guidance),
    // With no planned files, the work may lie in any domain.
    domainsSection(job.task.files.length > 0 ? planned : job.settings.team.domains),
    neededSection(job),
    handoffsSection(job, ledger.handoffs),
    checksSection(job.settings),
    job.isNewProject && 'The project is new. Work does not pass until the checks run at least one test.',
    lessonsSection(job.lessons),
    attemptsSection(ledger.attempts),
    findingsSection('Blocking findings', ledger.dueFindings),
    strategyFor(task, situation),
    isAboutRepository(ledger.dueFailure) && LESSON_REQUEST,
    situationSection(situation),
    publicSection(job, 'writer'),
  );
}
