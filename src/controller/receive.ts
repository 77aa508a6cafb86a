import { createHash } from 'node:crypto';
import type { ProjectReading } from '../core/config/project.ts';
import type { Order } from '../core/decide/observed.ts';
import type { Run } from '../core/run/run.ts';
import { startRun } from '../core/run/start.ts';
import { marker } from '../views/markers.ts';
import { faultNotice, HELP, NO_RUN } from '../views/notices.ts';
import { page, prose } from '../views/text.ts';
import { earlierLoop } from './earlier-loop.ts';
import { reportFigures } from './history.ts';
import { noRunTopic } from './orders.ts';
import type { Ports, Survey } from './ports.ts';
import { completeFacts } from './start-facts.ts';

/** An order on a thread that has no run: it starts one, or it is answered. `loop` is one that is under way. */
export async function receive(
  ports: Ports,
  order: Order,
  project: ProjectReading,
  survey: Survey,
  loop?: Run,
): Promise<Run | null> {
  const { command } = order;
  if (command.name === 'report') {
    const figures = page('No run is under way here.', await reportFigures(ports.archive));
    await answer(ports, { ...order, id: noRunTopic(order.id) }, figures);
    return null;
  }
  if (command.name !== 'start') {
    const answers = command.name === 'help' ? HELP : 'problem' in project ? faultNotice(project.problem) : NO_RUN;
    const topic = answers === NO_RUN && command.name !== 'mistake' ? noRunTopic(order.id) : order.id;
    await answer(ports, { ...order, id: topic }, command.name === 'mistake' ? prose(command.message) : answers);
    return null;
  }
  const facts = await ports.reader.issueFacts(order.thread, command.base);
  if (facts.handled.includes(order.id) || order.at < facts.lastStartAt) return null;
  if (command.loop && loop) {
    await answer(
      ports,
      order,
      `A loop is under way on #${loop.issue.number}, and two would take the same work. Merge or cancel that one first.`,
    );
    return null;
  }
  const complete = await completeFacts(ports.reader, order, command, facts);
  if (command.loop) {
    const { spentTodayUsd, boxesDone, unmerged } = await earlierLoop(ports, survey);
    // A run starts from unmerged work only if that was its own issue's.
    const isCarried = !unmerged || unmerged.landed === facts.unmerged?.landed;
    complete.loop = { scheduled: false, spentTodayUsd, boxesDone: isCarried ? boxesDone : [] };
  }
  const started = startRun(order, command, complete, project);
  if (!('refusal' in started)) {
    const { claim = { by: '', until: 0, serial: 0 }, version = null } = survey.loopClaim ?? {};
    if (command.loop && survey.loopClaim?.claim.issue !== order.thread)
      await ports.store.saveLoopClaim({ ...claim, issue: order.thread }, version);
    return started;
  }
  // The label stays, so that the run starts once the fault is mended.
  if (started.mendable && 'label' in order.source) await nameFault(ports, order.thread, started.refusal);
  else await answer(ports, order, prose(started.refusal));
  return null;
}

async function answer({ issues }: Ports, { id, thread, source }: Order, text: string): Promise<void> {
  const isLabel = 'label' in source;
  if (!isLabel && !(await issues.acknowledge(source.comment))) return;
  await issues.ensureComment(thread, `${marker(id)}\n${text}`, isLabel);
  if (isLabel) await issues.removeLabel(thread, source.label);
}

/** Says it once on each thread, however often it is met. */
export async function nameFault({ issues }: Ports, thread: number, fault: string): Promise<void> {
  const topic = `fault.${createHash('sha256').update(fault).digest('hex').slice(0, 12)}`;
  await issues.ensureComment(thread, `${marker(topic)}\n${faultNotice(fault)}`, true);
}
