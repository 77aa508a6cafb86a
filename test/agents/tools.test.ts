import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bash, call, insert, replace, together, view, write } from '../stand-ins/model/index.ts';
import { DONE, KEY, openDesk, REPORTED, WORKER } from './desk.ts';

const holding = (...words) => words.map((text) => expect.stringContaining(text));

test('calls in one reply run one at a time, and all before the report ends the work', async () => {
  const { play, read } = await openDesk({ files: { a: 'one two three' } });
  await play([together(replace('a', 'one', '1'), replace('a', 'two', '2'), DONE, replace('a', 'three', '3'))]);
  expect(read('a')).toBe('1 2 3');
});

test('an edit keeps the mode, the line endings and every other byte, and takes its text literally', async () => {
  const { play, read, dir } = await openDesk({ files: { run: Buffer.from('caf\xe9\r\none\r\ntwo\r\nend', 'latin1') } });
  chmodSync(join(dir, 'run'), 0o755);

  await play([replace('run', 'one\ntwo', "$&\n$1 $'"), insert('run', 0, 'top'), insert('run', 5, 'last\n'), DONE]);
  expect(read('run', 'latin1')).toBe("top\r\ncaf\xe9\r\n$&\r\n$1 $'\r\nend\r\nlast\r\n");

  await play([write('run', 'a\nb\n'), DONE]);
  expect(read('run')).toBe('a\r\nb\r\n');
  expect(statSync(join(dir, 'run')).mode & 0o777).toBe(0o755);
});

test('a path is only ever a path', async () => {
  const { play, read, dir, results } = await openDesk();
  const path = '-new/$(touch x) "naïve".txt';
  await play([write(path, '😀\n2\n3\n'), view(path, [2, -1]), view('.'), write('empty', ''), view('empty'), DONE]);
  expect(read(path)).toBe('😀\n2\n3\n');
  expect(readdirSync(dir).sort()).toEqual(['-new', 'empty']);
  expect(results()).toEqual(['Saved.', '     2\t2\n     3\t3\n', ...holding(path), 'Saved.', '(nothing there)']);
});

test('mistakes come back as results, and change nothing', async () => {
  const files = { a: 'aaa\n', image: Buffer.from([1, 0, 2]), huge: Buffer.alloc(9 * 1024 * 1024, 'x') };
  const { play, read, results } = await openDesk({ files });
  const mistakes = [
    [replace('a', 'aa', 'b'), 'more than once'],
    [replace('a', 'z', 'b'), 'not in the file'],
    [replace('missing', 'a', 'b'), 'no file at'],
    [replace('huge', 'x', 'y'), 'too large'],
    [insert('a', 2, 'b'), 'from 0 to 1'],
    [view('image'), 'binary'],
    [view('a\0b'), 'NUL'],
    [write('.', 'b'), 'no file at'],
    [call('str_replace_based_edit_tool', { command: 'create', path: 'a' }), 'file_text'],
    [call('bash', {}), 'Give a command'],
    [call('browse', {}), 'no tool named browse'],
    [bash('echo oops >&2; exit 3'), 'oops\n\n[Exit status 3]'],
  ];
  expect(await play([...mistakes.map(([step]) => step), DONE])).toEqual(REPORTED);
  expect(results()).toEqual(holding(...mistakes.map(([, words]) => words)));
  expect(read('a')).toBe('aaa\n');
});

test("the tools see neither the host's files, by path or by link, nor the key", async () => {
  const { play, root, dir, results } = await openDesk();
  const outside = join(root, 'outside.txt');
  writeFileSync(outside, 'private words');
  symlinkSync(outside, join(dir, 'link'));

  const reads = [view(outside), view('link'), view('../outside.txt'), bash('env')];
  expect(await play([...reads, write('link', 'changed'), write(outside, 'changed'), DONE])).toEqual(REPORTED);

  expect(results().join()).not.toMatch(new RegExp(`private words|${KEY}`));
  expect(readFileSync(outside, 'utf8')).toBe('private words');
});

test('a role without `edit` can view but not edit, even where its commands may write', async () => {
  const { play, read, results } = await openDesk({ files: { a: 'as it was' } });
  const steps = [write('a', 'b'), replace('a', 'was', 'is'), insert('a', 0, 'b'), view('a'), bash('echo 1 > log')];
  await play([...steps, DONE], { role: { ...WORKER, tools: ['read', 'shell'] }, readOnly: false });
  expect(results()).toEqual(holding(...Array(3).fill('cannot edit'), 'as it was', '(no output)'));
  expect([read('a'), read('log')]).toEqual(['as it was', '1\n']);
});

test('nothing changes a read-only working copy', async () => {
  const { play, read, results, model } = await openDesk({ files: { a: 'as it was' } });
  await play([write('a', 'b'), bash('rm a'), DONE], { readOnly: true });
  expect(results()).toEqual(holding(...Array(2).fill('Read-only file system')));
  expect(read('a')).toBe('as it was');
  expect(model.conversations[0].system).toContain('read-only');
});

test.each([
  [['read'], ['str_replace_based_edit_tool', 'report']],
  [[], ['report']],
])('a role with the tools %j is offered no others, and cannot call bash', async (tools, offered) => {
  const { play, dir, results, model } = await openDesk();
  await play([bash('touch ran'), DONE], { role: { ...WORKER, tools } });
  expect(model.requests[0].body.tools.map(({ name }) => name)).toEqual(offered);
  expect(model.conversations[0].system).not.toContain('bash');
  expect(results()).toEqual(holding('no tool named bash'));
  expect(readdirSync(dir)).toEqual([]);
});

test('each command starts afresh, and long output keeps only its two ends', async () => {
  const { play, results } = await openDesk({ files: { long: '😀'.repeat(100_000) } });
  await play([bash('cd /tmp; export A=1'), bash('echo "$PWD $A"'), bash('seq 500000'), view('long'), DONE]);
  const [, fresh, numbers, long] = results();
  expect(fresh).toBe('/workspace \n');
  expect(numbers).toMatch(/^1\n2\n.*\n500000\n$/s);
  for (const result of [numbers, long]) expect(Buffer.byteLength(result)).toBeLessThan(25_000);
});

test('a hung command is killed, and the work goes on', async () => {
  const { play, engineWith, sandbox, results } = await openDesk();
  const hurried = {
    inside: (place) => sandbox.inside(place),
    run: (command) => sandbox.run({ ...command, timeoutSeconds: command.timeoutSeconds / 3000 }),
  };
  expect(await play([bash('sleep 999'), DONE], { by: engineWith({ sandbox: hurried }) })).toEqual(REPORTED);
  expect(results()).toEqual(holding('Timed out'));
});
