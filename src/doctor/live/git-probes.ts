import { TREE_BATCH } from '../../github/commits.ts';
import { filesAt } from '../../github/files.ts';
import { type Finding, failed, passed } from '../finding.ts';
import { commitMessage, TITLE_PREFIX } from './scratch.ts';
import { lagFinding, makeBranch, NOT_COPING, type Probe, putFile, refusalOf, type Trial, until } from './trial.ts';

const FILE = 'orchestrate-doctor.txt';

export const GIT_PROBES: Probe[] = [
  ['saving state', savingState],
  ['landing', landing],
  ['large commits', largeTree],
];

async function savingState(trial: Trial): Promise<Finding[]> {
  const { client } = trial;
  const branch = await makeBranch(trial, 'state');
  const first = await putFile(trial, branch, FILE, 'first');
  const seen = await until(trial, async () => (await filesAt(client, `refs/heads/${branch}`).read([FILE])).length > 0);

  const written: string[] = [];
  const race = (text: string) =>
    refusalOf(
      [409, 422],
      putFile(trial, branch, FILE, text, first.blob).then(({ blob }) => written.push(blob)),
    );
  // Both must have ended before a failure of one starts the clean-up.
  const racers = [race('one'), race('other')];
  await Promise.allSettled(racers);
  await Promise.all(racers);
  const findings = [lagFinding('A saved file', seen, trial.patience)];
  if (written.length > 1)
    return [...findings, failed('saving state', 'Two racing writes over one version were both accepted.', NOT_COPING)];

  const sha = written[0] ?? first.blob;
  await client.rest.repos.deleteFile({ ...client.repo, branch, path: FILE, sha, message: commitMessage('Delete') });
  const refusal = await refusalOf([404, 409, 422], putFile(trial, branch, FILE, 'stale', sha));
  const stale = refusal === null ? 'makes the file anew, which Orchestrate undoes' : 'is refused';
  return [
    ...findings,
    passed('saving state', `Of two racing writes over one version, ${written.length} won. The loser reads again.`),
    passed('deleted state', `A write over the version of a deleted file ${stale}. It copes either way.`),
  ];
}

async function landing(trial: Trial): Promise<Finding[]> {
  const { rest, repo } = trial.client;
  const [base, head] = [await makeBranch(trial, 'run'), await makeBranch(trial, 'task')];
  const { commit } = await putFile(trial, head, FILE, 'task');
  const { data: pull } = await rest.pulls.create({ ...repo, base, head, title: `${TITLE_PREFIX}A task` });
  const move = (sha: string) => rest.git.updateRef({ ...repo, ref: `heads/${base}`, sha, force: false });
  await move(commit);
  const merged = await until(
    trial,
    async () => (await rest.pulls.get({ ...repo, pull_number: pull.number })).data.merged,
  );
  const refusal = await refusalOf([409, 422], move(trial.base.commit));
  const fate = merged
    ? 'marked its pull request merged'
    : 'did not mark its pull request merged, so Orchestrate closes it';
  return [
    passed('landing', `A fast-forward of a branch other than the default ${fate}. It copes either way.`),
    /fast.forward/i.test(refusal ?? '')
      ? passed('lost race', `A move that is no fast-forward is refused in the words that Orchestrate expects.`)
      : failed(
          'lost race',
          `A move that is no fast-forward was ${refusal ? `refused with "${refusal}"` : 'accepted'}.`,
          NOT_COPING,
        ),
  ];
}

/** No ref points to the tree, so GitHub drops it in time. */
async function largeTree({ client, base }: Trial): Promise<Finding> {
  const { entries, characters } = TREE_BATCH;
  const tree = Array.from({ length: entries }, (_, index) => ({
    path: `orchestrate-doctor-${index}.txt`,
    mode: '100644' as const,
    type: 'blob' as const,
    content: `${index}`.padEnd(characters / entries, '.'),
  }));
  const request = client.rest.git.createTree({ ...client.repo, base_tree: base.tree, tree });
  const refusal = await refusalOf([413, 422, 502, 504], request);
  const size = `${entries} files and ${characters / 1e6} MB in one request, where Orchestrate splits a commit,`;
  return refusal === null
    ? passed('large commits', `${size} were accepted.`)
    : failed('large commits', `${size} were refused: ${refusal}`, NOT_COPING);
}
