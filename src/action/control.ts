import { randomUUID } from 'node:crypto';
import { setFailed } from '@actions/core';
import { control, type Hint } from '../controller/control.ts';
import type { Ports } from '../controller/ports.ts';
import { readBranch } from '../core/run/branches.ts';
import { Client } from '../github/client.ts';
import { githubPorts } from '../github/ports.ts';
import { keepHeapSmall } from '../small-heap.ts';
import { controlSummary, type Visit, withStep } from '../views/step-summary.ts';
import { type Context, log, readContext } from './context.ts';
import { openOtherClients } from './other-clients.ts';
import { writeSummary } from './summary.ts';

export async function runControl(): Promise<void> {
  keepHeapSmall();
  const context = readContext();
  const { close, ...others } = openOtherClients(context.connection);
  const hint = hintOf(context);
  const visits = new Map<string, Visit>();
  const errors: string[] = [];
  const journal: Ports['log'] = {
    info: log,
    error(line) {
      errors.push(line);
      setFailed(line);
    },
    step: (step) => visits.set(step.run.start.id, withStep(visits.get(step.run.start.id), step)),
  };
  const ports = githubPorts(new Client(context.connection), context.workflow, journal, others);
  try {
    await control(ports, hint, randomUUID());
  } finally {
    await writeSummary({ hint, visits: [...visits.values()], errors }, controlSummary);
    await close();
  }
}

function hintOf({ event: { inputs, issue, pull_request: pull, ref = '', comment }, workflowRun }: Context): Hint {
  if (inputs?.job) return { kind: 'job', job: inputs.job, workflowRun };
  const thread = (issue ?? pull)?.number ?? readBranch(ref)?.issue;
  if (!thread) return { kind: 'sweep' };
  return {
    kind: 'thread',
    thread,
    comment: comment ? { id: comment.id, at: Date.parse(comment.created_at) } : null,
  };
}
