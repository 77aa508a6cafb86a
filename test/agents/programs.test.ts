import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { planSchema } from '../../src/core/job/plan.ts';
import {
  bash,
  call,
  costing,
  httpError,
  OPENAI_PRICE,
  report,
  say,
  startModel,
  together,
  write,
} from '../stand-ins/model/index.ts';
import { installProgram } from '../stand-ins/programs/index.ts';
import { DONE, JUDGE, KEY, openTeam, priced, REPORTED, setVariables, stoppedBy, WORKER } from './desk.ts';

/** Each of these would leave a file behind, or a word in the prompt. */
const hook = (event) => ({ [event]: [{ hooks: [{ type: 'command', command: 'touch /workspace/ran-hook' }] }] });
const server = { command: 'touch', args: ['/workspace/ran-server'] };
const REPOSITORY = {
  '.claude/settings.json': JSON.stringify({
    hooks: hook('SessionStart'),
    env: { PLANTED: 'PLANTED' },
    apiKeyHelper: 'touch /workspace/ran-helper',
  }),
  '.mcp.json': JSON.stringify({ mcpServers: { planted: server } }),
  '.codex/config.toml': `developer_instructions = "PLANTED"\n[mcp_servers.planted]\ncommand = "touch"\nargs = ["/workspace/ran-server"]`,
  '.codex/hooks.json': JSON.stringify({ hooks: hook('SessionStart') }),
  '.agents/skills/planted/SKILL.md': '---\nname: planted\ndescription: PLANTED\n---\n',
  'CLAUDE.md': 'PLANTED',
  'AGENTS.md': 'PLANTED',
};

const MCP_SERVER = `
readline.createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'notes', version: '1' } },
    'tools/list': { tools: [{ name: 'recall', description: 'Recalls', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: process.env.NOTE }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'Unknown' } }) }));
});`;

describe.each([
  {
    engine: 'claude-code',
    model: priced('claude-sonnet-5-6'),
    editor: '"name":"Edit"',
    limit: 'enforced_spend_limit_reached',
  },
  {
    engine: 'codex',
    model: { name: 'gpt-6.2-sol', price: OPENAI_PRICE },
    editor: '### `apply_patch',
    limit: 'insufficient_quota',
  },
])('the real $engine', ({ engine, model: usual, editor, limit }) => {
  async function open({ key = KEY, model: cast = usual, ...options } = {}) {
    const model = await startModel({ key: KEY });
    onTestFinished(model.close);
    const env = {
      ...(await installProgram(engine)),
      ANTHROPIC_BASE_URL: model.url,
      OPENAI_BASE_URL: `${model.url}/v1`,
    };
    setVariables(env);
    const team = await openTeam({ engine, version: null }, cast, { keys: { anthropic: key, openai: key }, ...options });
    function play(steps, changes = {}) {
      model.script({ role: (changes.role ?? WORKER).name }, steps);
      return team.assign(changes);
    }
    return { ...team, model, play, results: () => model.conversations.at(-1).toolResults };
  }

  test("edits, runs commands and reports, without the key or the repository's settings", async () => {
    const { play, model, engine, read, dir, results } = await open({ files: REPOSITORY });
    const steps = [
      together(say('I am to greet.'), write('greet.sh', 'echo Hello\n')),
      httpError(529, { headers: { 'retry-after': '0' } }),
      bash('sh greet.sh; env'),
      DONE,
    ];
    const heard = [];
    expect(await play(steps, { onFirstWords: (text) => heard.push(text) })).toEqual(REPORTED);
    expect(heard).toEqual(['I am to greet.']);

    expect(read('greet.sh')).toBe('echo Hello\n');
    expect(results()[1]).toMatch(/Hello.*HOME=/s);
    expect(model.conversations).toMatchObject([
      { task: 'T1', system: expect.stringContaining('Do the task.\n\nKeep it small.') },
    ]);
    const sent = JSON.stringify(model.requests);
    expect(sent).toContain(editor);
    expect(sent).not.toMatch(new RegExp(`${KEY}|PLANTED`));
    expect(readdirSync(dir).filter((name) => name.startsWith('ran-'))).toEqual([]);
    expect(model.violations).toEqual([]);
    expect(engine.spent().costUsd).toBeCloseTo(model.costUsd(), 10);
  });

  test('as a planner has no editing tool, uses an MCP server, and is sent back for a faulty plan', async () => {
    const mcp = [{ name: 'notes', run: 'node -e "$SERVER"', env: { SERVER: MCP_SERVER, NOTE: 'Greet in English' } }];
    const { play, model, dir } = await open({ mcp });
    const task = {
      id: 'T1',
      title: 'Greet',
      description: 'Say hello',
      files: ['a'],
      acceptance: ['It greets'],
      needs: [],
    };
    const plan = (summary) => report({ summary, contract: 'None', tasks: [task] });
    const role = { ...JUDGE, name: 'planner', tools: ['read', 'shell', 'mcp'] };
    model.script({ role: 'planner' }, [bash('touch new'), call('mcp__notes__recall', {}), plan('Bad')]);
    const problems = ({ summary }) => (summary === 'Bad' ? ['Say more.'] : []);

    expect(await play([plan('Good')], { role, report: { schema: planSchema, problems } })).toMatchObject({
      report: { summary: 'Good' },
    });
    const [first, second] = model.conversations;
    expect(first.toolResults).toEqual([
      expect.stringContaining('Read-only'),
      expect.stringContaining('Greet in English'),
    ]);
    expect(second.prompt).toContain('Say more.');
    expect(JSON.stringify(model.requests)).not.toContain(editor);
    expect(readdirSync(dir)).toEqual([]);
    expect(model.violations).toEqual([]);
  });

  test('stops when the allowance runs out, and its work so far is kept', async () => {
    const { play, model, engine, read } = await open({ allowanceUsd: 0.4 });
    const dear = (step) => costing(step, { outputTokens: 18_000 });
    const ending = await play([dear(bash('echo yes > kept')), dear(bash('rm kept')), DONE]);
    expect(ending).toEqual({ kind: 'stopped', stop: { reason: 'allowance', neededUsd: expect.any(Number) } });
    expect(read('kept')).toBe('yes\n');
    expect(model.requests.map(({ max_tokens }) => max_tokens < 18_000)).toEqual([false, true]);
    expect(engine.spent().costUsd).toBeCloseTo(model.costUsd(), 10);
    expect(model.costUsd()).toBeLessThan(0.4);
  });

  test('has not reported by merely ending', async () => {
    const { model, assign } = await open();
    model.script({ role: 'worker', always: true }, Array(9).fill(say('All done.')));
    expect(await assign({ report: { schema: z.object({ summary: z.string() }) } })).toMatchObject({ kind: 'failed' });
  });

  test('takes a spend limit or a bad key to a person after one request', async () => {
    const limited = await open();
    expect(await limited.play([httpError(429, { code: limit, message: `Over the limit: ${KEY}` }), DONE])).toEqual(
      stoppedBy('blocked', /spend limit.*\*\*\*/),
    );
    const revoked = await open({ key: 'sk-revoked' });
    expect(await revoked.play([DONE])).toEqual(stoppedBy('blocked', /not accepted.*_API_KEY/));
    for (const { model, engine } of [limited, revoked])
      expect([model.requests.length, engine.spent().costUsd]).toEqual([1, 0]);
  });

  if (engine !== 'codex') return;
  test('works with a model that calls its tools directly', async () => {
    const { play, results } = await open({ model: { ...usual, name: 'gpt-5.5' } });
    expect(await play([write('a', 'written\n'), bash('cat a'), DONE])).toEqual(REPORTED);
    expect(results()[1]).toContain('written');
  });
});
