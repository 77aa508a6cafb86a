import type { Client } from '../../github/client.ts';
import { unless } from '../../github/faults.ts';
import { filesAt } from '../../github/files.ts';
import { Refusal } from '../../local/refusal.ts';

/** All that a trial makes is known by these names, so one trial also cleans up after another that was killed. */
export const BRANCH_PREFIX = 'orchestrate-doctor/';
export const TITLE_PREFIX = '[orchestrate doctor] ';
export const TRIAL_WORKFLOW = 'orchestrate-doctor.yml';
export const TRIAL_WORKFLOW_PATH = `.github/workflows/${TRIAL_WORKFLOW}`;

const MOST_COMMITS = 5;

export const commitMessage = (what: string): string => `${TITLE_PREFIX}${what} [skip ci]`;

export interface Scratch {
  nodeId: string;
  defaultBranch: string;
  /** Empty for a repository that nobody seems to use. */
  signsOfUse: string[];
}

/** Only reads. */
export async function inspectScratch(client: Client): Promise<Scratch> {
  const { rest, repo } = client;
  const { data } = await rest.repos.get(repo);
  const page = { ...repo, per_page: 100 };
  const commits = (await unless([404, 409], rest.repos.listCommits(page)))?.data ?? [];
  const [head] = commits;
  if (!head) throw new Refusal(`${data.full_name} has no commits, and the trial needs one. Add a README.`);
  if (data.permissions?.push === false || data.archived || !data.has_issues)
    throw new Refusal(`The trial needs issues turned on in ${data.full_name}, and a token that may write to it.`);

  const threads = (await rest.issues.listForRepo({ ...page, state: 'all', sort: 'created', direction: 'asc' })).data;
  const branches = (await rest.git.listMatchingRefs({ ...repo, ref: 'heads/' })).data;
  const workflows = await filesAt(client, head.sha).list('.github/workflows');
  const signs = {
    [`more than ${MOST_COMMITS} commits`]:
      commits.filter(({ commit }) => !commit.message.startsWith(TITLE_PREFIX)).length > MOST_COMMITS,
    'other branches': branches.filter(({ ref }) => !ref.startsWith(`refs/heads/${BRANCH_PREFIX}`)).length > 1,
    'issues or pull requests': threads.some(({ title }) => !title.startsWith(TITLE_PREFIX)),
    workflows: workflows.some((path) => path !== TRIAL_WORKFLOW_PATH),
    'stars or forks': data.stargazers_count + data.forks_count > 0,
  };
  return {
    nodeId: data.node_id,
    defaultBranch: data.default_branch,
    signsOfUse: Object.entries(signs).flatMap(([sign, isSeen]) => (isSeen ? [sign] : [])),
  };
}

export function whatItMakes(name: string, { defaultBranch }: Scratch): string {
  return `In ${name} this will make, and then remove:
  - ${TRIAL_WORKFLOW_PATH} on ${defaultBranch}, run twice (about 3 minutes of runner time)
  - up to 6 branches under ${BRANCH_PREFIX}
  - a project of the repository's owner, if the token has the \`project\` scope
It will leave behind 6 closed issues, up to 2 closed pull requests, 2 commits on ${defaultBranch} and the workflow's logs.
No model is called.
`;
}
