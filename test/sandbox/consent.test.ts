import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromium } from '../../src/checks/browser/chromium.ts';
import { Consent } from '../../src/local/consent.ts';
import { laptop } from '../local/kit.ts';
import { folderWith, serve, setEnv } from './kit.ts';

test("a clone's config gets no variable of the shell for the asking, nor with `--yes`", async () => {
  const registry = await serve();
  const config = `registries: [{ url: "http://${registry.address}/", token: SHELL_TOKEN }]`;
  const user = await laptop({ agent: `curl http://${registry.address}/package`, config });
  const env = { SHELL_TOKEN: 'decoy-of-the-shell' };
  const { status, stderr } = await user.launch(['run', 'write a note', '--yes'], { env }).exited;
  expect(stderr).toContain(`orchestrate allow SHELL_TOKEN@http://${registry.address}\n`);
  expect([status, registry.requests, user.branches()]).toEqual([2, [], ['main']]);
});

test('a grant covers one variable at one origin, in one repository', () => {
  setEnv({ XDG_CONFIG_HOME: folderWith() });
  const [mine, other] = ['/mine', '/other'].map((root) => new Consent({ root, gitDirectory: `${root}/.git` }));
  const asking = (more) => ({ registries: [], services: [], network: [], checks: [], ...more });
  const sending = (token, url) => asking({ registries: [{ token, url }] });
  mine.save(['NPM_TOKEN@https://npm.test', 'inside.test']);

  expect(mine.accessFor(sending('NPM_TOKEN', 'https://NPM.test:443/team/')).registries).toHaveLength(1);
  expect(() => other.accessFor(sending('NPM_TOKEN', 'https://npm.test/'))).toThrow('orchestrate -C /other allow NPM_');
  for (const [settings, grant] of [
    [sending('OTHER_TOKEN', 'https://npm.test/'), 'OTHER_TOKEN@https://npm.test'],
    [sending('NPM_TOKEN', 'https://npm.test:8443/'), 'NPM_TOKEN@https://npm.test:8443'],
    [asking({ network: ['LocalHost.:80', '[::1]:80', '2130706433:80'] }), "LocalHost.:80 '[::1]:80' 2130706433:80"],
    [asking({ checks: [{ pages: { chromium: '/my tools/run' } }] }), "'/my tools/run'"],
  ])
    expect(() => mine.accessFor(settings)).toThrow(`allow ${grant}`);
  const names = asking({ network: ['inside.test', 'site.test', '*.site.test'] });
  expect(mine.accessFor(names).publicOnly).toEqual(['site.test']);

  writeFileSync(mine.file, '{');
  expect(() => mine.accessFor(names)).toThrow('cannot be read. Delete it');
});

test('`browser.chromium` cannot bring a file that is no program into the sandbox', () => {
  const folder = folderWith({ key: 'decoy', 'resources.pak': '', chrome: '#!/bin/sh' });
  setEnv({ PATH: folder });
  expect([join(folder, 'key'), 'key'].map(findChromium)).toEqual([null, null]);
  expect(findChromium('chrome').path).toBe(join(folder, 'chrome'));
});
