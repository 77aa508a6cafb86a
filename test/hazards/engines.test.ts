import { expect, onTestFinished, test } from 'vitest';
import { expectNote, withInputs } from '../kit/engines.ts';
import { config, note, story, task } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';
import { FEDERATION, startSignIn } from '../stand-ins/sign-in/index.ts';

const FEDERATED = withInputs(
  `anthropic-federation-rule-id: ${FEDERATION.ruleId}`,
  `anthropic-organization-id: ${FEDERATION.organizationId}`,
  `anthropic-service-account-id: ${FEDERATION.serviceAccountId}`,
);

test.each(['bedrock', 'vertex', 'foundry', 'oidc'])(
  'the built-in agent signs in through %s, with no stored key',
  async (way) => {
    const repo = await story({
      secrets: {},
      files: way === 'oidc' ? FEDERATED : config(`agents:\n  default: { provider: ${way} }`),
      async env(model) {
        const signIn = await startSignIn({ url: model.url, key: MODEL_KEY });
        onTestFinished(signIn.close);
        return signIn.env[way];
      },
    });
    repo.works('T1', note('T1'));

    await repo.start();

    expectNote(repo);
  },
);

test('a task across domains is split between their agents, and a sensitive one calls in both reviewers', async () => {
  const routing = `agents:
  mine: { engine: command, run: 'grep -o "Use the tokens" > web/page.txt; echo Wrote the page.' }
domains:
  web: { paths: ["web/**"], agent: mine, notes: Use the tokens }
  notes: { paths: ["notes/**"], sensitive: true }`;
  const repo = await story({ files: { ...config(routing), 'web/index.txt': 'home\n' } });
  repo.plans(task('T1', { files: ['notes/T1.txt', 'web/page.txt'] }));
  repo.works('T1', note('T1'));
  repo.approves('code-reviewer', 'security-reviewer');

  await repo.start();

  expectNote(repo);
  expect(repo.github.file(repo.branch, 'web/page.txt')).toBe('Use the tokens\n');
  expect(repo.prompt('worker')).toContain('Context: Wrote the page.');
  expect(repo.roles().sort()).toEqual(['code-reviewer', 'planner', 'security-reviewer', 'worker']);
});
