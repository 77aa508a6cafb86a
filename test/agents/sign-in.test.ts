import { getIDToken } from '@actions/core';
import { expect, onTestFinished, test } from 'vitest';
import { bash, startModel } from '../stand-ins/model/index.ts';
import { installProgram } from '../stand-ins/programs/index.ts';
import { CLOUD_SECRET, FEDERATION, startSignIn } from '../stand-ins/sign-in/index.ts';
import { DONE, KEY, openTeam, priced, REPORTED, setVariables, stoppedBy } from './desk.ts';

const federation = { ...FEDERATION, identityToken: () => getIDToken('https://api.anthropic.com') };

async function open(way, { env, agent, ...options } = {}) {
  const model = await startModel({ key: KEY });
  // A token this short-lived is exchanged afresh for every request.
  const signIn = await startSignIn({ url: model.url, key: KEY, lifeSeconds: 1 });
  onTestFinished(() => Promise.all([signIn.close(), model.close()]));
  setVariables({ ...signIn.env[way], ...env });
  model.script({ role: 'worker' }, [bash('env'), DONE]);
  const builtIn = { engine: 'anthropic', provider: way === 'oidc' ? 'anthropic' : way };
  return { ...(await openTeam(agent ?? builtIn, priced('claude-sonnet-5-6'), options)), model, signIn };
}

test.each(['bedrock', 'vertex', 'foundry'])('the built-in agent works through %s, and is metered', async (cloud) => {
  const { assign, model, engine } = await open(cloud);
  expect(await assign({})).toEqual(REPORTED);
  expect(engine.spent().costUsd).toBeCloseTo(model.costUsd(), 10);
  expect(model.conversations[0].toolResults).toEqual([expect.not.stringContaining(CLOUD_SECRET)]);
  expect(model.violations).toEqual([]);
});

test.each([
  ['bedrock', { AWS_ACCESS_KEY_ID: 'AKIDOTHER' }, /not accepted.*AWS credentials/],
  ['vertex', { CLOUD_ML_REGION: '' }, /Could not sign in to Vertex AI.*CLOUD_ML_REGION/],
  ['vertex', { GOOGLE_APPLICATION_CREDENTIALS: '/no/such/file' }, /Could not sign in to Vertex AI.*Google credentials/],
  ['foundry', { ANTHROPIC_FOUNDRY_API_KEY: 'revoked-key' }, /not accepted.*FOUNDRY_API_KEY.*caller: \*\*\*/],
])('%s with %o goes to a person, at no cost', async (cloud, env, words) => {
  const { assign, engine } = await open(cloud, { env });
  expect(await assign({})).toEqual(stoppedBy('blocked', words));
  expect(engine.spent().costUsd).toBe(0);
});

test.each([undefined, { engine: 'claude-code', version: null }])(
  'OIDC takes the place of a key, with a new identity token for each exchange (%o)',
  async (agent) => {
    const env = agent && (await installProgram(agent.engine));
    const { assign, signIn, secrets } = await open('oidc', { federation, agent, env });
    expect(await assign({})).toEqual(REPORTED);
    expect(signIn.accessTokens.length).toBeGreaterThan(1);
    expect(secrets).toEqual(expect.arrayContaining(signIn.accessTokens));
  },
);

test.each([
  [{ federation: { ...federation, ruleId: 'fdrl_other' } }, /federation rule.*status 401/],
  [{ federation, env: { ACTIONS_ID_TOKEN_REQUEST_URL: '' } }, /id-token: write.*no identity token/],
])('OIDC that is not set up goes to a person, at no cost (%#)', async (options, words) => {
  const { assign, engine } = await open('oidc', options);
  expect(await assign({})).toEqual(stoppedBy('blocked', words));
  expect(engine.spent().costUsd).toBe(0);
});
