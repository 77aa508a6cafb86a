import { constants } from 'node:os';
import { openKeyring } from '../agents/credentials.ts';
import type { ProjectReading } from '../core/config/project.ts';
import { isRed, passesAll } from '../core/job/checks.ts';
import { messageOf } from '../core/text/errors.ts';
import { type Finding, failed, passed, untried, warning } from '../doctor/finding.ts';
import { modelFindings } from '../doctor/keys.ts';
import { tryLive } from '../doctor/live/index.ts';
import { inspectScratch, whatItMakes } from '../doctor/live/scratch.ts';
import { modelsOf } from '../doctor/models.ts';
import { describeFinding, statusOf, summarize } from '../doctor/report.ts';
import { type Examination, examineRepository } from '../doctor/repository.ts';
import { hasStatus } from '../github/faults.ts';
import { findOrigin } from '../install/origin.ts';
import { findPlace } from '../local/place.ts';
import { readKeys, requireSandbox } from '../local/readiness.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { openSite, type Site } from '../local/site.ts';
import { checkTitle } from '../views/check-run.ts';
import { agrees } from './agrees.ts';
import { findAddresses, withGitHub } from './github/connect.ts';
import { EXIT, type Output } from './output.ts';
import { checkWorkingTree, SIGNALS, settingsOf } from './validate.ts';

interface DoctorOptions {
  repo?: string;
  checks: boolean;
  live?: boolean;
  yes?: boolean;
  force?: boolean;
}

type Tell = (...findings: Finding[]) => void;

export async function doctor(options: DoctorOptions, output: Output): Promise<number> {
  const { repo, live, yes, force } = options;
  if (repo !== undefined && !/^[\w-]+\/[\w.-]+$/.test(repo))
    throw new Refusal('`--repo` takes OWNER/NAME, as in `--repo owner/repo`.');
  if (!live && (yes || force))
    throw new Refusal('`--yes` and `--force` go with `--live`. Without it, doctor only reads.');

  const findings: Finding[] = [];
  const tell: Tell = (...more) => {
    findings.push(...more);
    for (const finding of more) output.say(describeFinding(finding));
  };
  const leaving = new AbortController();
  await (live ? tryGitHub(options, tell, leaving, output) : examine(options, tell, leaving));

  const status = statusOf(findings);
  output.say(summarize(findings));
  output.document(() => ({ status, findings }));
  if (leaving.signal.aborted) return leaving.signal.reason;
  return status === 'failed' ? EXIT.needsPerson : EXIT.done;
}

/** From here on there is something to clean up, so a signal no longer ends the process at once. */
function catchSignals(leaving: AbortController, then = (): void => {}): AbortSignal {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      leaving.abort(128 + constants.signals[signal]);
      then();
    });
  }
  return leaving.signal;
}

async function examine({ repo, checks }: DoctorOptions, tell: Tell, leaving: AbortController): Promise<void> {
  const place = await findPlace(process.cwd()).catch((error) => {
    if (!repo) throw new Refusal(`${messageOf(error)} Or name one on GitHub with \`--repo OWNER/NAME\`.`);
  });
  const origin = place ? await findOrigin(place.root, findAddresses().serverUrl) : null;
  const name = repo ?? origin;
  const isAnother = origin !== null && origin.toLowerCase() !== name?.toLowerCase();
  const site = place && !isAnother ? await openSite(place) : null;

  const onGitHub = await examineGitHub(name, tell);
  const project = site?.project ?? onGitHub?.project;
  const uses = project && usesOf(project);
  if (site && uses) tell(configFinding(site.project, uses));
  if (Array.isArray(uses)) tell(...(await modelFindings(uses, keyring(), onGitHub?.hasWorkflow ?? false)));
  else tell(untried('models', 'Which they are depends on the config.'));

  const sandbox = await requireSandbox(site ? [site.place.root, site.place.gitDirectory] : []).then(
    () => passed('sandbox', 'It opens on this machine.'),
    (error) => (onGitHub?.hasWorkflow ? warning : failed)('sandbox', 'Local runs cannot start.', messageOf(error)),
  );
  tell(sandbox);
  if (!site) tell(untried('checks', `This folder is no checkout of ${name}.`, 'Run this in one.'));
  else if (!checks) tell(untried('checks', '`--no-checks` left them out.', 'Run `orchestrate validate`.'));
  else if (!Array.isArray(uses) || sandbox.outcome !== 'passed')
    tell(untried('checks', 'They need the config and the sandbox.'));
  else tell(...(await checkFindings(site, catchSignals(leaving))));
}

const keyring = () => openKeyring({ keys: readKeys() }, process.env);
const usesOf = (project: ProjectReading) => ('problem' in project ? project : modelsOf(project));

function configFinding(project: ProjectReading, uses: ReturnType<typeof usesOf>): Finding {
  if ('problem' in uses) return failed('config', 'No run can start from the working tree.', uses.problem);
  return passed('config', `${accepted(project).configPath}, or the defaults in its absence, can start every flow.`);
}

async function examineGitHub(name: string | null, tell: Tell): Promise<Examination | null> {
  const left = 'The workflow, its secrets, the settings, the branch rules and the board were not read.';
  if (!name) {
    tell(untried('GitHub', `There is no remote \`origin\` on GitHub. ${left}`, 'Give `--repo OWNER/NAME`.'));
    return null;
  }
  let isRefused = false;
  try {
    const examination = await withGitHub(name, (client) =>
      examineRepository(client).catch((error) => {
        isRefused = hasStatus(error, 401, 404);
        throw error;
      }),
    );
    tell(...examination.findings);
    return examination;
  } catch (error) {
    tell((isRefused ? failed : untried)('GitHub', left, messageOf(error)));
    return null;
  }
}

async function checkFindings(site: Site, signal: AbortSignal): Promise<Finding[]> {
  const fix = '`orchestrate validate` shows the output. Mend the command, or the code.';
  try {
    const settings = settingsOf(accepted(site.project), undefined);
    const result = await checkWorkingTree(site, settings, [], { signal, log() {}, onScreenshot() {} });
    if (!result) return [untried('checks', 'They were interrupted.')];
    const { stop } = result;
    if (stop) throw new Refusal('message' in stop ? stop.message : `They were stopped: ${stop.reason}.`);
    const checks = ('work' in result && result.work?.checks) || [];
    const each = checks.map((check) => {
      const saw = `${check.name} (\`${check.run}\`): ${checkTitle(check)}`;
      if (isRed(check)) return failed('checks', saw, fix);
      return (check.outcome === 'passed' ? passed : untried)('checks', saw);
    });
    const isUnexplained = !passesAll(settings.checks, { checks }) && !checks.some(isRed);
    return isUnexplained ? [...each, failed('checks', 'No check ran and passed.', fix)] : each;
  } catch (error) {
    return [failed('checks', 'They could not be run.', messageOf(error))];
  }
}

async function tryGitHub(options: DoctorOptions, tell: Tell, leaving: AbortController, output: Output): Promise<void> {
  const { repo, yes, force } = options;
  if (!repo) throw new Refusal('`--live` writes to a repository, so name a scratch one with `--repo OWNER/NAME`.');
  await withGitHub(repo, async (client) => {
    const scratch = await inspectScratch(client);
    if (scratch.signsOfUse.length > 0 && !force) {
      throw new Refusal(
        `${repo} does not look like a scratch repository: it has ${scratch.signsOfUse.join(', ')}. Nothing was changed. ` +
          'Make one with `gh repo create NAME --private --add-readme`, or add `--force`.',
      );
    }
    output.say(whatItMakes(repo, scratch));
    if (!yes && process.stdin.isTTY && !(await agrees(output, 'Go ahead?'))) throw new Refusal('Nothing was changed.');
    const signal = catchSignals(leaving, () => output.warn('Stopping. Please wait for the clean-up.'));
    await tryLive(client, scratch, { signal, tell });
  });
}
