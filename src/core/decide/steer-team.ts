import type { Command } from '../commands/command.ts';
import { agentsOf } from '../run/holders.ts';
import { isFinished, type Run } from '../run/run.ts';
import { teamWith } from '../run/run-team.ts';
import { relieve } from './assignees.ts';
import { isBeingLanded } from './land.ts';
import type { Order } from './observed.ts';
import { readTasks, restart, whichTask } from './steer-tasks.ts';
import { type Reply, setStatus, type Turn } from './turn.ts';

export function register({ run }: Turn, { agentName, agent }: Extract<Command, { name: 'register' }>): Reply {
  if (Object.hasOwn(agentsOf(run), agentName))
    return `There is an agent called ${agentName} already. Choose another name.`;
  const refusal = refuseUnpriced({ ...run, agents: { [agentName]: agent } }, agentName);
  if (refusal) return refusal;
  run.agents[agentName] = agent;
  const text = `${agentName} is registered for this run. Give it work with \`/orchestrate assign <task> ${agentName}\`.`;
  return { text, obeyed: true };
}

function refuseUnpriced(run: Run, name: string): string | null {
  const team = teamWith(run, name);
  return 'unpriced' in team
    ? `The model \`${team.unpriced}\` has no known price, so its spend could not be held to the budget. Add it under \`prices:\` in the config, and type that again.`
    : null;
}

export function assign(turn: Turn, order: Order, input: string): string | null {
  const { run, now } = turn;
  const { tasks = [], text = '' } = readTasks(run, order, input) ?? {};
  if (tasks.length === 0) return whichTask(run, 'assign');
  const [, at, name = ''] = /^(?:to\s+)?(@?)([\w.:-]*\w)\.?$/i.exec(text) ?? [];
  const agents = Object.keys(agentsOf(run));
  const agent = at ? undefined : agents.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!agent && run.local)
    return `A local run has no pull requests, so only an agent can be given a task: ${agents.join(', ')}.`;
  if (!agent && !(at && /^[\w-]{1,60}$/.test(name)))
    return `To whom? Name a person, as in \`@login\`, or one of the agents: ${agents.join(', ')}.`;
  for (const task of tasks) {
    if (isFinished(task) || isBeingLanded(run, task)) return `${task.id} is finished already.`;
    if (task.status === 'running')
      return `${task.id} is being worked on. Type \`/orchestrate pause\` so that it does not land, and assign it once its job ends.`;
    if (!agent && task.mergesBase)
      return `To merge the base in yourself, push the merge to \`${run.branch}\` and skip ${task.id}.`;
  }
  const refusal = agent && refuseUnpriced(run, agent);
  if (refusal) return refusal;

  for (const task of tasks) {
    const person = agent ? null : { login: name, assigned: false, active: now, reminded: false };
    relieve(turn, task, person);
    if (task.pull?.foreign) Object.assign(task, { pull: null, commit: null });
    task.agent = agent ?? null;
    task.person = person;
    if (agent) restart(turn, task, '');
    else {
      task.conclusion = null;
      setStatus(turn, task, 'waiting');
    }
  }
  return null;
}
