import { randomUUID } from 'node:crypto';
import { setFailed } from '@actions/core';
import { control, type Hint } from '../controller/control.ts';
import { Client } from '../github/client.ts';
import { githubPorts } from '../github/ports.ts';
import { type Context, log, readContext } from './context.ts';

export async function runControl(): Promise<void> {
  const context = readContext();
  const ports = githubPorts(new Client(context.connection), context.workflow, { info: log, error: setFailed });
  await control(ports, hintOf(context), randomUUID());
}

function hintOf({ event: { inputs, issue, comment }, workflowRun }: Context): Hint {
  if (inputs?.job) return { kind: 'job', job: inputs.job, workflowRun };
  if (!issue) return { kind: 'sweep' };
  return {
    kind: 'thread',
    thread: issue.number,
    comment: comment ? { id: comment.id, at: Date.parse(comment.created_at) } : null,
  };
}
