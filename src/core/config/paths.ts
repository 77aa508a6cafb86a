export const CONFIG_PATH = '.github/orchestrate.yml';
export const ROLES_FOLDER = '.github/orchestrate/roles';
export const CLAUDE_AGENTS_FOLDER = '.claude/agents';
