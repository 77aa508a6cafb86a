import { expect, test } from 'vitest';
import { findFlow, readProject } from '../../src/core/config/project.ts';
import { builtInRoles } from '../../src/core/config/roles.ts';
import { choose } from '../../src/core/job/team.ts';
import { choosePattern } from '../../src/core/run/patterns.ts';

const OWN = '.github/orchestrate/roles';
const project = (files = {}) =>
  readProject({
    configs: [],
    packageJson: null,
    topLevel: [],
    roleFiles: Object.entries(files).map(([path, text]) => ({ path, text })),
  });
const shape = (name, roles = null, files = {}) => {
  const flow = findFlow(project(files), name, roles);
  return (
    flow.problem ?? [
      flow.lead,
      ...[flow.steps, flow.closing].map((steps) => steps.map((step) => step.join('|')).join(' ')),
    ]
  );
};

test.each([
  ['feature', null, ['planner', 'tdd-guide code-reviewer|security-reviewer', '']],
  ['bugfix', null, ['planner', 'tdd-guide code-reviewer', '']],
  ['refactor', null, ['architect', 'code-reviewer tdd-guide', '']],
  ['security', null, [null, 'security-reviewer|code-reviewer|architect', '']],
  ['full', null, ['planner', 'worker test-writer test-runner|code-reviewer', 'documenter']],
  ['custom', ['worker', 'architect', 'code-reviewer'], [null, 'worker architect|code-reviewer', '']],
  ['custom', ['documenter', 'code-reviewer'], [null, 'documenter code-reviewer', '']],
  ['custom', ['architect', 'code-reviewer'], [null, 'architect code-reviewer', '']],
  ['custom', ['worker', 'planner'], 'The planner can only come first.'],
])('the flow %s %j', (name, roles, expected) => {
  expect(shape(name, roles)).toEqual(expected);
});

const CLEAN = '---\ntools: [read, shell]\nmodel: opus\neffort: low\n---\nMind the style.\n';

test.each([
  CLEAN,
  `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
  `\n${CLEAN.replace('tools: [read, shell]', 'Tools: Read, Shell').replace('low', 'Low')}`,
])('a role file reads the same however it is saved (%#)', (text) => {
  expect(project({ [`${OWN}/Stylist.md`]: text }).roles.find('stylist')).toEqual({
    name: 'stylist',
    prompt: 'Mind the style.',
    tools: ['read', 'shell'],
    model: 'claude-opus-5-6',
    effort: 'low',
  });
});

test('an override with no front matter keeps the rights of the built-in role', () => {
  const role = project({ [`${OWN}/code-reviewer.md`]: '# Review\n\nBe brief.' }).roles.find('code-reviewer');
  expect(role).toEqual({ ...builtInRoles()['code-reviewer'], prompt: '# Review\n\nBe brief.' });
});

test.each([
  [
    'code-reviewer',
    '---\neffort: low\ntools: [read, edit]\n---\nx',
    'line 3: the code-reviewer changes no code, so it cannot have `edit`',
  ],
  ['mine', '---\ntools: [read, write]\n---\nx', 'line 2: `tools.1` is not valid. List some of read, edit'],
  ['mine', 'Only a prompt.', 'line 1: open the file with front matter'],
  ['worker', '# A title\n\n---\nmodel: opus\n---\nx', 'line 3: front matter has to open the file'],
  ['mine', '---\ntools: [read]\n---\n', 'has no prompt'],
])('a bad role file is refused with the fix (%#)', (name, text, problem) => {
  expect(project({ [`${OWN}/${name}.md`]: text }).roles.find(name).problem).toContain(problem);
});

test("Claude Code's agents can be named, and their tools decide whether they write", () => {
  const { roles } = project({
    '.claude/agents/a.md':
      '---\nname: api-critic\ndescription: Use it: always.\nuser: "hello\ntools: Read, Grep, Bash\ncolor: red\n---\nCriticise.',
    '.claude/agents/builder.md': '---\nmodel: haiku\n---\nBuild.',
    '.claude/agents/code-reviewer.md': '---\ndisallowedTools: [Write, Edit]\n---\nTheirs.',
  });
  expect(roles.find('api-critic').tools).toEqual(['read', 'shell', 'symbols']);
  expect(roles.find('builder')).toMatchObject({ tools: expect.arrayContaining(['edit']), model: 'claude-haiku-5-5' });
  expect(roles.find('code-reviewer')).toBe(builtInRoles()['code-reviewer']);
  expect(roles.find('claude:code-reviewer')).toMatchObject({
    prompt: 'Theirs.',
    tools: expect.not.arrayContaining(['edit']),
  });
});

test("a domain's agent writes there, but architecture and judging stay where they were", () => {
  const agents = {
    default: { engine: 'anthropic', model: null },
    web: { engine: 'command' },
    architect: { engine: 'command' },
  };
  const agentFor = (role) => choose(agents, builtInRoles()[role], { agent: 'web' }).name;
  expect(['worker', 'debugger', 'code-reviewer', 'architect'].map(agentFor)).toEqual([
    'web',
    'web',
    'default',
    'default',
  ]);
});

const chain = [
  { id: 'B', needs: ['A'] },
  { id: 'A', needs: [] },
];

test.each([
  [{ pattern: 'single', contract: 'Tests first.' }, 'single', 'the plan names it'],
  [{ contract: 'Write the tests first.' }, 'tdd', 'the plan asks for tests first'],
  [{ contract: 'Do not use TDD here.' }, 'pipeline', 'the tasks are one chain'],
  [{ tasks: [...chain, { id: 'C', needs: ['A'] }] }, 'fan-out', 'some tasks can run side by side'],
])('auto, for %j, is %s', (plan, name, reason) => {
  expect(choosePattern({ summary: '', contract: '', tasks: chain, ...plan })).toEqual({ name, reason });
});
