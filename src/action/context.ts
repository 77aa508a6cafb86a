import { readFileSync } from 'node:fs';
import { getInput, info } from '@actions/core';
import * as z from 'zod';
import { WORKFLOW_FILE } from '../core/repository/workflow.ts';
import type { Connection } from '../github/client.ts';

const environmentSchema = z.object({
  GITHUB_API_URL: z.url(),
  GITHUB_GRAPHQL_URL: z.url(),
  GITHUB_SERVER_URL: z.url(),
  GITHUB_REPOSITORY: z.string().regex(/^[^/]+\/[^/]+$/),
  GITHUB_WORKFLOW_REF: z.string(),
  GITHUB_RUN_ID: z.coerce.number(),
  GITHUB_RUN_ATTEMPT: z.coerce.number(),
  GITHUB_EVENT_PATH: z.string(),
  RUNNER_TEMP: z.string(),
});

const eventSchema = z.object({
  inputs: z.object({ job: z.string().nullish() }).nullish(),
  issue: z.object({ number: z.number() }).optional(),
  pull_request: z.object({ number: z.number() }).optional(),
  /** Of a push, or of a dispatch. */
  ref: z.string().optional(),
  comment: z.object({ id: z.number(), created_at: z.string() }).optional(),
});

export interface Context {
  connection: Connection & { token: string };
  /** The file name of the running workflow. */
  workflow: string;
  workflowRun: number;
  attempt: number;
  temp: string;
  event: z.infer<typeof eventSchema>;
}

/** What the runner says of this job. */
export function readContext(): Context {
  const parsed = environmentSchema.safeParse(process.env);
  if (!parsed.success) throw new Error(`This Action runs only in a workflow. ${z.prettifyError(parsed.error)}`);
  const env = parsed.data;
  const [owner = '', repo = ''] = env.GITHUB_REPOSITORY.split('/');
  return {
    connection: {
      token: getInput('github-token', { required: true }),
      apiUrl: env.GITHUB_API_URL,
      graphqlUrl: env.GITHUB_GRAPHQL_URL,
      serverUrl: env.GITHUB_SERVER_URL,
      owner,
      repo,
    },
    workflow: /\/workflows\/(.+?)@refs\//.exec(env.GITHUB_WORKFLOW_REF)?.[1] ?? WORKFLOW_FILE,
    workflowRun: env.GITHUB_RUN_ID,
    attempt: env.GITHUB_RUN_ATTEMPT,
    temp: env.RUNNER_TEMP,
    event: eventSchema.parse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8'))),
  };
}

/** The runner obeys a line that opens with `::`, and `##[` anywhere, so neither is left in other people's text. */
export function log(text: string): void {
  info(text.replaceAll('##[', '## [').replace(/^|(?<=[\r\n])/g, '| '));
}
