import { agentsOf, holderOf } from '../core/run/holders.ts';
import { dollars } from '../core/run/money.ts';
import { isFinished, plannedTasks, type Run, type StatusView, type Task } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { attemptList } from './attempts.ts';
import { iterationLine } from './loop.ts';
import { checklist, statusSummary } from './status.ts';
import { fold, line, listed, page, prose, table } from './text.ts';
import { foldName, nameOf } from './titles.ts';

const HISTORY_SHOWN = 5;
const TASKS_DETAILED = 30;

/** The answer to `status`. */
export function statusDetail(run: Run, view?: StatusView): string {
  const { verbose = false, only = null, agent = null } = view ?? {};
  const holders = holdersOf(run);
  if (agent !== null) {
    const holder = findHolder(run, agent);
    if (!holder)
      return `Nobody here is called ${line(agent)}. There are ${listed(
        holders.map(({ name }) => line(name)),
        20,
      )}.`;
    const events = run.history.filter(({ who }) => who === holder.name);
    return page(holderTable(run, [holder]), history(events), ...(verbose ? taskDetails(run, holder.tasks) : []));
  }
  if (only === 'agents') return page(holderTable(run, holders), verbose && history(run.history));
  if (only === 'modules') return page(shareDone(run), checklist(run), ...(verbose ? taskDetails(run) : []));
  return page(
    statusSummary(run),
    run.flow.changesCode && [shareDone(run), !run.loop && iterationLine(run)].filter(Boolean).join('\n'),
    fold(
      'Agents and activity',
      page(holderTable(run, holders), history(verbose ? run.history : run.history.slice(-HISTORY_SHOWN))),
    ),
    ...(verbose ? taskDetails(run) : []),
  );
}

export function shareOf(run: Run): { finished: number; total: number; percent: number } {
  const tasks = plannedTasks(run).filter((task) => !task.dropped);
  const finished = tasks.filter(isFinished).length;
  return { finished, total: tasks.length, percent: Math.floor((100 * finished) / Math.max(1, tasks.length)) };
}

export function shareDone(run: Run): string {
  const { finished, total, percent } = shareOf(run);
  return `**Done:** ${finished} of ${total} (${percent}%).`;
}

export interface Holder {
  name: string;
  /** An engine and its model, or `person`. */
  kind: string;
  /** All that they have or had. */
  tasks: Task[];
}

export function holdersOf(run: Run): Holder[] {
  const holders = new Map<string, Holder>();
  for (const [name, agent] of Object.entries(agentsOf(run))) {
    holders.set(name, {
      name,
      kind: [agent.engine, 'model' in agent && agent.model].filter(Boolean).join(', '),
      tasks: [],
    });
  }
  for (const task of run.tasks.filter(({ jobs, person, agent }) => jobs > 0 || person || agent)) {
    const name = holderOf(run, task);
    const holder = holders.get(name) ?? { name, kind: task.person ? 'person' : 'agent', tasks: [] };
    holders.set(name, holder);
    holder.tasks.push(task);
  }
  return [...holders.values()];
}

export function findHolder(run: Run, given: string): Holder | undefined {
  return holdersOf(run).find(({ name }) => name.toLowerCase() === given.toLowerCase());
}

/** 0 if there has been none. */
export function lastActivityOf({ history }: Run, { name, tasks }: Omit<Holder, 'kind'>): number {
  return Math.max(history.findLast(({ who }) => who === name)?.at ?? 0, ...tasks.map((task) => task.statusSince));
}

function holderTable(run: Run, holders: Holder[]): string {
  const rows = holders.map(({ name, kind, tasks }) => {
    const holds = tasks.filter((task) => !isFinished(task)).map((task) => `${nameOf(task)} (${task.status})`);
    const last = lastActivityOf(run, { name, tasks });
    const cost = dollars(tasks.reduce((sum, task) => sum + task.costUsd, 0));
    return [
      line(name),
      line(kind),
      listed(holds) || 'nothing',
      tasks.length - holds.length,
      cost,
      last ? utc(last) : 'none',
    ];
  });
  return table(['Who', 'Kind', 'Holds', 'Finished', 'Cost', 'Last activity'], rows);
}

function history(events: Run['history']): string | null {
  const lines = events
    .toReversed()
    .map(({ at, who, what }) => `${utc(at)} · ${line(what)}${who ? ` (${line(who)})` : ''}`);
  return lines.length > 0 ? `**Activity, latest first**\n${bullets(lines)}` : null;
}

export function taskDetails(run: Run, tasks: readonly Task[] = run.tasks): string[] {
  return tasks
    .filter(({ attempts, understood }) => attempts.length > 0 || understood)
    .slice(-TASKS_DETAILED)
    .map((task) =>
      fold(
        foldName(run, task),
        page(task.understood && `**Understood:** ${prose(task.understood)}`, attemptList(task.attempts)),
      ),
    );
}

function utc(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
