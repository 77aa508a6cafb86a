import { BOARD_URL, config, edits, fails, note, story, task } from '../sim/story.ts';

/** The keys of a result under which a model, or the repository's code, chooses the words. */
const FREE_TEXT = new Set([
  ...['summary', 'contract', 'title', 'description', 'acceptance', 'understood', 'sensitive', 'refinement', 'lesson'],
  ...['headline', 'detail', 'reason', 'text', 'context', 'nextAction', 'output', 'path', 'workflowPatch'],
  ...['evidence', 'falseNormalChecks', 'openQuestions', 'openRisks', 'filesModified', 'failures', 'message'],
]);

function rewritten(value, next, key = '') {
  if (key === 'changes' || key === 'stop') return value;
  if (typeof value === 'string') return FREE_TEXT.has(key) ? next() : value;
  if (Array.isArray(value)) return value.map((item) => rewritten(item, next, key));
  if (!value || typeof value !== 'object') return value;
  const blanks = {
    ...('openRisks' in value && { evidence: [''], falseNormalChecks: [''], openQuestions: [''], openRisks: [''] }),
    ...('outcome' in value && { failures: [''] }),
    ...('sensitive' in value && { sensitive: '' }),
  };
  return Object.fromEntries(
    Object.entries({ ...value, ...blanks }).map(([name, part]) => [name, rewritten(part, next, name)]),
  );
}

/**
 * A run that meets most views, in which `next()` gives every text that an outsider or a model writes, at most 120
 * characters of it. Returns the story, and each stored state of the run.
 */
export async function hostileRun(next) {
  let ci = 'failed';
  const ownChecks = () => [{ name: 'e2e', state: ci, url: next(), detail: next() }];
  const files = config(`project: ${BOARD_URL}\nrequire: [e2e]`);
  const repo = story({ author: 'outsider', body: next(), files, settings: { ownChecks } });
  const { issue, maintainer } = repo;
  const states = [];
  repo.watchers.push(({ kind, by }) => {
    if (kind === 'state') states.push(repo.run());
    const worker = kind === 'process' && repo.actions.workers.find(({ id }) => id === by);
    if (worker?.artifact) worker.artifact = JSON.stringify(rewritten(JSON.parse(worker.artifact), next));
  });
  const findings = [{ text: '', path: '', line: 1, inDiff: true }, { text: '' }];
  repo.plans(task('T1'), task('T2'), task('T3'), task('T4'));
  repo.works('T1', fails(), { ...note('T1'), lesson: '', followUps: [{ title: 'x', description: 'x' }] });
  repo.judges('T1', { verdict: 'changes', findings: [{ blocking: true, text: '' }] }, { findings });
  repo.works('T2', fails(), fails(), fails());
  repo.works('T3', { files: {}, conclusion: { kind: 'question', text: '' } });
  repo.works('T4', edits({ 'check.sh': 'true\n', '.github/workflows/ci.yml': 'on: push\n' }));
  repo.plays('review', { findings });
  repo.as('outsider').editIssue(issue, { title: next() });
  repo.as('outsider').comment(issue, next());

  await repo.start('feature');
  const card = maintainer.addCard({ title: next(), status: 'Todo' });
  for (const command of ['status --verbose', 'skip T2', 'skip T3', 'approve T4', 'lessons', 'report'])
    await repo.type(`/orchestrate ${command}`);
  maintainer.removeCard(card);
  await repo.sweep();
  ci = 'passed';
  await repo.type('/orchestrate status');
  for (const thread of repo.github.threads.keys()) repo.replies(thread);
  return { repo, states };
}
