import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { openKeyring } from '../../src/agents/credentials.ts';
import { readProject } from '../../src/core/config/project.ts';
import { DEFAULT_MODEL, STRONGER_MODEL } from '../../src/core/job/prices.ts';
import { modelFindings } from '../../src/doctor/keys.ts';
import { modelsOf } from '../../src/doctor/models.ts';
import { startModel } from '../stand-ins/model/index.ts';

const usesOf = (text) =>
  modelsOf(readProject({ configs: [{ path: 'config', text }], packageJson: null, topLevel: [], roleFiles: [] }));
const outcomes = (findings) => findings.map(({ outcome }) => outcome);

test('every model that can come up is found, also that of an agent which is only ever assigned', () => {
  const spare = 'agents: { spare: { engine: codex, model: other } }\nprices: { other: { input: 1, output: 1 } }';
  expect(usesOf(spare)).toEqual([
    { service: 'anthropic', model: DEFAULT_MODEL },
    { service: 'anthropic', model: STRONGER_MODEL },
    { service: 'openai', model: 'other' },
  ]);
  expect(usesOf('agents: { default: { engine: command, run: sh agent.sh } }')).toEqual([]);
});

test('a key and its models are tried for nothing, and silence is no pass', async () => {
  const model = await startModel();
  const uses = [DEFAULT_MODEL, 'unknown'].map((name) => ({ service: 'anthropic', model: name }));
  const look = (anthropic, runsOnGitHub = false) =>
    modelFindings(uses, openKeyring({ keys: { anthropic } }, { ANTHROPIC_BASE_URL: model.url }), runsOnGitHub);

  expect(await look('test-key')).toMatchObject([
    { outcome: 'passed' },
    { outcome: 'failed', fix: expect.stringContaining('The model unknown does not exist') },
  ]);
  expect((await look('wrong'))[0].fix).toContain('Check ANTHROPIC_API_KEY in this shell');
  expect(outcomes(await look(undefined))).toEqual(['failed', 'untried']);
  expect(outcomes(await look(undefined, true))).toEqual(['untried', 'untried']);
  expect(outcomes(await look('two words', true))).toEqual(['failed', 'untried']);
  expect(model.costUsd()).toBe(0);
  await model.close();
  expect(outcomes(await look('test-key'))).toEqual(['untried', 'untried']);
});

test("OpenAI's models are looked up by name", async () => {
  const server = createServer(({ url, headers }, response) => {
    const status = { '/models/known': 200, '/models/busy': 503 }[url] ?? 404;
    response.writeHead(headers.authorization === 'Bearer key' ? status : 401).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  const uses = ['known', 'unknown', 'busy'].map((model) => ({ service: 'openai', model }));
  const look = (openai) => modelFindings(uses, openKeyring({ keys: { openai } }, env), false);
  expect(outcomes(await look('key'))).toEqual(['passed', 'failed', 'untried']);
  expect((await look('wrong'))[0].fix).toContain('OPENAI_API_KEY');
});
