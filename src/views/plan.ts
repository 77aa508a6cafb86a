import { willPause } from '../core/decide/pace.ts';
import { dollars } from '../core/run/money.ts';
import { hasOwnName, isFinished, plannedTasks, type Run } from '../core/run/run.ts';
import { bullets, shorten } from '../core/text/text.ts';
import { block, code, counted, fold, line, page, prose } from './text.ts';
import { foldName } from './titles.ts';

/** Mermaid draws no more than this legibly, and GitHub refuses a graph of over 500 edges. */
const GRAPH = { tasks: 60, edges: 200 };
const CONTRACT_SHOWN = 20_000;

export function planDetails(run: Run): string {
  const contract = run.plan?.contract ?? '';
  const rest = contract.length > CONTRACT_SHOWN && '_(The agents get the rest of it too.)_';
  return page(
    prose(run.plan?.summary ?? ''),
    origin(run),
    graph(run),
    '**Contract**',
    prose(contract.slice(0, CONTRACT_SHOWN)),
    rest,
  );
}

/** All that a person who approves the plan has to see. */
export function planForApproval(run: Run): string {
  const tasks = plannedTasks(run).filter((task) => !isFinished(task));
  const details = tasks.map((task) =>
    fold(
      foldName(run, task),
      page(
        `**${line(task.title)}**`,
        prose(task.description),
        bullets(task.acceptance.map(line)),
        task.files.map(code).join(', '),
      ),
    ),
  );
  const graphed = page(prose(run.plan?.summary ?? ''), origin(run), graph(run));
  return page(
    graphed,
    '**Checks**',
    commandList(run),
    chores(run),
    fold('Contract', prose(shorten(run.plan?.contract ?? '', CONTRACT_SHOWN))),
    ...details.slice(0, GRAPH.tasks),
  );
}

function origin({ source }: Run): string | null {
  if (source.kind === 'file') return `The plan is ${code(source.path)}.`;
  return source.kind === 'checklist' || source.kind === 'sub-issues'
    ? `The plan is this issue's ${source.kind}.`
    : null;
}

function graph(run: Run): string {
  const all = plannedTasks(run).filter((task) => !task.dropped);
  const tasks = (all.length > GRAPH.tasks ? all.filter((task) => !isFinished(task)) : all).slice(0, GRAPH.tasks);
  const nodes = new Map(tasks.map((task, index) => [task.id, `n${index}`]));
  const label = (text: string): string =>
    shorten(text, 50).replace(/[^\p{L}\p{N} .,_-]/gu, (sign) => `#${sign.codePointAt(0)};`);
  const edges = tasks.flatMap((task) =>
    task.needs.flatMap((need) => (nodes.has(need) ? `  ${nodes.get(need)} --> ${nodes.get(task.id)}` : [])),
  );
  const lines = tasks.map(
    (task) => `  ${nodes.get(task.id)}["${label(hasOwnName(task) ? `${task.id} ${task.title}` : task.title)}"]`,
  );
  return page(
    block(['flowchart TD', ...lines, ...edges.slice(0, GRAPH.edges)].join('\n'), 'mermaid'),
    (tasks.length < all.length || edges.length > GRAPH.edges) &&
      `The graph shows the next ${tasks.length} of ${all.length} tasks, and at most ${GRAPH.edges} links.`,
  );
}

export function commandList({ settings }: Run): string {
  const { setup, checks } = settings.work;
  const commands = [...(setup ? [{ name: 'setup', run: setup }] : []), ...checks];
  return bullets(commands.map(({ name, run }) => `${line(name)}: ${code(run)}`));
}

export function chores({ forPerson }: Run): string | null {
  if (forPerson.length === 0) return null;
  const items = forPerson.slice(0, 50).map((chore) => `${line(shorten(chore.text, 200))} (line ${chore.line})`);
  return `**For a person to do** (${forPerson.length}); no agent does these:\n${bullets(items)}`;
}

export function cycleWarning(run: Run): string | null {
  if (!willPause(run)) return null;
  return (
    `This plan has ${counted(plannedTasks(run).length, 'task')}. **After every ${run.settings.cycle === 1 ? 'task' : run.settings.cycle} the run stops and waits for you.** ` +
    'To let it run to the end, type `/orchestrate continue --yes` now.'
  );
}

/** What the finished tasks took, spread over those that are left. */
export function estimate(run: Run): string {
  const tasks = plannedTasks(run);
  const worked = tasks.filter((task) => task.jobs > 0);
  const left = tasks.filter((task) => !isFinished(task)).length;
  const share = left / Math.max(1, worked.length);
  const usd = worked.reduce((sum, task) => sum + task.costUsd, 0) * share;
  const minutes = Math.max(1, Math.round((run.busyMs * share) / 60_000));
  return `${tasks.length - left} of ${counted(tasks.length, 'task')} ${tasks.length - left === 1 ? 'is' : 'are'} finished. At this rate the other ${left} will take about ${dollars(usd)} and ${counted(minutes, 'minute')}.`;
}
