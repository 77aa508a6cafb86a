import { findCommand, labelCommand } from '../core/commands/parse.ts';
import { BUILT_IN_FLOWS } from '../core/config/flows.ts';
import type { Order } from '../core/decide/observed.ts';
import { ownsThread, type Run } from '../core/run/run.ts';
import { topicOf } from '../views/markers.ts';
import { type Comment, type LabelEvent, type Ports, RateLimited } from './ports.ts';

interface Sources {
  comments: Comment[];
  labels: LabelEvent[];
  runs: Run[];
  concerns(thread: number): boolean;
  hintedComment: number | null;
  /** Null while the config cannot be read. */
  flows: string[] | null;
}

const NO_WRITE_ACCESS = 'Only someone with write access can start a run, so the label was removed and nothing started.';

/** A start that was typed first may still become a run, and that run then takes the command. */
export function noRunTopic(order: string): string {
  return `no-run.${order}`;
}

/**
 * A controller can die between obeying a command and reacting to it. Once the run is archived, a command with no
 * reaction would be taken for a new one.
 */
export async function acknowledgeObeyed({ issues }: Ports, comments: Comment[], runs: Run[]): Promise<void> {
  const handled = new Set(runs.flatMap((run) => run.handled));
  for (const { id, acknowledged } of comments) {
    if (acknowledged || !handled.has(`comment-${id}`)) continue;
    await issues.acknowledge(id).catch((error) => {
      if (error instanceof RateLimited) throw error;
    });
  }
}

/**
 * The commands and labels of people with write access that are still to be acted on, oldest first.
 * Other people's comments get no answer at all; their labels get one, so that the label does not mislead.
 */
export async function readOrders(
  { reader }: Ports,
  sources: Sources,
): Promise<{ orders: Order[]; refusedLabels: Order[] }> {
  const { comments, labels, runs } = sources;
  const done = new Set([
    ...runs.flatMap((run) => run.handled),
    ...comments.filter((comment) => comment.fromBot).map((comment) => topicOf(comment.body)),
  ]);
  const orders: Order[] = [];
  const refusedLabels: Order[] = [];
  for (const { id, issue, label, by, at } of labels) {
    if (runs.some((run) => run.handled.includes(id))) continue;
    const order = { id, by, at, thread: issue, source: { label } };
    if (await reader.canWrite(by)) orders.push({ ...order, command: labelCommand(label, sources.flows) });
    else refusedLabels.push({ ...order, command: { name: 'mistake', message: NO_WRITE_ACCESS } });
  }
  for (const comment of comments) {
    const { thread, by, at, body } = comment;
    const id = `comment-${comment.id}`;
    // With a person's token in the workflow, only the marker tells our own comments from theirs.
    const isOurs = topicOf(body) !== null;
    if (comment.fromBot || isOurs || comment.edited || done.has(id) || !/\/orchestrate/i.test(body)) continue;
    // Outside a run, our reaction is the only record. Anyone can add the same one, so an event overrules it.
    const isNew = (!comment.acknowledged || comment.id === sources.hintedComment) && !done.has(noRunTopic(id));
    if (!runs.some((run) => ownsThread(run, thread)) && !(isNew && sources.concerns(thread))) continue;
    const command = (await reader.canWrite(by)) && findCommand(body, sources.flows ?? [...BUILT_IN_FLOWS.keys()]);
    if (command) orders.push({ id, by, at, thread, source: { comment: comment.id }, command });
  }
  return { orders: orders.sort((a, b) => a.at - b.at), refusedLabels };
}
