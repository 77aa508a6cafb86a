import type { Project } from '../core/config/project.ts';
import { WORKFLOW_PATH } from '../core/repository/workflow.ts';
import { messageOf } from '../core/text/errors.ts';
import { repositoryFindings } from '../doctor/repository.ts';
import { createBoard } from '../github/board/create.ts';
import { BUNDLE_PATH, copyTexts, ensureBundle } from '../install/action-copy.ts';
import { addBoard, configText, SCHEMA_LINE, SCHEMA_PATH, schemaText } from '../install/config-file.ts';
import { type Change, ensureText, type MayReplace, readText, refuseLinks, write } from '../install/files.ts';
import { ensureLabels } from '../install/labels.ts';
import { nextSteps, type OnGitHub } from '../install/next-steps.ts';
import { findOrigin } from '../install/origin.ts';
import { packageText } from '../install/package.ts';
import { findToolchains } from '../install/toolchains.ts';
import { PUBLISHED_ACTION, shapeOf, templateFor, workflowText } from '../install/workflow.ts';
import { findPlace } from '../local/place.ts';
import { readLocalProject } from '../local/project.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { agrees } from './agrees.ts';
import { findAddresses, withGitHub } from './github/connect.ts';
import { EXIT, type Output } from './output.ts';

interface InitOptions {
  yes?: boolean;
  action?: string | false;
  app?: boolean;
  board?: boolean;
  repo?: string;
}

export async function init(options: InitOptions, output: Output): Promise<number> {
  if (typeof options.action === 'string' && !PUBLISHED_ACTION.test(options.action)) {
    throw new Refusal('`--action` takes OWNER/REPO@REF, as in `--action owner/orchestrate@v1`.');
  }
  const place = await findPlace(process.cwd());
  const { root } = place;
  const project = accepted(readLocalProject(place));
  const { configPath, config, inferred } = project;
  refuseLinks(root, [WORKFLOW_PATH, SCHEMA_PATH, configPath, BUNDLE_PATH, ...Object.keys(copyTexts())]);

  const before = readText(root, WORKFLOW_PATH);
  const earlier = shapeOf(before);
  const shape = { action: (options.action ?? earlier.action) || null, app: options.app ?? earlier.app };
  const toolchains = findToolchains(inferred, (file) => readText(root, file));
  const checks = Object.keys(config.checks ?? inferred.checks);
  output.say(`Stack: ${toolchains.map(({ name }) => name).join(', ') || 'none that needs setting up'}`);
  output.say(`Checks: ${checks.join(', ') || 'none found'}`);

  const hasBoard = Boolean(options.board || config.project);
  const setUp = toolchains.flatMap(({ step }) => step ?? []);
  const texts = {
    [WORKFLOW_PATH]: workflowText(packageText(templateFor(shape)), shape, setUp, hasBoard),
    [SCHEMA_PATH]: schemaText(),
    ...(!shape.action && copyTexts()),
  };
  const changes: Change[] = [];
  const mayReplace = asking(options, output);
  for (const [path, text] of Object.entries(texts)) changes.push(await ensureText(root, path, text, mayReplace));
  if (!shape.action) changes.push(ensureBundle(root));
  const ownConfig = readText(root, configPath);
  changes.push(
    ownConfig === null
      ? write(root, configPath, configText(project, shape.app))
      : { path: configPath, outcome: 'unchanged' },
  );
  output.say(changes.map(({ path, outcome }) => `  ${outcome.padEnd(9)} ${path}`).join('\n'));
  if (ownConfig?.includes('yaml-language-server') === false) {
    output.say(`For an editor's help, start ${configPath} with:\n  ${SCHEMA_LINE}`);
  }
  const isNew = before === null;
  if (isNew && !shape.app) output.say('The schedule costs at most 248 runs a month, of about a minute each.');

  const github = await prepareGitHub(root, project, options, changes, output);
  const next = nextSteps({
    ...{ project: accepted(readLocalProject(place)), shape, changes, github, isNew },
    boardIsNew: hasBoard && !before?.includes('project-token:') && !before?.includes('app-id:'),
  });
  const listed = next.map((step, at) => `${at + 1}. ${step.replaceAll('\n', '\n     ')}`);
  output.answer(
    () => ({ files: changes, next }),
    () =>
      next.length > 0
        ? `\nNext:\n${listed.join('\n')}\n\`orchestrate doctor\` tries the set-up.`
        : '\nThe files are up to date.',
  );
  return github.failed ? EXIT.needsPerson : EXIT.done;
}

function asking({ yes }: InitOptions, output: Output): MayReplace {
  return async (path, difference) => {
    output.say(`${path} has edits of yours. From your file (-) to the new one (+):\n${difference}`);
    if (yes || !process.stdin.isTTY) return false;
    return agrees(output, 'Replace it, and lose those edits?');
  };
}

/** The files are of use without it, so it fails the command only where an option asked for GitHub. */
async function prepareGitHub(
  root: string,
  project: Project,
  options: InitOptions,
  changes: Change[],
  output: Output,
): Promise<OnGitHub> {
  const done: OnGitHub = { hasLabels: false, findings: [], failed: false };
  try {
    const { serverUrl } = findAddresses();
    const name = options.repo ?? (await findOrigin(root, serverUrl));
    if (!name) throw new Refusal(`There is no remote \`origin\` on ${serverUrl}. Give \`--repo OWNER/NAME\`.`);
    await withGitHub(name, async (client) => {
      const created = await ensureLabels(client, project);
      done.hasLabels = true;
      output.say(`Labels on ${name}: ${created.length > 0 ? `created ${created.join(', ')}` : 'all are there'}`);
      done.findings = await repositoryFindings(client);
      if (!options.board) return;
      if (project.config.project) return output.say(`Board: the config already names ${project.config.project}`);
      const url = await createBoard(client, { ...client.repo, title: `Orchestrate: ${client.repo.repo}` });
      const added = addBoard(root, project.configPath, url);
      if (added) changes.push(added);
      output.say(`Board: created ${url}. ${added ? 'It is' : 'Name it as'} \`project:\` in ${project.configPath}.`);
    });
  } catch (error) {
    done.failed = Boolean(options.board || options.repo);
    output.say(`${done.hasLabels ? 'GitHub is only partly set up' : 'GitHub is not set up'}. ${messageOf(error)}`);
  }
  return done;
}
