import * as z from 'zod';
import { type Finding, failed, passed, untried, warning } from '../finding.ts';
import { BRANCH_PREFIX, commitMessage, TITLE_PREFIX, TRIAL_WORKFLOW } from './scratch.ts';
import { NOT_COPING, type Trial } from './trial.ts';
import type { JobRequest } from './workflow.ts';

export const reportSchema = z.object({
  replies: z.record(z.string(), z.object({ status: z.number(), refusal: z.string().nullable() })),
  kept: z.record(z.string(), z.unknown()),
});
export type JobReport = z.infer<typeof reportSchema>;

/** `added` is the commit that added the workflow, and `behind` a branch from before it. */
export function jobRequests(
  { base, defaultBranch }: Trial,
  added: { commit: string; tree: string },
  behind: string,
): JobRequest[] {
  const branch = `${BRANCH_PREFIX}job`;
  const sha = '{{commit.sha}}';
  const post = (name: string, path: string, body: object, ...keep: string[]): JobRequest => ({
    name,
    method: 'POST',
    path,
    body,
    keep,
  });
  const file = { path: 'orchestrate-doctor.txt', mode: '100644', type: 'blob', content: 'job' };
  const message = commitMessage('A job');
  const ready =
    'mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }';
  return [
    post('tree', 'git/trees', { base_tree: added.tree, tree: [file] }, 'sha'),
    post(
      'commit',
      'git/commits',
      { message, tree: '{{tree.sha}}', parents: [added.commit] },
      'sha',
      'verification.verified',
    ),
    post('branch', 'git/refs', { ref: `refs/heads/${branch}`, sha }, 'ref'),
    post('check', 'check-runs', {
      name: 'orchestrate-doctor',
      head_sha: sha,
      status: 'completed',
      conclusion: 'success',
    }),
    post('status', `statuses/${sha}`, { context: 'orchestrate-doctor', state: 'success' }),
    post('pull', 'pulls', { title: `${TITLE_PREFIX}A job`, head: branch, base: defaultBranch, draft: true }, 'node_id'),
    post('ready', 'graphql', { query: ready, variables: { id: '{{pull.node_id}}' } }),
    post('old', 'git/refs', { ref: `refs/heads/${BRANCH_PREFIX}old`, sha: base.commit }),
    { name: 'move', method: 'PATCH', path: `git/refs/heads/${behind}`, body: { sha: added.commit, force: false } },
    {
      name: 'workflow',
      method: 'PUT',
      path: 'contents/.github/workflows/orchestrate-doctor-empty.yml',
      body: { message, branch, content: Buffer.from('# Holds no job.\n').toString('base64') },
    },
    post(
      'dispatch',
      `actions/workflows/${TRIAL_WORKFLOW}/dispatches`,
      { ref: defaultBranch, return_run_details: true },
      'workflow_run_id',
    ),
  ];
}

export function judgeReplies({ replies, kept }: JobReport): Finding[] {
  /** Passes if GitHub accepted all of these requests. */
  function accepted(subject: string, names: string[], good: string, bad: (said: string) => Finding): Finding {
    for (const name of names) {
      const reply = replies[name];
      if (!reply) return untried(subject, 'A request that it needs was refused.');
      const said = `${name}: ${reply.status}, "${reply.refusal}"`;
      if (reply.status >= 500 || /rate limit/i.test(said)) return untried(subject, `GitHub gave no answer (${said}).`);
      if (reply.refusal !== null) return bad(said);
    }
    return passed(subject, good);
  }
  const needed = (subject: string, names: string[], good: string): Finding =>
    accepted(subject, names, good, (said) =>
      /not permitted to create or approve/.test(said)
        ? untried(
            subject,
            'This repository does not let Actions open them.',
            'Allow it under Settings → Actions → General.',
          )
        : failed(subject, `The job's token was refused (${said}).`, NOT_COPING),
    );

  return [
    needed(
      'publishing',
      ['tree', 'commit', 'branch', 'check', 'status'],
      "The job's token made a commit, a branch, a check run and a status.",
    ),
    needed('pull requests', ['pull', 'ready'], "The job's token opened a draft, and marked it ready."),
    signature(kept['commit.verification.verified']),
    accepted(
      'inherited workflows',
      ['old', 'move'],
      "The job's token may branch from before a person's change to a workflow, and move a branch over it.",
      (said) =>
        failed(
          'inherited workflows',
          `The job's token may not carry a person's change to a workflow (${said}). Orchestrate does not cope: a run stops if its base gains one.`,
          "Change workflows between runs. If one stops so, merge the base into the run's branch yourself, and retry.",
        ),
    ),
    workflowBan(replies.workflow, kept['branch.ref'] !== undefined),
    needed('dispatch', ['dispatch'], "The job's token may dispatch a workflow."),
  ];
}

function signature(isVerified: unknown): Finding {
  if (isVerified === undefined) return untried('signatures', 'The job made no commit.');
  if (isVerified) return passed('signatures', "GitHub signs the job's commits, so a rule may require signatures.");
  const fix = 'If a rule requires signatures, exclude `orchestrate-state` and `orchestrate/*`, and merge by squashing.';
  return warning(
    'signatures',
    "GitHub does not sign the job's commits. Orchestrate copes unless a rule requires that.",
    fix,
  );
}

function workflowBan(reply: JobReport['replies'][string] | undefined, hadBranch: boolean): Finding {
  const subject = 'workflow ban';
  if (reply?.refusal === null) return failed(subject, "The job's token committed a workflow file.", NOT_COPING);
  return hadBranch && [403, 404, 422].includes(reply?.status ?? 0) && !/rate limit/i.test(reply?.refusal ?? '')
    ? passed(subject, "The job's token cannot commit a workflow file, which Orchestrate counts on.")
    : untried(subject, 'The request failed for another reason.');
}
