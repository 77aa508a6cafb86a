export const BRANCH_PREFIX = 'orchestrate/';

const OURS = new RegExp(`^(?:refs/heads/)?${BRANCH_PREFIX}(\\d{1,9})(?:\\.\\d+)?(-.+)?$`);

/** What the name of one of a run's branches tells; null for any other. */
export function readBranch(name: string): { issue: number; isIntegration: boolean } | null {
  const [, issue, task] = OURS.exec(name) ?? [];
  return issue ? { issue: Number(issue), isIntegration: !task } : null;
}
