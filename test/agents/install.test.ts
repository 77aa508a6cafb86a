import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OPENAI_PRICE } from '../stand-ins/model/index.ts';
import { KEY, makeFolders, openTeam, REPORTED, setVariables, stoppedBy } from './desk.ts';

/** Its program reports only if it cannot change its own installation. */
const NPM = `#!/bin/bash
[[ $* == *' --ignore-scripts '*' @openai/codex@1.2.3' ]] || { echo 'npm error code ETARGET' >&2; exit 1; }
mkdir -p node_modules/@openai/codex/bin
echo 'require("fs").writeFile(__filename, "", (error) => error && console.log(JSON.stringify({ summary: "Done" })))' \\
  > node_modules/@openai/codex/bin/codex.js`;

function open(version, env = {}, keys = { openai: KEY }) {
  const programs = { 'node_modules/.bin/npm': '#!/bin/bash\nexit 9', 'tools/npm': NPM };
  const { dir } = makeFolders(programs);
  for (const path of Object.keys(programs)) chmodSync(join(dir, path), 0o755);
  setVariables({ PATH: `${dir}/node_modules/.bin:${dir}/tools:${process.env.PATH}`, ORCHESTRATE_CODEX: '', ...env });
  return openTeam({ engine: 'codex', version }, { name: 'gpt-5.5', price: OPENAI_PRICE }, { keys });
}

test("a program is installed once, when first needed, not by the repository's npm, and is then read-only", async () => {
  const { assign, log, dir, scratch, close } = await open('1.2.3');
  expect(log).toEqual([]);
  expect(await Promise.all([assign({}), assign({})])).toEqual([REPORTED, REPORTED]);
  expect(log.filter((line) => line.startsWith('Installing'))).toEqual(['Installing @openai/codex@1.2.3']);
  await close();
  expect([...readdirSync(dir), ...readdirSync(scratch)]).toEqual([]);
});

test.each([
  [/@openai\/codex@9.9.9.*`version`.*ETARGET/, '9.9.9', {}],
  [/ORCHESTRATE_CODEX names a folder without Codex.*npm install/, null, { ORCHESTRATE_CODEX: '/no/such/folder' }],
  [/key is missing.*OPENAI_API_KEY/, '1.2.3', {}, {}],
])('a program that cannot start goes to a person: %s', async (words, version, env, keys = undefined) => {
  const { assign } = await open(version, env, keys);
  expect(await assign({})).toEqual(stoppedBy('blocked', words));
});
