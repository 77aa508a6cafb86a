import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, failures, outcomes, paths, project } from './kit.ts';

test('every kind of change arrives exactly', async () => {
  const repo = project({ tool: 'x', gone: 'y', 'was-folder/a': 'a', 'was-file': 'f', same: 'aaaa' });
  const result = await repo.task({}, [
    String.raw`
      printf '\0\1' > binary; printf 'caf\351' > latin1; printf '\357\273\277a\r\n' > bom; echo -n bbbb > same
      ln -s nowhere link; chmod +x tool; rm -r gone was-folder was-file
      echo 1 > was-folder; mkdir was-file; echo 2 > was-file/b
      echo 3 > ':(top)*'; echo 4 > $'-é "x"\n\ty'`,
  ]);
  expect(result.work.changes).toMatchObject([
    { path: '-é "x"\n\ty', text: '4\n' },
    { path: ':(top)*', text: '3\n' },
    { path: 'binary', kind: 'binary', base64: 'AAE=' },
    { path: 'bom', text: '\ufeffa\r\n' },
    { path: 'gone', kind: 'deleted' },
    { path: 'latin1', kind: 'binary', base64: 'Y2Fm6Q==' },
    { path: 'link', mode: '120000', text: 'nowhere' },
    { path: 'same', text: 'bbbb' },
    { path: 'tool', kind: 'known', mode: '100755' },
    { path: 'was-file', kind: 'deleted' },
    { path: 'was-file/b', text: '2\n' },
    { path: 'was-folder', text: '1\n' },
    { path: 'was-folder/a', kind: 'deleted' },
  ]);
});

test('attributes, submodules, odd names and tracked files that are ignored make no phantom change', async () => {
  const repo = project(
    { 'dos.txt': 'a\r\n', 'run.bat': 'a\n', 'id.c': '$Id$', '.gitignore': 'dist', 'dist/kept': 'k' },
    String.raw`printf '* text=auto\n*.bat eol=crlf\n*.c ident' > .gitattributes; touch $'caf\351'
      git add .gitattributes caf*; git update-index --add --cacheinfo 160000,${'1'.repeat(40)},vendor/lib`,
  );
  const checks = [check('clean', 'git diff --exit-code HEAD && test -z "$(git status --porcelain)" && git log')];
  const result = await repo.task({ checks }, [
    'touch dos.txt run.bat id.c dist/new vendor/lib/file; echo more >> dist/kept; git status --porcelain',
  ]);
  expect(result.attempts).toMatchObject([{ summary: 'M dist/kept', failure: null }]);
  expect(paths(result.work.changes)).toEqual(['dist/kept']);
  expect(outcomes(result.work)).toEqual(['clean passed']);
});

test('node_modules and what setup alone did stay out', async () => {
  const repo = project({ lock: 'old', stamp: 'old', cleaned: '' });
  const setup = 'mkdir node_modules; touch node_modules/a generated; echo setup | tee lock stamp; rm cleaned';
  const result = await repo.task({ setup }, [
    'mkdir -p app/node_modules; touch {.,app}/node_modules/b; echo x >> lock',
  ]);
  expect(result.work.changes).toMatchObject([{ path: 'lock', text: 'setup\nx\n' }]);
});

test('a name that is not UTF-8 goes back to the agent', async () => {
  const result = await project({}).task({}, [String.raw`touch $'caf\351' a`]);
  expect(failures(result)).toEqual(['agent']);
  expect(paths(result.work.changes)).toEqual(['a']);
});

test("nothing that the agent plants in git's files runs, and no link is followed", async () => {
  const repo = project({ 'src/private': 'tracked' });
  const outside = join(repo.root, 'outside');
  mkdirSync(outside);
  writeFileSync(join(outside, 'private'), 'private');
  const ran = join(outside, 'ran');
  const result = await repo.task({}, [
    `git init -q nested; echo n > nested/file; git -C nested add .
     git -C nested -c user.name=a -c user.email=a@example.com commit -qm a
     for dir in . nested; do
       git -C $dir config core.fsmonitor 'touch ${ran}'; git -C $dir config filter.own.clean 'touch ${ran}'
     done
     echo '* filter=own' > .gitattributes
     rm -r src; ln -s ${outside} src; mkfifo pipe nested/.gitignore nested/.gitattributes`,
  ]);
  expect(result.work.changes).toMatchObject([
    { path: '.gitattributes' },
    { path: 'nested/file', mode: '100644', text: 'n\n' },
    { path: 'src', mode: '120000', text: outside },
    { path: 'src/private', kind: 'deleted' },
  ]);
  expect(existsSync(ran)).toBe(false);
});
