import { START_LABEL_PREFIX } from '../core/commands/command.ts';
import type { Project } from '../core/config/project.ts';
import type { Finding } from '../doctor/finding.ts';
import type { Change } from './files.ts';
import type { Shape } from './workflow.ts';

/** What came of the part that needs a token. */
export interface OnGitHub {
  hasLabels: boolean;
  findings: Finding[];
  failed: boolean;
}

export interface Installed {
  project: Project;
  shape: Shape;
  changes: Change[];
  github: OnGitHub;
  /** There was no workflow. */
  isNew: boolean;
  /** There is a board, and the workflow had no token for it. */
  boardIsNew: boolean;
}

const PULLS = 'pull requests';
const ALLOW_PULLS =
  'Under Settings → Actions → General, tick "Allow GitHub Actions to create and approve pull requests".';

export function nextSteps({ project, shape, changes, github, isNew, boardIsNew }: Installed): string[] {
  const { config, configPath, inferred } = project;
  const label = `${START_LABEL_PREFIX}${config.flow}`;
  const written = changes.filter(({ outcome }) => ['created', 'updated'].includes(outcome)).map(({ path }) => path);
  const paths = [...new Set(written.map((path) => path.replace(/(?<=actions\/orchestrate)\/.*/, '')))].join(' ');
  // These are of the default branch, which does not have the new files yet.
  const unpushed = paths ? ['workflow', 'pushed config', 'jobs', 'permissions'] : [];
  const findings = github.findings.filter(
    ({ subject, outcome }) => !unpushed.includes(subject) && outcome !== 'untried',
  );
  // With the App, Actions opens no pull request.
  const faults = findings.filter(({ subject, outcome }) => outcome !== 'passed' && !(shape.app && subject === PULLS));
  const steps = [
    Object.keys(config.checks ?? inferred.checks).length === 0 &&
      `Name at least one check under \`checks:\` in ${configPath}. None could be inferred, and no run starts without one.`,
    shape.app &&
      !config.ci &&
      `Add \`ci: true\` to ${configPath}, if your own CI may run agents' code. Until then the App starts no run.`,
    ...changes
      .filter(({ outcome }) => outcome === 'kept')
      .map(({ path }) => `Take what you want of the difference into ${path}, or delete it and run this again.`),
    shape.action &&
      !/@[\da-f]{40}$/.test(shape.action) &&
      'Give `--action` a full commit hash when you can: whoever moves a tag or a branch gets your write token.',
    paths &&
      `Get these files onto the default branch:\ngit add ${paths}\ngit commit -m "${isNew ? 'Add' : 'Upgrade'} Orchestrate" && git push`,
    isNew &&
      config.agents.default?.engine !== 'command' &&
      "Store the model's key as an Actions secret:\ngh secret set ANTHROPIC_API_KEY",
    boardIsNew &&
      !shape.app &&
      'Store a classic token with the `project` and `repo` scopes, for the board:\ngh secret set PROJECT_TOKEN',
    isNew &&
      shape.app &&
      'Register the App, install it and start it:\norchestrate serve --register https://YOUR-SERVER',
    ...faults.map(({ saw, fix }) => `${saw} ${fix ?? ''}`.trim()),
    isNew && !shape.app && !findings.some(({ subject }) => subject === PULLS) && ALLOW_PULLS,
    isNew && !github.hasLabels && `Create the label:\ngh label create ${label}`,
    isNew &&
      `Label an issue that says what you want. It may spend up to $${config.budget}:\ngh issue edit NUMBER --add-label ${label}`,
  ];
  return steps.flatMap((step) => step || []);
}
