import { expect, test } from 'vitest';
import { bash, CONFIG, edits, hold, note, report, story, task } from '../kit/story.ts';

const checks = (yaml) => ({ [CONFIG]: `flows:\n  plain: [planner, worker]\n  solo: [worker]\n${yaml}\n` });
const runs = (script) => [bash(script), report({ summary: 'Made the change.' })];
const gitmodules = (urls) =>
  Object.entries(urls)
    .map(([path, url]) => `[submodule "${path}"]\n\tpath = ${path}\n\turl = ${url}\n`)
    .join('');

test('a default branch with an odd name and a long history moves, and is then force-pushed, under a run', async () => {
  const base = 'é/$(x)`y`#1%2F&"a\'|<b>+@';
  const repo = await story({ defaultBranch: base });
  const { github, maintainer } = repo;
  const pushMany = async (count, name) => {
    for (let nth = 0; nth < count; nth++) await maintainer.push(base, { [name]: `${nth}\n` });
  };
  await pushMany(150, 'before');
  const start = github.git('rev-parse', 'HEAD');
  const held = hold(note('T1'));
  repo.works('T1', held.steps);

  await repo.label();
  await held.reached;
  // Further than the first two depths of a shallow fetch reach.
  await pushMany(140, 'meanwhile');
  held.release();
  await github.idle();

  repo.expectReady();
  expect(repo.finalPull().base).toBe(base);
  expect(repo.finalPull().body).toContain(`merged in at ${github.git('rev-parse', 'HEAD').slice(0, 7)}: passed`);

  // Each side passes alone, and the two together say one line twice.
  await maintainer.push(base, { 'notes/other.txt': 'note T1\n' }, 'Rewrite history', { from: start });
  repo.model.script({ role: ['worker', 'debugger'] }, edits({ 'notes/T1.txt': 'another line\n' }));
  await repo.sweep();

  repo.expectReady();
  expect(github.git('diff', '--name-only', 'HEAD', repo.branch)).toBe('notes/T1.txt');
  expect(github.file(repo.branch, 'notes/T1.txt')).toBe('another line\n');
});

test('a base that is force-pushed to drop a commit does not get it back, and a rebase lets the run go on', async () => {
  const repo = await story();
  const { github, maintainer } = repo;
  const root = github.git('rev-parse', 'main');
  await maintainer.push('main', { 'leaked.txt': 'to be purged\n' });
  const held = hold(note('T1'));
  repo.works('T1', held.steps);

  await repo.label();
  await held.reached;
  await maintainer.push('main', { 'clean.txt': 'clean\n' }, 'Purge', { from: root });
  held.release();
  await github.idle();

  expect(repo.reply()).toContain('Merging would bring back what was dropped from leaked.txt.');
  expect(repo.gate().state).toBe('pending');

  await maintainer.push(repo.branch, { 'notes/T1.txt': 'note T1\n' }, 'Rebase', { from: 'main' });
  await github.idle();
  expect(repo.reply()).toContain('was rewritten, and no longer holds');
  await repo.type('/orchestrate retry');

  repo.expectReady();
  expect(github.git('diff', '--name-only', 'main', repo.branch)).toBe('notes/T1.txt');
});

test('checks get the submodules that can be read, nested ones too, and every pointer is kept', async () => {
  const setup = 'setup: git submodule update --init vendor/lib';
  const repo = await story({ files: checks(`${setup}\nchecks:\n  notes: sh check.sh && sh vendor/lib/run.sh`) });
  const { github, maintainer } = repo;
  const inner = github.addNeighbour('other/inner', { 'word.txt': 'from the inner one\n' });
  const lib = github.addNeighbour('other/lib', {
    'run.sh': 'grep inner vendor/lib/deep/word.txt\n',
    '.gitmodules': gitmodules({ deep: '../inner.git' }),
    deep: { commit: inner },
  });
  const hidden = github.addNeighbour('owner/hidden', { secret: 'private\n' }, { isPrivate: true });
  const urls = { 'vendor/lib': 'git@github.localhost:other/lib.git', hidden: '../hidden', far: 'file:///far.git' };
  const links = { 'vendor/lib': { commit: lib }, hidden: { commit: hidden }, far: { commit: '1'.repeat(40) } };
  await maintainer.push('main', { '.gitmodules': gitmodules(urls), ...links });
  repo.works(
    'T1',
    runs('echo BUG > notes/T1.txt; echo true > vendor/lib/run.sh; rmdir far'),
    runs('echo fine > notes/T1.txt'),
  );

  await repo.start();

  repo.expectReady();
  expect(github.git('diff', '--name-only', 'main', repo.branch)).toBe('notes/T1.txt');
  const retry = repo.prompts('T1')[1];
  expect(retry).toContain('vendor/lib is a submodule: no change inside it is kept.');
  expect(retry).toContain("The submodule far is empty here: only those on the repository's own server are fetched.");
});

test('a submodule is moved or removed with git, and outlives any other way of clearing its folder', async () => {
  const repo = await story();
  const { github } = repo;
  const commit = github.addNeighbour('other/lib', { 'word.txt': 'inside\n' });
  const paths = ['moved', 'removed', 'wiped', 'vendor/buried'];
  await repo.maintainer.push('main', {
    '.gitmodules': gitmodules(Object.fromEntries(paths.map((path) => [path, '../../other/lib']))),
    ...Object.fromEntries(paths.map((path) => [path, { commit }])),
  });
  repo.works('T1', runs('git mv moved there && git rm -q removed && rm -rf wiped vendor && echo file > vendor'));

  await repo.start();

  repo.expectReady();
  const links = github.git('ls-tree', '-r', repo.branch, 'there', 'vendor', ...paths).split('\n');
  expect(links).toEqual(['there', 'vendor/buried', 'wiped'].map((path) => `160000 commit ${commit}\t${path}`));
});

test('a check that needs a private submodule or the content of LFS stops the run with the reason, and no spend', async () => {
  const files = {
    ...checks('checks:\n  notes: cat hidden/secret'),
    '.gitattributes': '*.psd filter=lfs -text\n',
    'logo.psd': 'version https://git-lfs.github.com/spec/v1\n',
  };
  const repo = await story({ files });
  const commit = repo.github.addNeighbour('owner/hidden', { secret: 'private\n' }, { isPrivate: true });
  await repo.maintainer.push('main', { '.gitmodules': gitmodules({ hidden: '../hidden.git' }), hidden: { commit } });

  await repo.start();

  const said = repo.reply();
  expect(said).toContain("The submodule hidden is empty here: it could not be fetched, and a job's own token reads no");
  expect(said).toContain('Files in Git LFS are only pointers here: logo.psd.');
  expect(repo.model.requests).toEqual([]);
});

test('in a monorepo, a change runs the checks of its package and of those that use it, and no others', async () => {
  const check = (name, paths) => `  ${name}: { run: cd packages/${name} && sh test.sh, paths: [${paths}] }\n`;
  const all = check('api', 'packages/api') + check('web', 'packages/web, packages/api') + check('cli', 'packages/cli');
  const files = {
    ...checks(`checks:\n${all}`),
    'packages/api/test.sh': 'mkdir -p build; touch build/out; ! grep BUG main.txt\n',
    'packages/api/.gitignore': 'build/\n',
    'packages/api/main.txt': 'api\n',
    'packages/web/test.sh': 'grep api shared/main.txt\n',
    'packages/web/shared': { mode: '120000', content: '../api' },
    'packages/cli/test.sh': 'echo fine\n',
  };
  const repo = await story({ files });
  const { github } = repo;
  repo.works(
    'T1',
    runs('cd packages/api; echo renamed > main.txt; sh test.sh'),
    runs('echo api renamed > packages/api/main.txt'),
  );

  await repo.start();

  repo.expectReady();
  expect(github.git('diff', '--name-only', 'main', repo.branch)).toBe('packages/api/main.txt');
  const conclusions = github.checkRuns(repo.branch).map(({ name, conclusion }) => `${name} ${conclusion}`);
  expect(conclusions.sort()).toEqual(['orchestrate/api success', 'orchestrate/web success']);
});

test('a run goes through where all branches need signed commits and none may be deleted or rewritten', async () => {
  const rulesets = [
    { include: ['**'], rules: ['required_signatures', 'deletion', 'non_fast_forward'] },
    { include: ['main'], rules: ['pull_request'] },
  ];
  const repo = await story();
  const { github } = repo;
  github.settings.rulesets = rulesets;
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  for (const id of ['T1', 'T2']) repo.works(id, note(id));

  await repo.start();
  repo.expectReady();
  await repo.maintainer.mergePull(repo.finalPull().number, 'squash');
  await github.idle();

  expect(github.issue(repo.issue)).toMatchObject({ state: 'closed', labels: [] });
  expect(github.git('ls-tree', '--name-only', 'orchestrate-state')).toBe('README.md\narchive');
  expect(github.branches()).toContain(repo.branch);
});

test('each rule that bars a write is named, and once it is lifted the run goes on with the work that it paid for', async () => {
  const repo = await story();
  const { settings } = repo.github;
  repo.expectFailedJobs();
  repo.works('T1', note('T1'));
  const expectAdvice = (cause) => {
    const said = repo.reply();
    expect(said).toContain(cause);
    expect(said).toContain('Exempt `orchestrate-state` and `orchestrate/*`');
  };

  settings.rulesets = [{ include: ['**'], rules: ['creation'] }];
  await repo.start();
  expectAdvice('The branch `orchestrate-state` could not be made');

  settings.rulesets = [{ include: ['**'], rules: ['pull_request'] }];
  await repo.sweep();
  expectAdvice('Changes must be made through a pull request.');
  expect(repo.model.requests).toEqual([]);

  settings.rulesets = [{ include: ['orchestrate/*-*'], rules: ['creation'] }];
  await repo.sweep();
  expectAdvice('a branch rule restricts creation');

  settings.rulesets = [{ include: [repo.branch], rules: ['pull_request'] }];
  await repo.type('/orchestrate retry');
  expectAdvice('Changes must be made through a pull request.');

  settings.rulesets = [];
  await repo.type('/orchestrate retry');
  repo.expectReady();
  expect(repo.roles()).toEqual(['worker']);
});

test('where GitHub does not sign the commits, a rule that requires it is named', async () => {
  const repo = await story({ settings: { signsApiCommits: false } });
  repo.github.settings.rulesets = [{ include: ['orchestrate/*'], rules: ['required_signatures'] }];
  repo.expectFailedJobs();
  repo.works('T1', note('T1'));

  await repo.start();

  expect(repo.reply()).toContain('signed commits');
});

// An empty repository has no workflow, so only the App can meet one.
test.for([
  [{ mode: 'app', isEmpty: true }, 'This repository has no commits yet'],
  [{ defaultBranch: 'orchestrate-state' }, 'Make another branch the default.'],
  [{ defaultBranch: 'orchestrate' }, 'Rename any branch called `orchestrate`'],
])('a repository that cannot be worked on is told why: %o', async ([options, why]) => {
  const repo = await story(options);
  repo.expectFailedJobs();

  await repo.start();
  await repo.sweep();

  expect(repo.reply()).toContain(why);
  expect(repo.model.requests).toEqual([]);
  expect(repo.github.refHistory(options.defaultBranch ?? 'main')).toHaveLength(options.isEmpty ? 0 : 1);
});
