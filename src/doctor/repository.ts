import { type ProjectReading, readProject } from '../core/config/project.ts';
import type { Config } from '../core/config/schema.ts';
import { WORKFLOW_FILE, WORKFLOW_PATH } from '../core/repository/workflow.ts';
import type { Client } from '../github/client.ts';
import { unless } from '../github/faults.ts';
import { filesAt } from '../github/files.ts';
import { survey } from '../github/survey.ts';
import { boardFindings } from './board.ts';
import { type Finding, failed, orElse, passed, trying, untried } from './finding.ts';
import { modelsOf } from './models.ts';
import { ruleFindings } from './rules.ts';
import { secretFindings } from './secrets.ts';
import { REWRITE, workflowFindings } from './workflow.ts';
import { readWorkflow, type Workflow } from './workflow-file.ts';

export type { Finding } from './finding.ts';

const PULL_SETTING =
  'Settings → Actions → General → Workflow permissions, "Allow GitHub Actions to create and approve pull requests"';

export interface Examination {
  findings: Finding[];
  /** As the default branch has it. */
  project: ProjectReading;
  hasWorkflow: boolean;
}

/**
 * What GitHub shows of the set-up. It only reads, and throws only if the repository itself cannot be read. Until the
 * workflow is on the default branch, that is one failed finding, with the subject `workflow`.
 */
export async function repositoryFindings(client: Client): Promise<Finding[]> {
  return (await examineRepository(client)).findings;
}

export async function examineRepository(client: Client): Promise<Examination> {
  const { data: repository } = await client.rest.repos.get(client.repo);
  const { default_branch: defaultBranch, full_name: name } = repository;
  const isAdmin = repository.permissions?.admin ?? false;
  const { sources, head } = await survey(client, null);
  const project = readProject(sources);
  const config = 'problem' in project ? null : project.config;
  const uses = 'problem' in project ? project : modelsOf(project);

  const [file] = head ? await filesAt(client, head).read([WORKFLOW_PATH]) : [];
  const reading = file && readWorkflow(file.text);
  const workflow = reading && !('problem' in reading) ? reading : null;
  const { work, control } = workflow ?? {};
  const hasApp = !!work && !control;

  const findings = [
    ...orElse(
      [
        repository.archived && failed('repository', `${name} is archived.`, 'Unarchive it under Settings → General.'),
        !repository.has_issues &&
          failed('repository', `${name} has no issues.`, 'Turn them on under Settings → General.'),
      ],
      passed('repository', `${name} can be read, and has issues turned on.`),
    ),
    'problem' in uses
      ? failed('pushed config', `No run can start from \`${defaultBranch}\`.`, uses.problem)
      : passed('pushed config', `Runs can start from \`${defaultBranch}\`.`),
    ...(await trying('workflow', () => presence(client, reading, defaultBranch))),
    ...(workflow ? workflowFindings(workflow) : []),
    ...(work && !('problem' in uses)
      ? await secretFindings(client, { work, control }, uses)
      : [untried('secrets', 'Which are needed depends on the workflow and the config.')]),
    ...(await trying('pull requests', () => pullSetting(client, workflow, config, isAdmin))),
    ...(await ruleFindings(client, { defaultBranch, isAdmin, hasApp, publishesAsApp: config?.ci ?? false })),
    ...(config?.project ? await boardFindings(client, config.project, workflow) : []),
  ];
  return { findings, project, hasWorkflow: !!file };
}

async function presence(
  { rest, repo }: Client,
  reading: ReturnType<typeof readWorkflow> | undefined,
  branch: string,
): Promise<Finding> {
  if (!reading) {
    const fix = `Run \`orchestrate init\` if you have not, then commit its files and push or merge them to \`${branch}\`.`;
    return failed('workflow', `${WORKFLOW_PATH} is not on \`${branch}\`, the default branch.`, fix);
  }
  if ('problem' in reading) return failed('workflow', `${WORKFLOW_PATH} is not valid, ${reading.problem}.`, REWRITE);
  const known = await unless([404], rest.actions.getWorkflow({ ...repo, workflow_id: WORKFLOW_FILE }));
  if (!known)
    return failed('workflow', 'Actions does not list it.', 'Turn Actions on under Settings → Actions → General.');
  const { state } = known.data;
  if (state === 'active') return passed('workflow', `${WORKFLOW_PATH} is on \`${branch}\`, and enabled.`);
  const enable = `Run \`gh workflow enable ${WORKFLOW_FILE} --repo ${repo.owner}/${repo.repo}\`.`;
  return failed('workflow', `GitHub has turned it off (${state}).`, enable);
}

async function pullSetting(
  { rest, repo }: Client,
  workflow: Workflow | null,
  config: Config | null,
  isAdmin: boolean,
): Promise<Finding> {
  const subject = 'pull requests';
  if (workflow?.work && (!workflow.control || (config?.ci && workflow.control.inputs['app-id'])))
    return passed(subject, 'An App opens them, so Actions need not be allowed to.');
  if (!isAdmin)
    return untried(subject, 'Only an admin can read whether Actions may open them.', `See ${PULL_SETTING}.`);
  const { data } = await rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
  return data.can_approve_pull_request_reviews
    ? passed(subject, 'Actions may open them.')
    : failed(
        subject,
        'Actions may not open them.',
        `Tick ${PULL_SETTING}. An organization may have to allow it first.`,
      );
}
