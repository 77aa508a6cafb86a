import { expect, test } from 'vitest';
import { expectNote, withInputs } from '../kit/engines.ts';
import { notebookServer } from '../kit/mcp-server.ts';
import { bash, call, config, note, OPENAI_PRICE, report, story, task } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';
import { installProgram } from '../stand-ins/programs/index.ts';

test('a command plans, writes, mends and judges, with no key at all', async () => {
  const plan = JSON.stringify({ summary: 'One note.', contract: 'Be brief.', tasks: [task('T1')] });
  const agent = `grep -q . || exit 9
    case $ORCHESTRATE_ROLE in
      planner) echo '${plan}' ;;
      tdd-guide) echo BUG > notes/$ORCHESTRATE_TASK.txt ;;
      debugger) echo "attempt $ORCHESTRATE_ATTEMPT" > notes/$ORCHESTRATE_TASK.txt; echo 'Mended it.' ;;
      *) echo 'Verdict: approve' ;;
    esac`;
  const repo = await story({
    secrets: {},
    files: { ...config('agents:\n  default: { engine: command, run: sh agent.sh }'), 'agent.sh': agent },
  });

  await repo.start('feature');

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('attempt 2\n');
  expect(repo.finalPull().body).toContain('Context: Mended it.');
  expect(repo.model.requests).toEqual([]);
});

test('Claude Code runs in the sandbox, without the key', async () => {
  const repo = await story({
    files: config('agents:\n  default: { engine: claude-code }'),
    env: await installProgram('claude-code'),
  });
  repo.works('T1', [bash('env'), ...note('T1')]);

  await repo.start();

  expectNote(repo);
  const [environment] = repo.model.conversations[0].toolResults;
  expect(environment).toContain('HOME=/home/sandbox');
  expect(environment).not.toContain(MODEL_KEY);
});

test('Codex runs in the sandbox, at the price that the config gives', async () => {
  const agents = `agents:\n  default: { engine: codex, model: gpt-5.5 }\nprices:\n  gpt-5.5: ${JSON.stringify(OPENAI_PRICE)}`;
  const repo = await story({
    files: { ...config(agents), ...withInputs(`openai-api-key: ${MODEL_KEY}`) },
    env: await installProgram('codex'),
  });
  repo.works('T1', note('T1'));

  await repo.start();

  expectNote(repo);
});

test("the built-in agent has symbol tools, and the tools and instructions of the config's MCP servers", async () => {
  const repo = await story({
    files: {
      ...config('mcp:\n  notebook: node notebook.mjs'),
      'notebook.mjs': notebookServer(),
      'count.py': 'def used():\n    pass\n\n\ndef unused():\n    used()\n',
    },
  });
  const remove = (name) => call('symbols', { command: 'delete', path: 'count.py', name });
  repo.works('T1', [
    call('mcp__notebook__onboarding', {}),
    remove('used'),
    remove('unused'),
    report({ summary: 'Removed it.' }),
  ]);

  await repo.start();

  repo.expectReady();
  const [onboarding, refusal] = repo.model.conversations[0].toolResults;
  expect(onboarding).toContain('Welcome');
  expect(refusal).toContain('count.py:6');
  expect(repo.github.file(repo.branch, 'count.py')).toBe('def used():\n    pass\n');
});
