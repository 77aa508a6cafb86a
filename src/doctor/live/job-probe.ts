import * as z from 'zod';
import { LastingFault } from '../../controller/ports.ts';
import { hasStatus, unless } from '../../github/faults.ts';
import { type Finding, failed, passed, untried } from '../finding.ts';
import { type JobReport, jobRequests, judgeReplies, reportSchema } from './job-requests.ts';
import { TRIAL_WORKFLOW, TRIAL_WORKFLOW_PATH } from './scratch.ts';
import { makeBranch, NOT_COPING, type Probe, putFile, type Trial, until } from './trial.ts';
import { TRIAL_WORKFLOW_TEXT } from './workflow.ts';

const SUBJECT = "the job's token and the runners";
const ACTIONS_BOT = 'github-actions[bot]';

export const JOB_PROBE: Probe = [
  SUBJECT,
  async (trial) => {
    const { rest, repo, webUrl } = trial.client;
    const behind = await makeBranch(trial, 'behind');
    let added: Awaited<ReturnType<typeof putFile>>;
    try {
      added = await putFile(trial, trial.defaultBranch, TRIAL_WORKFLOW_PATH, TRIAL_WORKFLOW_TEXT);
    } catch (error) {
      if (!(error instanceof LastingFault || hasStatus(error, 404))) throw error;
      const fix = `Run \`gh auth refresh -s workflow\`, and see that no rule guards \`${trial.defaultBranch}\`.`;
      return untried(SUBJECT, 'Your token could not commit the workflow.', fix);
    }

    const orders = JSON.stringify({ issue: trial.parent.number, requests: jobRequests(trial, added, behind) });
    const order = { ...repo, workflow_id: TRIAL_WORKFLOW, ref: trial.defaultBranch, inputs: { orders } };
    // GitHub takes a moment to learn of a new workflow.
    const sent = await until(trial, () =>
      unless([404, 422], rest.actions.createWorkflowDispatch({ ...order, return_run_details: true })),
    );
    if (!sent) return untried(SUBJECT, 'GitHub would not start the workflow.', 'Turn Actions on for the repository.');
    const run = z.object({ workflow_run_id: z.number() }).safeParse(sent.value.data).data?.workflow_run_id;
    if (!run) return failed('dispatch', 'A dispatch did not give the id of its run.', NOT_COPING);

    trial.made.runs.push(run);
    await conclusionOf(trial, run);
    const url = `${webUrl}/actions/runs/${run}`;
    const runners = await runnerFindings(trial, run, url);
    const report = (await until(trial, () => readReport(trial)))?.value;
    if (!report) return [...runners, untried("the job's token", `The job left no report. See ${url}`)];
    return [...runners, ...judgeReplies(report), ...(await followDispatch(trial, report))];
  },
];

async function conclusionOf(trial: Trial, run_id: number): Promise<string | null> {
  const { rest, repo } = trial.client;
  const look = async () => (await unless([404], rest.actions.getWorkflowRun({ ...repo, run_id })))?.data.conclusion;
  return (await until(trial, look, trial.patience.runMs))?.value ?? null;
}

async function runnerFindings({ client }: Trial, run_id: number, url: string): Promise<Finding[]> {
  const { jobs } = (await client.rest.actions.listJobsForWorkflowRun({ ...client.repo, run_id })).data;
  function judge(name: string, subject: string, good: string, bad: string, fix: string): Finding {
    const job = jobs.find((one) => one.name === name);
    if (job?.conclusion === 'success') return passed(subject, good);
    if (job?.conclusion === 'failure' && job.steps?.length) return failed(subject, `${bad} See ${url}`, fix);
    return untried(
      subject,
      `The job did not run to its end. See ${url}`,
      "Check the account's Actions minutes and runners.",
    );
  }
  return [
    judge(
      'sandbox',
      'bubblewrap',
      'It works on `ubuntu-latest`.',
      'It does not work on `ubuntu-latest`, so no worker can start.',
      'Give `work` another `runs-on`, such as `ubuntu-24.04`.',
    ),
    judge(
      'slim',
      'ubuntu-slim',
      'The runner of the `control` job starts.',
      'A job fails on it.',
      'Give `control` `runs-on: ubuntu-latest`.',
    ),
  ];
}

/** In a public repository anybody can comment, so only the job's own comment counts. */
async function readReport({ client, parent }: Trial): Promise<JobReport | null> {
  const comments = await client.paginate(client.rest.issues.listComments, {
    ...client.repo,
    issue_number: parent.number,
  });
  const body = comments.find(({ user }) => user?.login === ACTIONS_BOT)?.body;
  return body ? reportSchema.parse(JSON.parse(body)) : null;
}

/** That run has no orders, so all its jobs are skipped, unless a policy keeps the bot from starting it at all. */
async function followDispatch(trial: Trial, { replies, kept }: JobReport): Promise<Finding[]> {
  if (replies.dispatch?.refusal !== null) return [];
  const subject = 'actor policies';
  const run = kept['dispatch.workflow_run_id'];
  if (typeof run !== 'number')
    return [failed(subject, "The job's dispatch did not give the id of its run.", NOT_COPING)];
  const conclusion = await conclusionOf(trial, run);
  if (conclusion === null) return [untried(subject, 'The run that the job dispatched did not end in time.')];
  const fix = `Allow ${ACTIONS_BOT} and \`workflow_dispatch\` in the Actions policies.`;
  return [
    ['skipped', 'success'].includes(conclusion)
      ? passed(subject, `Those of this repository let ${ACTIONS_BOT} start a run. Another's may differ.`)
      : failed(subject, `A run that ${ACTIONS_BOT} started ended as ${conclusion}, so no worker could start.`, fix),
  ];
}
