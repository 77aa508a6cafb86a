import { expect, test } from 'vitest';
import {
  APPROVES,
  BRANCH,
  check,
  failures,
  judged,
  OUT_OF_MONEY,
  outcomes,
  PLANNED,
  paths,
  project,
  verdicts,
} from './kit.ts';

const ONE = [['worker'], ['code-reviewer']];
const BOTH = [['worker'], ['code-reviewer', 'security-reviewer']];
const FAULT = { blocking: true, text: 'It shouts.', path: './greeting', line: 1 };
const BLOCKS = judged('changes', FAULT);
const SILENT = { ending: { kind: 'failed', reason: 'It gave no verdict.' } };

test('judges sit side by side, and only a blocking finding sends the work to the fixer and back', async () => {
  const both = Promise.withResolvers();
  const note = { blocking: false, text: 'Old and long.', path: 'old', line: 1 };
  const result = await project({ old: 'a\n' }).task({ steps: BOTH }, [
    'echo HELLO > greeting; echo Greets.',
    { ...judged('approve', FAULT), script: 'if touch greeting; then exit 1; fi', meanwhile: () => both.promise },
    { ...judged('changes', FAULT, note), meanwhile: both.resolve },
    'echo hello > greeting; echo Lowered it.',
    APPROVES,
    judged('changes', note),
  ]);

  expect(result).toMatchObject({ passed: true, attempts: [{ summary: 'Greets.', failure: null }], sensitive: null });
  expect(verdicts(result)).toEqual(['changes changes', 'approve approve']);
  expect(result.reviews[0].findings).toMatchObject([
    { path: 'greeting', inDiff: true, by: ['code-reviewer', 'security-reviewer'] },
    { path: 'old', inDiff: false },
  ]);
  expect(result.runsOf('test')).toBe(2);
  expect(result.assignments.every(({ attempt }) => attempt === 1)).toBe(true);
  const prompts = result.assignments.map(({ prompt }) => prompt);
  expect(prompts[1]).toMatch(/HANDOFF: worker -> code-reviewer, security-reviewer.*test \(true\): passed.*\+HELLO/s);
  expect(prompts[3]).toMatch(/HANDOFF: code-reviewer -> debugger.*greeting:1: It shouts/s);
  expect(prompts[4]).toMatch(/Lowered it.*It shouts.*\+hello/s);
  expect(result.handoffs[3]).toMatchObject({ from: 'debugger', agent: 'default', filesModified: ['greeting'] });
  expect(result.handoffs.at(-1).to).toBe('harness');
});

test('rounds and attempts are counted apart, and a retry begins with the fixer', async () => {
  const repo = project({});
  const job = { steps: ONE, checks: [check('test', 'test ! -e broken')], attemptsLeft: 2, roundsLeft: 2 };
  const first = await repo.task(job, ['touch a', BLOCKS, 'touch broken', 'rm broken', BLOCKS]);
  expect(first.passed).toBe(false);
  expect(failures(first)).toEqual([null, 'checks', null]);
  expect(verdicts(first)).toEqual(['changes', 'changes']);

  const second = await repo.resume(first, {}, ['echo The finding is mistaken.', APPROVES]);
  expect(second).toMatchObject({ passed: true, roles: ['debugger', 'code-reviewer'], attempts: [] });
});

test('a judge with no verdict uses a round and is asked again alone, in a later job too', async () => {
  const repo = project({});
  const first = await repo.task({ steps: BOTH, roundsLeft: 2 }, ['touch a', APPROVES, SILENT, SILENT]);
  expect(first.passed).toBe(false);
  expect(verdicts(first)).toEqual(['approve none', 'approve none']);

  const second = await repo.resume(first, {}, [APPROVES]);
  expect(second).toMatchObject({ passed: true, roles: ['security-reviewer'] });
  expect(verdicts(second)).toEqual(['approve approve']);
});

test("a verdict outlasts another judge's stop, for as long as the work is the same", async () => {
  const repo = project({});
  const stopped = await repo.task({ steps: BOTH }, ['touch a', { ending: OUT_OF_MONEY }, BLOCKS]);
  expect(stopped).toMatchObject({ reviews: [], stop: OUT_OF_MONEY.stop });
  const resumed = await repo.resume(stopped, { roundsLeft: 1 }, [APPROVES]);
  expect(resumed).toMatchObject({ roles: ['code-reviewer'], reviews: [{ findings: [{ text: FAULT.text }] }] });
  expect(verdicts(resumed)).toEqual(['changes approve']);

  const pushed = await repo.resume(stopped, { pushed: { b: '' } }, [APPROVES, APPROVES]);
  expect(pushed).toMatchObject({ passed: true, roles: BOTH[1] });
});

test("an earlier group of judges sits again after the fixer's change", async () => {
  const steps = [...ONE, ['test-writer'], ['architect']];
  const turns = ['touch a', APPROVES, 'touch b', BLOCKS, 'touch c', APPROVES, APPROVES];
  const result = await project({}).task({ steps }, turns);
  expect(result.roles.slice(3)).toEqual(['architect', 'debugger', 'architect', 'code-reviewer']);
  expect(result.passed).toBe(true);
});

test("an approval outlasts a stop and a newer head, but not a person's push, guidance or a fix", async () => {
  const repo = project({});
  const stopped = await repo.task({ steps: ONE }, ['touch a', { ending: OUT_OF_MONEY }]);
  expect(stopped).toMatchObject({ passed: false, reviews: [] });
  const approved = await repo.resume(stopped, {}, [{ ...APPROVES, meanwhile: () => repo.commit(BRANCH, { b: '' }) }]);
  expect(approved).toMatchObject({ passed: true, attempts: [], work: { head: repo.git('rev-parse', BRANCH) } });
  expect(outcomes(approved.work)).toEqual(['test passed']);

  repo.commit(BRANCH, { c: '' });
  expect(await repo.resume(approved, {}, [])).toMatchObject({ passed: true, roles: [] });
  const guided = await repo.resume(approved, { guidance: ['Add d.'] }, ['touch d', APPROVES]);
  expect(guided).toMatchObject({ passed: true, roles: ['debugger', 'code-reviewer'], attempts: [{ failure: null }] });
  const earlier = [{ summary: '', failure: { kind: 'checks', headline: 'It fails beside T2.', detail: '' } }];
  const head = repo.git('rev-parse', BRANCH);
  const overtaken = { ...APPROVES, meanwhile: () => repo.commit(BRANCH, { g: '' }) };
  const sentBack = await repo.resume(approved, { earlier, landsInBatch: true }, ['touch e', overtaken]);
  expect(sentBack.work.head, 'in a batch, the newer head is left to the verify job').toBe(head);
  expect(sentBack.assignments[0]).toMatchObject({ attempt: 2, prompt: expect.stringContaining('beside T2') });
  expect(sentBack).toMatchObject({ passed: true, roles: ['debugger', 'code-reviewer'] });
  const pushed = await repo.resume(guided, { pushed: { f: '' } }, [APPROVES]);
  expect(pushed).toMatchObject({ passed: true, roles: ['code-reviewer'] });
});

test('a head that conflicts after the approval is left to a verify job', async () => {
  const repo = project({});
  const meanwhile = () => repo.commit(BRANCH, { a: 'theirs' });
  const result = await repo.task({ steps: ONE }, ['echo mine > a', { ...APPROVES, meanwhile }]);
  expect(result).toMatchObject({ passed: true, work: { head: repo.base } });
});

test('the test-runner must answer for each criterion, in a copy that is thrown away', async () => {
  const criteria = [
    { number: 1, met: true, evidence: 'Ran it.' },
    { number: 2, met: false, evidence: 'No wave.' },
  ];
  const steps = [['worker'], ['test-writer'], ['test-runner']];
  const task = { ...PLANNED, acceptance: ['It greets.', 'It waves.'] };
  const runner = { script: 'rm installed a', report: { ...APPROVES.report, criteria } };
  const job = { steps, task, setup: 'touch installed', roundsLeft: 1 };
  const result = await project({}).task(job, ['touch a', 'test -e a', runner]);
  expect(result.reviews[0].findings).toMatchObject([
    { blocking: true, text: expect.stringMatching(/It waves.*No wave/s) },
  ]);
  expect(result.handoffs[2].evidence[0]).toBe('Criterion 1 met: Ran it.');
  expect(result.assignments[2].report.problems({ criteria: criteria.slice(1) })).toEqual([
    expect.stringContaining('It greets.'),
  ]);
  expect(paths(result.work.changes)).toEqual(['a']);
  expect([result.runsOf('test'), result.runsOf('setup')]).toEqual([1, 3]);
});

test('judges before the writer only advise, and a writer after the last judges is judged too', async () => {
  const steps = [['architect'], ...ONE, ['test-writer']];
  const result = await project({}).task({ steps }, [BLOCKS, 'touch a', APPROVES, 'touch b', APPROVES]);
  expect(result.assignments[1].prompt).toMatch(/HANDOFF: architect -> worker.*It shouts/s);
  expect(result).toMatchObject({ passed: true, reviews: [{}, {}] });
});

test('closing roles see the whole change, and need no checks if they leave it alone', async () => {
  const repo = project({});
  repo.commit(BRANCH, { greeting: 'HELLO\n', 'auth.js': '', big: 'line\n'.repeat(20_000) });
  const readsTheRest = { script: 'grep -c +line "$(find /tmp -name change.diff)"' };
  const documents = { closing: true, steps: [['documenter']], codeJudges: ['architect'] };
  const documented = await repo.task(documents, [readsTheRest]);
  expect(documented).toMatchObject({ passed: true, work: null, sensitive: null, handoffs: [{ context: '20000' }] });
  expect(documented.assignments[0].prompt).toMatch(/\+HELLO.*Left out for their size: big/s);
  expect(documented.runsOf('test')).toBe(0);

  expect(await repo.task(documents, ['touch README.md'])).toMatchObject({ passed: true, reviews: [] });
  // The judge's objection stands until it has seen that the code is gone again.
  const strayed = await repo.task(documents, ['touch README.md a.js', BLOCKS, 'rm a.js', APPROVES]);
  expect(strayed).toMatchObject({ passed: true, roles: ['documenter', 'architect', 'debugger', 'architect'] });
  expect(strayed.assignments[1].prompt).toContain('itself changed a.js,');

  const job = { closing: true, steps: [['code-reviewer']] };
  const reviewed = await repo.task(job, [BLOCKS, 'echo hello > greeting', APPROVES]);
  expect(reviewed).toMatchObject({ passed: true, attempts: [], work: { changes: [{ path: 'greeting' }] } });
  expect(reviewed.reviews[0].findings[0].inDiff).toBe(false);
});

test('in public, a weakness in existing code is only counted, and approves nothing while it blocks', async () => {
  const repo = project({ old: 'a\n', 'door.js': 'one\nguard\ntwo\n' });
  const old = { blocking: true, text: 'HOLE', path: 'old', line: 1 };
  const opened = { blocking: true, text: 'The guard is gone.', path: 'door.js', line: 2 };
  const tells = (...findings) => ({ report: { summary: 'HOLE', openRisks: ['HOLE'], verdict: 'changes', findings } });
  const result = await repo.task({ steps: BOTH, isPublic: true }, [
    'sed -i /guard/d door.js',
    tells({ ...old, security: true, blocking: false }),
    tells(old, opened),
    'touch a',
    APPROVES,
    tells(old),
    tells({ ...old, blocking: false }),
  ]);
  expect(verdicts(result)).toEqual(['approve changes', 'approve none', 'approve approve']);
  expect(result.reviews).toMatchObject([
    { withheld: 2, findings: [{ inDiff: true }] },
    { withheld: 1 },
    { withheld: 1 },
  ]);
  expect(result.assignments[5].prompt).not.toContain('mark it as a note');
  expect(result.assignments[6].prompt).toContain('mark it as a note');
  expect(result.assignments[2].quiet).toBe(true);
  expect(JSON.stringify(result)).not.toContain('HOLE');
});

test('a review job hands on from step to step, asks again for a verdict, and keeps answers over a stop', async () => {
  const repo = project({ a: '' });
  const job = { steps: [['architect'], ['security-reviewer', 'code-reviewer']], checks: [], setup: 'false' };
  const stopped = await repo.review(job, [{ ...APPROVES, script: 'test -e a' }, BLOCKS, { ending: OUT_OF_MONEY }]);
  expect(stopped).toMatchObject({ review: null, stop: OUT_OF_MONEY.stop });

  const { answers } = stopped;
  const result = await repo.review({ ...job, answers }, [SILENT, SILENT]);
  expect(result.roles).toEqual(['code-reviewer', 'code-reviewer']);
  expect(verdicts({ reviews: [result.review] })).toEqual(['approve changes none']);
  expect(result.review.findings).toMatchObject([{ security: true, inDiff: false }]);
  expect(result.assignments[1].prompt).toMatch(/Say hello.*HANDOFF: architect -> security-reviewer, code-reviewer/s);

  const guided = await repo.review({ ...job, answers, guidance: ['Look at a.'] }, [{ ending: OUT_OF_MONEY }]);
  expect(guided).toMatchObject({ roles: ['architect'], answers: [] });
});

test('in public, a review job still asks for changes when its blocking finding is withheld', async () => {
  const { review } = await project({}).review({ steps: [['security-reviewer']], isPublic: true }, [BLOCKS]);
  expect(review).toEqual({ verdicts: [{ role: 'security-reviewer', verdict: 'changes' }], findings: [], withheld: 1 });
});
