/** The workflow whose `work` job runs the agents. */
export const WORKFLOW_FILE = 'orchestrate.yml';
export const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_FILE}`;
