import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { approve, bash, config, hold, note, reject, report, story, task } from '../kit/story.ts';

/** The code-reviewer finds the issue's own criteria met, once. */
const meetsCriteria = ({ model }) => model.script({ role: 'code-reviewer', task: 'criteria' }, approve());

test('feature: two judges side by side, rework for what blocks, notes at their lines, and a report', async () => {
  const repo = await story({ files: config("format: sed -i 's/  */ /g' notes/*.txt") });
  repo.plans(task('T1'));
  repo.works('T1', note('T1', 'a   rough note'), note('T1', 'a   better note'));
  // Each judge answers only once the other has been asked.
  const code = hold(reject('It is too rough.', { path: 'notes/T1.txt', line: 1 }));
  const security = hold([bash('echo spoilt > notes/T1.txt'), ...approve()]);
  code.reached.then(security.release);
  security.reached.then(code.release);
  repo.plays(
    'code-reviewer',
    code.steps,
    approve({ blocking: false, text: 'Could be shorter, @colleague.', path: 'notes/T1.txt', line: 1 }),
  );
  repo.plays(
    'security-reviewer',
    security.steps,
    approve({ blocking: false, text: 'An old note is vague.', path: 'notes/first.txt', line: 1 }),
  );

  meetsCriteria(repo);

  await repo.start('feature');

  repo.expectReady();
  expect(repo.roles().filter((role) => !role.endsWith('reviewer'))).toEqual(['planner', 'tdd-guide', 'debugger']);
  expect(repo.prompt('debugger')).toContain('[blocking] notes/T1.txt:1: It is too rough.');
  expect(repo.prompts('T1').at(-1)).toContain('HANDOFF: debugger -> ');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('a better note\n');
  const edited = repo.github.timeline.filter(({ kind }) => kind === 'comment-edited').map(({ text }) => text);
  expect(edited.join()).toContain('Dispatched: pipeline. Next gate: the checks.');
  expect(repo.status()).toContain('**Pattern:** pipeline, because the tasks are one chain.');

  const { reviews, body } = repo.finalPull();
  expect(reviews).toHaveLength(1);
  expect(reviews[0].comments).toMatchObject([
    { path: 'notes/T1.txt', line: 1, body: '**Note** (code-reviewer) Could be shorter, @\u200Bcolleague.' },
  ]);
  expect(reviews[0].body).toContain('`notes/first.txt:1`: An old note is vague.');
  for (const part of [
    '**SHIP.** Ready for your review',
    '**Flow:** feature (planner → tdd-guide → code-reviewer ‖ security-reviewer)',
    '**Agents:** default (anthropic) as planner, tdd-guide',
    '**Tests:** notes passed at ',
    '**Security:** reviewed. Open: 1 note.',
    '**Duration:** ',
    `**Spend:** $${repo.model.costUsd().toFixed(2)}`,
    '`notes/T1.txt` +1 −0',
    '<summary>Control plane</summary>',
    'Files Modified: notes/T1.txt',
  ]) {
    expect(body).toContain(part);
  }
});

test('security: it changes no code and ends in a comment', async () => {
  const repo = await story();
  repo.plays('security-reviewer', reject('The note is world-readable.', { path: 'notes/first.txt', line: 1 }));
  repo.approves('code-reviewer', 'architect');

  await repo.start('security');

  expect(repo.reply()).toMatch(
    /^@maintainer [\s\S]*\*\*BLOCKED\.\*\*[\s\S]*`notes\/first.txt:1`: The note is world-readable\./,
  );
  expect(repo.github.branches()).toEqual(['main', 'orchestrate-state']);
  expect(repo.github.issue(repo.issue)).toMatchObject({ state: 'open', labels: [] });
});

test('on a public repository, security findings about existing code are published nowhere', async () => {
  const repo = await story({ isPrivate: false });
  await repo.start('security');
  expect(repo.reply()).toContain('`orchestrate run --flow security');
  expect(repo.model.requests).toEqual([]);

  const findings = [{ blocking: false, text: 'An open BACKDOOR.', path: 'check.sh', line: 2 }];
  repo.works('T1', note('T1'));
  repo.plays('security-reviewer', [
    bash('grep BACKDOOR check.sh'),
    report({ summary: 'A BACKDOOR.', verdict: 'approve', findings }),
  ]);
  repo.model.script({ role: 'security-reviewer', task: 'criteria' }, approve());
  const artifacts = [];
  repo.github.tamperArtifact = (_run, zip) => {
    artifacts.push(strFromU8(unzipSync(zip)['result.json']));
    return zip;
  };
  await repo.type('/orchestrate custom "worker,security-reviewer"');

  repo.expectReady();
  expect(repo.finalPull().body).toContain('1 finding about existing code was withheld');
  expect(artifacts).toHaveLength(2);
  const published = [
    artifacts,
    repo.jobs().map(({ log }) => log),
    repo.github.timeline,
    repo.github.pulls(),
    repo.github.git('log', '-p', 'orchestrate-state'),
  ];
  expect(JSON.stringify(published)).not.toContain('BACKDOOR');
});

test("a repository's own roles and Claude Code agents can be named, and an unknown role is refused before any spend", async () => {
  const repo = await story({
    files: {
      '.github/orchestrate/roles/worker.md': '---\nmodel: haiku\n---\nYou write our notes our way.',
      '.claude/agents/critic.md': '---\ndescription: Use: often\ntools: Read, Grep\n---\nYou are the house critic.',
    },
  });
  await repo.type('/orchestrate custom "worker,critik"');
  expect(repo.reply()).toMatch(
    /^`critik` is not a role\. Did you mean `critic`\? The roles are planner, architect, .*, critic\.$/,
  );
  expect(repo.model.requests).toEqual([]);

  repo.works('T1', note('T1'));
  repo.approves('critic');
  await repo.type('/orchestrate custom "worker,critic"');

  repo.expectReady();
  const [worker, critic] = repo.model.conversations;
  expect(worker.system).toContain('You write our notes our way.');
  expect(worker.system).toContain('Please write some notes.');
  expect(worker.requests[0].body.model).toBe('claude-haiku-5-5');
  expect(critic.system).toContain('You are the house critic.');
});
