import { messageOf } from '../../core/text/errors.ts';
import type { Client } from '../../github/client.ts';
import { type Finding, failed, passed, trying, untried } from '../finding.ts';
import { BOARD_PROBE } from './board-probe.ts';
import { cleanUp } from './clean-up.ts';
import { GIT_PROBES } from './git-probes.ts';
import { ISSUE_PROBES } from './issue-probes.ts';
import { JOB_PROBE } from './job-probe.ts';
import { NOT_PROBED } from './not-probed.ts';
import { type Scratch, TITLE_PREFIX } from './scratch.ts';
import type { Patience, Probe, Trial } from './trial.ts';

/** The board is last, since its writes are the ones that may have to wait for the next minute. */
const PROBES: Probe[] = [...GIT_PROBES, ...ISSUE_PROBES, JOB_PROBE, BOARD_PROBE];
const PATIENCE: Patience = { pollMs: 2000, lagMs: 30_000, runMs: 10 * 60_000 };

interface LiveOptions {
  /** Ends the trial after the probe in hand. No write is abandoned, so the clean-up sees them all. */
  signal: AbortSignal;
  tell(...findings: Finding[]): void;
  patience?: Patience;
  probes?: Probe[];
}

/** Tries what only GitHub can confirm, and cleans up however that ends. */
export async function tryLive(client: Client, scratch: Scratch, options: LiveOptions): Promise<void> {
  const { signal, tell, patience = PATIENCE, probes = PROBES } = options;
  const made: Trial['made'] = { projects: [], issues: [], runs: [] };
  const setting = { ...scratch, client, signal, patience, made };
  const interrupted = (subject: string): Finding => untried(subject, 'The trial was interrupted.');
  try {
    // What a trial that was killed has left would be in the way.
    await cleanUp(setting);
    const trial: Trial = { ...setting, ...(await begin(client, scratch)) };
    made.issues.push(trial.parent.number);
    for (const [subject, run] of probes) {
      const look = () => run(trial).catch((error) => (signal.aborted ? interrupted(subject) : Promise.reject(error)));
      tell(...(signal.aborted ? [interrupted(subject)] : await trying(subject, look)));
    }
    tell(...NOT_PROBED);
  } catch (error) {
    tell(
      failed(
        'trial',
        `It could not begin: ${messageOf(error)}`,
        'Use a token that may write issues and contents there.',
      ),
    );
  } finally {
    const left = await cleanUp(setting);
    tell(
      left.length === 0
        ? passed('clean-up', 'The workflow, the branches and any project are gone, and the issues are closed.')
        : failed('clean-up', `This may be left: ${left.join('; ')}.`, 'Remove it by hand, or run this again.'),
    );
  }
}

async function begin({ rest, repo }: Client, { defaultBranch }: Scratch): Promise<Pick<Trial, 'base' | 'parent'>> {
  const { sha } = (await rest.git.getRef({ ...repo, ref: `heads/${defaultBranch}` })).data.object;
  const { tree } = (await rest.git.getCommit({ ...repo, commit_sha: sha })).data;
  const body = 'Made by `orchestrate doctor --live`, which closes it when it is done.';
  const { data: issue } = await rest.issues.create({ ...repo, title: `${TITLE_PREFIX}A trial`, body });
  return { base: { commit: sha, tree: tree.sha }, parent: { number: issue.number, nodeId: issue.node_id } };
}
