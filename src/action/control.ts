import { randomUUID } from 'node:crypto';
import { setFailed } from '@actions/core';
import { readBranch } from '../app/branches.ts';
import { control, type Hint } from '../controller/control.ts';
import { Client } from '../github/client.ts';
import { githubPorts } from '../github/ports.ts';
import { type Context, log, readContext } from './context.ts';
import { openOtherClients } from './other-clients.ts';

export async function runControl(): Promise<void> {
  const context = readContext();
  const { close, ...others } = openOtherClients(context.connection);
  const ports = githubPorts(new Client(context.connection), context.workflow, { info: log, error: setFailed }, others);
  try {
    await control(ports, hintOf(context), randomUUID());
  } finally {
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
