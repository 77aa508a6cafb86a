import { expect, test } from 'vitest';
import { builtInRoles } from '../../src/core/config/roles.ts';
import { browserCheck } from '../../src/core/job/browser.ts';
import { judgePictures } from '../../src/worker/browser/pictures.ts';
import { sampleRepository } from '../kit/world.ts';
import { check, project } from '../worker/kit.ts';

const PAGES = { start: null, urls: ['http://localhost:4173/'], chromium: null, waitSeconds: 60 };
const checks = (pages = {}) => [check('test', 'true'), browserCheck({ ...PAGES, ...pages })];
const writes = (script) => ({ script, report: { summary: 'Done.' } });

test("the base's errors and refused hosts do not fail it, but its pictures can", async () => {
  const old =
    "console.error('a complaint');\nfetch('/gone.json');\nnew Image().src = 'https://pictures.invalid/a.png';\n";
  const repository = project({ ...sampleRepository('bakery'), 'public/app.js': old });
  const kept = [];
  const result = await repository.task(
    { checks: checks() },
    [
      writes("sed -i '1i // Every error is now one line lower.' public/app.js"),
      { report: { summary: 'An empty list.', issues: ['The phone shows no greeting.'] } },
    ],
    { hasAnthropicKey: true, onScreenshot: (name) => kept.push(name) },
  );

  expect(result.roles).toEqual(['worker', 'page-reviewer']);
  expect(result.passed).toBe(false);
  expect(result.attempts[0].failure).toMatchObject({ type: 'ui_issues', detail: '- The phone shows no greeting.' });
  const { output, ...verdict } = result.work.checks.at(-1);
  expect(kept).toHaveLength(2);
  expect(verdict).toMatchObject({ name: 'browser', outcome: 'failed', screenshots: kept });
  const [, excused] = output.split('The base has these too');
  expect(excused).toContain('a complaint');
  expect(excused).toContain('status 404 for GET http://localhost:4173/gone.json');
  expect(excused).toContain('The sandbox refused requests to pictures.invalid, which does not count.');
  expect(output).not.toContain('favicon');
});

test('an app that never listens is a timeout', async () => {
  const pages = { start: 'echo compiling; sleep 600', waitSeconds: 1 };
  const result = await project({ 'a.txt': 'a' }).task({ checks: checks(pages) }, [writes('echo b > a.txt')]);
  expect(result.attempts[0].failure.type).toBe('timeout');
  expect(result.work.checks.at(-1).output).toContain('did not answer within 1 s');
});

test('with no Chromium the job stops before any agent works', async () => {
  const result = await project({ 'a.txt': 'a' }).task({ checks: checks({ chromium: 'no-such-browser' }) });
  expect(result.stop).toEqual({ reason: 'blocked', message: expect.stringContaining('apt-get install chromium') });
  expect([result.attempts, result.assignments]).toEqual([[], []]);
});

test('with a command agent and no key, the check says that the pictures were not judged', async () => {
  const team = { agents: { default: { engine: 'command', run: 'true' } }, prices: {} };
  const work = { checks: [{ name: 'browser', outcome: 'passed', output: 'Opened.' }] };
  const bench = { engine: { hasAnthropicKey: false }, browser: { picturesOf: () => [{ name: 'a.jpg' }] } };
  const job = { settings: { team }, roles: builtInRoles() };
  expect(await judgePictures({ bench, job, result: { work } })).toBeNull();
  expect(work.checks).toMatchObject([{ outcome: 'passed', output: expect.stringContaining('were not judged') }]);
});
