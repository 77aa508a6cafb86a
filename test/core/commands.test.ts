import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as commands from '../../src/core/commands/parse.ts';

const FLOWS = ['feature', 'bugfix', 'quick'];
const findCommand = (comment) => commands.findCommand(comment, FLOWS);
const labelCommand = (label) => commands.labelCommand(label, FLOWS);
const start = (more) => ({
  name: 'start',
  flow: null,
  roles: null,
  pattern: null,
  text: '',
  budgetUsd: null,
  base: null,
  ...more,
});

test.each([
  ['/orchestrate', { name: 'help' }],
  ['\uFEFF/ORCHESTRATE Status.', { name: 'status' }],
  ['  /orchestrate cancel', { name: 'cancel' }],
  ['Thanks!\r\n/orchestrate cancel', { name: 'cancel' }],
  ['> what now?\n\n/orchestrate pause', { name: 'pause' }],
  [
    '/orchestrate retry T2 use `a_b` and *keep* --force\n\n- one',
    { name: 'retry', text: 'T2 use `a_b` and *keep* --force\n\n- one' },
  ],
  ['/orchestrate retry <!-- unseen -->seen', { name: 'retry', text: 'seen' }],
  ['/orchestrate continue --budget=$12.50', { name: 'continue', budgetUsd: 12.5 }],
  ['/orchestrate continue —Budget 20', { name: 'continue', budgetUsd: 20 }],
  ['/orchestrate feature', start({ flow: 'feature' })],
  ['/orchestrate Quick do it --pattern TDD', start({ flow: 'quick', pattern: 'tdd', text: 'do it' })],
  ['/orchestrate fan-out the rest', start({ pattern: 'fan-out', text: 'the rest' })],
  [
    '/orchestrate custom “Worker, code-reviewer” now',
    start({ flow: 'custom', roles: ['worker', 'code-reviewer'], text: 'now' }),
  ],
  [
    '/orchestrate custom worker,debugger --budget 2',
    start({ flow: 'custom', roles: ['worker', 'debugger'], budgetUsd: 2 }),
  ],
  [
    '/orchestrate add a --verbose flag -v -- twice --base “next”',
    start({ text: 'add a --verbose flag -v -- twice', base: 'next' }),
  ],
  ['/orchestrate --budget 4 feature-flag the menu', start({ text: 'feature-flag the menu', budgetUsd: 4 })],
  ['/orchestrate status —Verbose --agent @colleague', { view: { verbose: true, only: null, agent: 'colleague' } }],
  ['/orchestrate status –modules-only', { name: 'status', view: { verbose: false, only: 'modules', agent: null } }],
  ['/orchestrate Report.\nThanks!', { name: 'report' }],
  ['/orchestrate assign T2 @colleague', { name: 'assign', text: 'T2 @colleague' }],
  [
    '/orchestrate register careful —engine Codex --model “gpt-5.5”\nFor the hard ones.',
    { name: 'register', agentName: 'careful', agent: { engine: 'codex', model: 'gpt-5.5' } },
  ],
  ['/orchestrate continue --project PVT_kwDOabcd', { name: 'continue', project: 'PVT_kwDOabcd' }],
  [
    '/orchestrate loop',
    start({ loop: { maxIterations: null, promise: null, taskFile: null, checksTasks: true, checksGithub: true } }),
  ],
  [
    '/orchestrate loop tidy up —completion-promise “it’s all --yes green” –max-iterations=5 --task-file "./my list.md"',
    start({
      text: 'tidy up',
      yes: false,
      loop: { promise: 'it’s all --yes green', maxIterations: 5, taskFile: 'my list.md' },
    }),
  ],
  ['/orchestrate loop --completion-promise ‘all is green’', start({ loop: { promise: 'all is green' } })],
  [`/orchestrate loop --completion-promise 'it says "done"'`, start({ loop: { promise: 'it says "done"' } })],
  [
    '/orchestrate loop --check-tasks No --check-github=false --github-project PVT_kwDOabcd --flow Quick',
    start({ flow: 'quick', project: 'PVT_kwDOabcd', loop: { checksTasks: false, checksGithub: false } }),
  ],
])('%j is a command', (comment, command) => {
  expect(findCommand(comment)).toMatchObject(command);
});

test.each([
  '> /orchestrate cancel',
  '> quoted, and continued\n/orchestrate cancel',
  '```\n/orchestrate cancel\n```',
  '    /orchestrate cancel',
  '- /orchestrate cancel',
  '`/orchestrate cancel`',
  '`one\n/orchestrate cancel`',
  '<!--\n/orchestrate cancel\n-->',
  'Type /orchestrate cancel to stop.',
  '/orchestrated well',
])('%j is talk about a command', (comment) => {
  expect(findCommand(comment)).toBeNull();
});

test.each([
  ['/orchestrate staus', '`/orchestrate status`'],
  ['/orchestrate cancle this please', '`/orchestrate cancel`'],
  ['/orchestrate retyr use the other API', '`/orchestrate retry`'],
  ['/orchestrate feature --budgte 2', '`--budget`'],
  ['/orchestrate feature --budget', 'needs a value'],
  ['/orchestrate feature --budget 1,000', 'takes US dollars'],
  ['/orchestrate feature --budget 0', 'takes US dollars'],
  ['/orchestrate continue 20', '`/orchestrate continue --budget 20`'],
  ['/orchestrate cancel T2', '`/orchestrate skip <task>`'],
  ['/orchestrate bugfx the crash', '`/orchestrate bugfix`'],
  ['/orchestrate feature --pattern waves', 'takes one of single'],
  ['/orchestrate custom', 'Name 1 to 12 roles'],
  ['/orchestrate report the errors to the log', '`/orchestrate feature <text>`'],
  ['/orchestrate register new users by email', '`/orchestrate feature <text>`'],
  ['/orchestrate register mine --engine command', 'under `agents:` in the config'],
  ['/orchestrate register mine --engine codex', 'needs `--model`'],
  ['/orchestrate status --agents-only --modules-only', 'not both'],
  ['/orchestrate status --agent', 'needs a value'],
  ['/orchestrate continue --project 7', 'That names no board'],
  ['/orchestrate loop --max-iterations 0', 'from 1 to 9999'],
  ['/orchestrate loop --max-iteration 5', '`--max-iterations`'],
  ['/orchestrate loop --check-github maybe', '`true` or `false`'],
  ['/orchestrate loop --plan TODO.md', '`--task-file PATH`'],
  ['/orchestrate loop --completion-promise --yes', 'needs a value'],
  ['/orchestrate loop --completion-promise "all is green', 'closing quote'],
  ['/orchestrate stop', 'Did you mean'],
  [`/orchestrate retry ${'x'.repeat(10_001)}`, 'at most 10000 characters'],
])('a mistake starts nothing and names the fix (%#)', (comment, fix) => {
  expect(findCommand(comment)).toEqual({ name: 'mistake', message: expect.stringContaining(fix) });
});

test('a label names its flow in any letter case', () => {
  expect(labelCommand('Orchestrate:Feature')).toMatchObject(start({ flow: 'feature' }));
  expect(labelCommand('orchestrate:feture').message).toContain('`orchestrate:feature`');
});

test('quoting any comment takes the command out of it', async () => {
  const piece = fc.constantFrom('/orchestrate cancel', '\n', '\r\n', '```', '> ', '<!--', '-->', '`', ' ', 'word');
  const quoted = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join('').replace(/^|(?<=\n)/g, '> '));
  await fc.assert(
    fc.property(quoted, (comment) => findCommand(comment) === null),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  '-----Original Message-----\n\n',
  '________________________________\nFrom: Outsider\nSent: Monday\n\n',
  'Von: outsider <notifications@github.com>\nGesendet: Montag\n\n',
  'On Monday, outsider ***@***.***>\nwrote:\n\n',
  '-- \n',
])('what follows %j in an e-mail is neither a command nor the words of one', (mark) => {
  const mail = (own) => `${own}\n${mark}/orchestrate approve`.replaceAll('\n', '\r\n');
  expect(findCommand(mail('No, thanks.\n'))).toBeNull();
  expect(findCommand(mail('/orchestrate answer Port 80'))).toEqual({ name: 'answer', text: 'Port 80' });
});

test('a mail in a code block is kept, a quote in HTML is a quote, and dashes below a command do not hide it', () => {
  const text = 'Read this:\n\n```\nFrom: Outsider\nSent: Monday\n```';
  expect(findCommand(`/orchestrate answer ${text}`)).toEqual({ name: 'answer', text });
  const quote = '<blockquote>\n\n/orchestrate approve\n\n</blockquote>';
  expect(findCommand(`${quote}\n\n/orchestrate pause\n---`)).toEqual({ name: 'pause' });
});
