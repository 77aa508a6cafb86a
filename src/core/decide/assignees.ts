import type { OfferedPull } from '../observed.ts';
import { isFinished, isGuarded, standsAlone, type Task, taskBranch } from '../run.ts';
import { isBeingLanded } from './land.ts';
import { courtesy, intend, setStatus, type Turn, tell } from './turn.ts';

const SILENCE_MS = 48 * 3_600_000;

type Person = NonNullable<Task['person']>;

/** Follows the tasks that people have. Their pull requests are tried and landed like an agent's, and never edited. */
export function followPeople(turn: Turn): void {
  const { run, now } = turn;
  for (const task of run.tasks) {
    const { person } = task;
    if (!person || isFinished(task) || isBeingLanded(run, task)) continue;
    const issue = task.issue ?? (standsAlone(run, task) ? run.issue : null);
    if (issue && !person.assigned)
      intend(turn, `assign:${task.id}`, { kind: 'assign', task: task.id, issue: issue.number, login: person.login });
    if (!task.pull?.foreign) adoptPull(turn, task, person);
    followPull(turn, task, person);
    if (task.status === 'waiting' && !person.reminded && !isBlocked(turn, task) && now - person.active > SILENCE_MS) {
      person.reminded = true;
      tell(turn, { kind: 'reminder', task: task.id });
    }
  }
}

function isBlocked({ run }: Turn, task: Task): boolean {
  return run.tasks.some((other) => task.needs.includes(other.id) && !isFinished(other));
}

/** Theirs is the one that names the task or its issue. */
function offerFor({ run, seen }: Turn, task: Task, { login }: Person): OfferedPull | undefined {
  const isFree = ({ number }: OfferedPull): boolean => !run.tasks.some((other) => other.pull?.number === number);
  const theirs = seen.offered.filter((pull) => pull.by.toLowerCase() === login.toLowerCase() && isFree(pull));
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
