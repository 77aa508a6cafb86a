import { openEngines } from '../../src/agents/engines.ts';
import { KNOWN_PRICES } from '../../src/core/job/prices.ts';
import { cast } from '../../src/core/job/team.ts';
import { WRITER_FORM } from '../../src/worker/reports.ts';

// The built-in agent as a process of its own: it opens the sandbox, takes one turn, and prints where the time went.

// As in a job, the role arrives parsed.
const { model, prompt, role } = JSON.parse(process.argv[2]);
const { HOME: home, TMPDIR: scratch, ANTHROPIC_API_KEY: key } = process.env;
const agent = { engine: 'anthropic', provider: 'anthropic', model };
const team = { agents: { default: agent }, domains: [], mcp: [], prices: Object.fromEntries(KNOWN_PRICES) };

const loadedAt = performance.now();
const { engine, close } = await openEngines({
  ...{ team, scratch, keys: { anthropic: key }, hosts: [] },
  ...{ allowanceUsd: 10, deadline: Infinity, log: () => {} },
});
const openedAt = performance.now();
const ending = await engine.run({
  ...{ role, casting: cast(team, role), task: 'T1', attempt: 1, context: '', prompt, report: WRITER_FORM },
  ...{ dir: process.cwd(), home, readOnly: false, quiet: false },
});
await close();
if (ending.kind !== 'reported') throw new Error(JSON.stringify(ending));
console.log(JSON.stringify({ loadMs: loadedAt, sandboxMs: openedAt - loadedAt, turnMs: performance.now() - openedAt }));
