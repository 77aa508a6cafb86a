import { isFinished, isGuarded, type Run, standsAlone, type Task, type Thread, taskBranch } from '../run/run.ts';
import { isBeingLanded } from './land.ts';
import type { OfferedPull } from './observed.ts';
import { courtesy, intend, setStatus, type Turn, tell } from './turn.ts';

const SILENCE_MS = 48 * 3_600_000;

type Person = NonNullable<Task['person']>;

/** Follows the tasks that people have. Their pull requests are tried and landed like an agent's, and never edited. */
export function followPeople(turn: Turn): void {
  const { run, now } = turn;
  for (const { issue, login } of run.relieved)
    intend(turn, `unassign:${issue}:${login}`, { kind: 'unassign', issue, login });
  for (const task of run.tasks) {
    const { person } = task;
    if (!person || isFinished(task) || isBeingLanded(run, task)) continue;
    const issue = issueOf(run, task);
    // Someone who gets a task back is first taken off its issue, or the two writes could cross.
    if (issue && !person.assigned && !isBeingRelieved(run, issue, person))
      intend(turn, `assign:${task.id}`, { kind: 'assign', task: task.id, issue: issue.number, login: person.login });
    if (!task.pull?.foreign) adoptPull(turn, task, person);
    followPull(turn, task, person);
    if (task.status === 'waiting' && !person.reminded && !isBlocked(turn, task) && now - person.active > SILENCE_MS) {
      person.reminded = true;
      tell(turn, { kind: 'reminder', task: task.id });
    }
  }
}

function issueOf(run: Run, task: Task): Thread | null {
  return task.issue ?? (standsAlone(run, task) ? run.issue : null);
}

function isSame(one: { login: string }, other: { login: string }): boolean {
  return one.login.toLowerCase() === other.login.toLowerCase();
}

function isBeingRelieved({ relieved }: Run, { number }: Thread, person: Person): boolean {
  return relieved.some((one) => one.issue === number && isSame(one, person));
}

/** Takes a task from the person who has it, unless it goes to them again. Their pull request is theirs to close. */
export function relieve(turn: Turn, task: Task, next: Person | null): void {
  const { run, seen } = turn;
  const { person } = task;
  if (!person || (next && isSame(person, next))) return;
  const issue = issueOf(run, task);
  if (issue && !isBeingRelieved(run, issue, person)) run.relieved.push({ issue: issue.number, login: person.login });
  const pull = task.pull?.foreign ? task.pull : offerFor(turn, task, person);
  if (pull && seen.pulls.get(pull.number)?.state === 'open')
    tell(turn, { kind: 'handedOn', thread: pull.number, task: task.id, from: person.login });
}

function isBlocked({ run }: Turn, task: Task): boolean {
  return run.tasks.some((other) => task.needs.includes(other.id) && !isFinished(other));
}

/** Theirs is the one that names the task or its issue. */
function offerFor({ run, seen }: Turn, task: Task, person: Person): OfferedPull | undefined {
  const isFree = ({ number }: OfferedPull): boolean => !run.tasks.some((other) => other.pull?.number === number);
  const theirs = seen.offered.filter((pull) => isSame({ login: pull.by }, person) && isFree(pull));
  const namesTask = new RegExp(`\\b${task.id}\\b`, 'i');
  const { number } = task.issue ?? run.issue;
  return theirs.find(({ words, mentions }) => namesTask.test(words) || mentions.includes(number));
}

function adoptPull(turn: Turn, task: Task, person: Person): void {
  const { run } = turn;
  const pull = offerFor(turn, task, person);
  if (!pull) return;
  if (task.pull) {
    const note = `Closed in favour of #${pull.number}. The agent's work stays on \`${taskBranch(run, task)}\`.`;
    courtesy(turn, { kind: 'closePull', pull: task.pull, note });
  }
  task.pull = { number: pull.number, nodeId: pull.nodeId, foreign: true, isFork: pull.isFork };
  Object.assign(task, { commit: null, guarded: [], workflowPatch: null });
  setStatus(turn, task, 'waiting');
}

function followPull(turn: Turn, task: Task, person: Person): void {
  const { run, seen, now } = turn;
  const pull = task.pull && seen.pulls.get(task.pull.number);
  if (!pull) return;
  const isGone = pull.state !== 'open' || pull.base !== run.branch;
  const asked = pull.reviews.filter(({ verdict }) => verdict === 'changes');
  if (isGone || pull.draft || asked.some(({ commit }) => commit === pull.head) || isBlocked(turn, task)) {
    if (isGone) task.pull = null;
    if (task.status === 'waiting') return;
    task.commit = null;
    setStatus(turn, task, 'waiting');
  } else if (pull.head !== task.commit) {
    Object.assign(task, { commit: pull.head, passedOn: null, checks: [], approvedBy: null });
    person.active = now;
    // Anyone may push to a fork, so each of its commits needs the word of someone with write access.
    const needsWord = task.pull?.isFork || run.settings.land === 'review' || asked.length > 0 || isGuarded(task);
    setStatus(turn, task, needsWord ? 'held' : 'passed');
  }
}

export function recordAssignment(turn: Turn, task: Task, login: string, assigned: boolean): void {
  if (task.person?.login !== login || isFinished(task)) return;
  task.person.assigned = assigned;
  if (assigned) {
    tell(turn, { kind: 'assigned', task: task.id });
    return;
  }
  task.person = null;
  setStatus(
    turn,
    task,
    'escalated',
    `GitHub would not assign ${login}. Check the name, and that they have access here.`,
  );
}
