import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG, checklist, laptop, WRITE_NOTE } from './kit.ts';

test('plan needs no repository, and a mistyped command gets the nearest', async () => {
  const { top, write, launch, orchestrate } = await laptop();
  write({ '../todo.md': '- [x] Begin\n- [ ] Write `notes/a.txt`\n' });

  const { status, json } = await launch(['plan', 'todo.md', '--json'], { cwd: top }).exited;

  expect(status).toBe(0);
  expect(json).toMatchObject({ format: 'checklist', tasks: [{ done: true }, { done: false, files: ['notes/a.txt'] }] });
  expect(await orchestrate('stauts', '--json')).toMatchObject({
    status: 2,
    json: { error: expect.stringContaining('Did you mean `orchestrate status`?') },
  });
});

test('bad input and a bad set-up are refused before anything is made', async () => {
  const { top, root, git, write, launch, branches } = await laptop({ files: { 'plan.md': checklist('Write one') } });
  const refuses = async (args, cause, options) => {
    const { status, json } = await launch([...args, '--json'], options).exited;
    expect({ status, error: json.error }).toEqual({ status: 2, error: expect.stringContaining(cause) });
  };
  write({ '../outside.txt': 'private' });
  symlinkSync('../outside.txt', join(root, 'link'));
  mkdirSync(join(top, 'empty'));
  git('init', '../empty');

  await refuses(['run', 'pland.md'], 'There is no file pland.md');
  await refuses(['run'], 'There is no plan in .claude/plans/');
  await refuses(['run', 'plan.md', '--budget', 'lots'], '`--budget` takes US dollars');
  await refuses(['run', 'plan.md', '--seed', 'link'], 'The seed link is not inside the repository');
  await refuses(['run', 'plan.md'], 'ANTHROPIC_API_KEY is not set');
  await refuses(['run', 'Write a note', '..'], 'is not a git repository');
  await refuses(['run', 'Write a note', '../empty'], 'no commits yet');

  symlinkSync('../outside.txt', join(root, 'spec.md'));
  await refuses(['run', 'plan.md'], 'spec.md is a link to');
  rmSync(join(root, 'spec.md'));

  write({ [CONFIG]: 'budget: lots\n' });
  await refuses(['run', 'plan.md'], `\`${CONFIG}\`, line 1`);

  write({ [CONFIG]: `checks: { none: "true" }\nagents: { default: { engine: command, run: '${WRITE_NOTE}' } }` });
  write({ '../bin/bwrap': '#!/bin/sh\necho "no namespaces" >&2; exit 1\n' });
  const env = { PATH: `${top}/bin:${process.env.PATH}` };
  await refuses(['run', 'plan.md'], 'runs commands only in a sandbox', { env });

  expect(existsSync(join(root, '.git/orchestrate'))).toBe(false);
  expect(branches()).toEqual(['main']);
});
