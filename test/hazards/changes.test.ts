import { expect, test } from 'vitest';
import { bash, hold, report, story } from '../kit/story.ts';

const runs = (script) => [bash(script), report({ summary: 'Made the change.' })];
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`;

const LINK = (content) => ({ mode: '120000', content });

test('odd changes arrive as the tree that git makes of them, also when the branch moves meanwhile', async () => {
  const repo = await story({
    files: {
      '.gitattributes': '* text=auto eol=crlf\n*.u16 working-tree-encoding=UTF-16\n*.psd filter=lfs -text\n',
      'Readme.MD': 'only the case changes\n',
      'Docs/Guide.txt': 'only the folder changes\n',
      'one.txt': 'one\n',
      'two.txt': 'two\n',
      'was-executable': { mode: '100755', content: 'true\n' },
      'was-link': LINK('one.txt'),
      'was-file': 'a file\n',
      'linked-folder': LINK('notes'),
      'caf\u00e9': 'composed\n',
      'art/logo.psd': POINTER,
    },
  });
  const { github, maintainer } = repo;
  const held = hold(
    runs(String.raw`set -e
      mv Readme.MD README.md; mv Docs docs; mv one.txt x; mv two.txt one.txt; mv x two.txt; mv art/logo.psd logo.psd
      chmod -x was-executable; rm was-link was-file linked-folder; echo text > was-link; ln -s ../outside was-file
      mkdir linked-folder; echo inside > linked-folder/file; ln -s $'caf\351' latin1-link
      mv $'caf\303\251' $'cafe\314\201'
      printf 'caf\351\r\n' > latin1.txt; printf '\377\376a\0' > wide.u16; printf '\355\240\200' > surrogate
      head -c 3000000 /dev/zero | tr '\0' '\377' > large.bin
      for name in '日本語 🎉' ' edges ' $'line\nbreak' $'tab\t"quote"' 'back\slash' '-rf' '#?%2F&' '$(x)*[a]' __proto__
        do printf %s "$name" > "./$name"; done
      git add -A; git write-tree`),
  );
  repo.works('T1', held.steps);

  await repo.label();
  await held.reached;
  await maintainer.push(repo.branch, { 'meanwhile.txt': 'pushed\n' });
  held.release();
  await github.idle();

  repo.expectReady();
  const [agentsTree] = repo.model.conversations[0].toolResults[0].match(/[0-9a-f]{40}/);
  const withoutThePush = await maintainer.push('compare', { 'meanwhile.txt': null }, 'Undo', { from: repo.branch });
  expect(github.git('rev-parse', `${withoutThePush}^{tree}`)).toBe(agentsTree);
  expect(github.file(repo.branch, 'logo.psd')).toBe(POINTER);
  expect(github.git('cat-file', '-s', `${repo.branch}:large.bin`)).toBe('3000000');
});

test('thousands of files are written, moved and deleted in a few requests, and too many binary ones go back', async () => {
  const old = Array.from({ length: 1200 }, (_, nth) => [`old/${nth % 40}/${nth}`, `old ${nth}\n`]);
  const repo = await story({ files: Object.fromEntries(old) });
  const { github } = repo;
  repo.works(
    'T1',
    runs(String.raw`mv old moved; rm -r moved/1?; mkdir -p new/{0..49} icons
      for n in {0..1999}; do echo "new $n" > new/$((n % 50))/$n; done
      for n in {1..600}; do printf '\0%s' $n > icons/$n; done`),
    runs('rm icons/{251..600}'),
  );

  await repo.start();

  expect(repo.prompts('T1')[1]).toContain('600 binary files, and the limit is 250.');
  repo.expectReady();
  const count = (folder) => github.git('ls-tree', '-r', repo.branch, folder).split('\n').filter(Boolean).length;
  expect(['old', 'moved', 'new', 'icons'].map(count)).toEqual([0, 900, 2000, 250]);
  expect(github.requests.filter(({ operationId }) => operationId === 'git/create-tree').length).toBeLessThan(12);
});

test('a change that LFS could not carry stops with the reason, and the rest is saved', async () => {
  const repo = await story({ files: { '.gitattributes': '*.psd filter=lfs -text\n', 'logo.psd': POINTER } });
  repo.works('T1', runs('echo art > new.psd; cp logo.psd logo.png; echo done > notes/T1.txt'));

  await repo.start();

  const said = [repo.issue, repo.pull('T1')?.number].flatMap((thread) => (thread ? repo.replies(thread) : []));
  expect(said).toEqual([expect.stringMatching(/logo\.png, new\.psd, whose content belongs in Git LFS/)]);
  expect(repo.github.git('diff', '--name-only', 'main', `${repo.branch}-T1`)).toBe('notes/T1.txt');
});
