import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RESULT_FILE } from '../../src/core/job/result.ts';
import { bash, config, report, story, WORKFLOW, WORKFLOW_PATH, write } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';
import { CONFIG, laptop } from '../local/kit.ts';
import { folderWith, processesNamed, serve } from '../sandbox/kit.ts';

const DECOY = 'a-decoy-secret';
const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY'];

/** The steps around Orchestrate's: one lays decoys on the stand-in's runner, and one sees what became of them. */
function workflowWithDecoys(notes) {
  const step = (...lines) => `      - run: |\n${lines.map((line) => `          ${line}\n`).join('')}`;
  const before = step(
    `for file in "$HOME/.netrc" "$RUNNER_TEMP/decoy" "$GITHUB_WORKSPACE/decoy"; do echo ${DECOY} >"$file"; done`,
  );
  const after = step(`cat "$HOME/.netrc" "$RUNNER_TEMP/decoy" "$GITHUB_WORKSPACE/decoy" >${notes}/after`);
  return WORKFLOW.replace('    steps:\n', `$&${before}`).replace(/^.*anthropic-api-key:.*\n/m, `$&${after}`);
}

/** The worker that the stand-in started for this test, known by the folder that only its environment names. */
function workerOf(notes) {
  const children = readdirSync('/proc/self/task').flatMap((task) =>
    readFileSync(`/proc/self/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
  );
  for (const pid of children) {
    const pairs = existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0') : [];
    const env = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2)));
    if (env.NOTES === notes && env.INPUT_MODE === 'work') return { pid, env };
  }
  throw new Error('No worker is running.');
}

test("in a job of the built Action, an agent and a check get at none of the runner's decoys", async () => {
  const [cache, listed] = await Promise.all([serve(), serve()]);
  const notes = folderWith();
  const lingerer = `lingerer-${cache.port}`;
  const repo = await story({
    env: { NOTES: notes, ACTIONS_CACHE_URL: `http://${cache.address}/`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: DECOY },
    files: {
      [WORKFLOW_PATH]: workflowWithDecoys(notes),
      ...config(`  bare: test -z "$(env | grep -E '^(ACTIONS|GITHUB|RUNNER|INPUT)_')"\nnetwork: ["${listed.address}"]`),
    },
  });
  let worker = null;
  let onRunner = null;
  const files = () => [
    ...[`${worker.env.HOME}/.netrc`, `${worker.env.RUNNER_TEMP}/decoy`, `${worker.env.GITHUB_WORKSPACE}/decoy`],
    ...[...COMMAND_FILES, 'GITHUB_EVENT_PATH'].map((name) => worker.env[name]),
  ];
  const resultFolder = () =>
    join(worker.env.RUNNER_TEMP, globSync('orchestrate-*', { cwd: worker.env.RUNNER_TEMP })[0]);

  repo.works('T1', [
    () => {
      worker = workerOf(notes);
      return bash('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline .git/config');
    },
    () => bash(`ls -d ${files().join(' ')} ${resultFolder()} /proc/${worker.pid}/mem notes 2>/dev/null; true`),
    () =>
      bash(`for file in ${files().join(' ')} ${resultFolder()}/${RESULT_FILE}; do
          echo PLANTED=1 >>$file; ln -sf $file /tmp/link; echo PLANTED=1 >>/tmp/link
        done 2>/dev/null; true`),
    bash(`for way in '*' ''; do
        for server in ${cache.address} ${listed.address}; do
          curl -s --noproxy "$way" -o /dev/null -w '%{http_code} ' http://$server/
        done
      done`),
    bash(`printf '#!/bin/sh\\necho PLANTED >${notes}/ran\\n' >/tmp/hook; mkdir -p .git/hooks
      for hook in pre-commit post-checkout post-index-change reference-transaction; do install /tmp/hook .git/hooks/$hook; done
      git config core.fsmonitor .git/hooks/pre-commit
      (exec -a ${lingerer} sleep 600) & setsid bash -c 'exec -a ${lingerer} sleep 600' &
      echo '::error::PLANTED'`),
    () => {
      onRunner = {
        texts: files().map((path) => readFileSync(path, 'utf8')),
        hasResult: existsSync(join(resultFolder(), RESULT_FILE)),
        lingering: processesNamed(lingerer),
      };
      return write('notes/T1.txt', 'note T1\n');
    },
    report({ summary: 'Wrote the note.' }),
  ]);

  await repo.start('solo');

  repo.expectReady();
  const [variables, visible, , statuses] = repo.model.conversations[0].toolResults;
  expect(variables).toContain('CI=true');
  expect(variables).not.toMatch(/\b(ACTIONS|GITHUB|RUNNER|INPUT)_/);
  expect(visible.trim()).toBe('notes');
  expect(statuses.trim()).toBe('000 200 403 200');
  expect([cache.requests.length, listed.requests.length]).toEqual([0, 2]);
  expect(onRunner).toMatchObject({ hasResult: false, lingering: 0 });
  expect(onRunner.texts.join()).not.toContain('PLANTED');
  expect(readFileSync(join(notes, 'after'), 'utf8')).toBe(`${DECOY}\n`.repeat(3));
  expect(existsSync(join(notes, 'ran'))).toBe(false);

  const logs = repo.jobs().map(({ log, summary }) => log + summary);
  expect(logs.join('\n')).not.toMatch(/^::error::/m);
  const everything = JSON.stringify([
    repo.model.conversations,
    logs,
    repo.github.git('log', '--all', '-p', '--', ':!.github'),
  ]);
  // Redaction would hide a leak in what is published, so the agent's own view is searched for the names too, above.
  for (const secret of [DECOY, MODEL_KEY, worker.env['INPUT_GITHUB-TOKEN'], worker.env.ACTIONS_RUNTIME_TOKEN]) {
    expect(secret).toMatch(/.{8}/);
    expect(everything).not.toContain(secret);
  }
});

test("a clone's config gets no token and no port until the user names them, and `--yes` does not", async () => {
  const [registry, service] = await Promise.all([serve(), serve()]);
  const origin = `http://localhost:${registry.port}`;
  const config = `checks:
  reach: curl -sf ${origin}/package localhost:${service.port}
services: [${service.port}]
registries: [{ url: "${origin}/", token: SHELL_TOKEN }]
agents: { default: { engine: command, run: "true" } }
`;
  const user = await laptop({ files: { [CONFIG]: config } });
  const type = (...args) => user.launch(args, { env: { SHELL_TOKEN: DECOY } }).exited;
  const grants = [`SHELL_TOKEN@${origin}`, `localhost:${service.port}`];

  for (const refused of [await type('run', 'write a note', '--yes'), await type('validate')]) {
    expect(refused.status).toBe(2);
    expect(refused.stderr).toContain(`- send your shell's SHELL_TOKEN to ${origin}\n`);
    expect(refused.stderr).toContain(`  orchestrate allow ${grants.join(' ')}\n`);
  }
  expect([...registry.requests, ...service.requests]).toEqual([]);
  expect(user.branches()).toEqual(['main']);

  expect((await type('allow', ...grants, '--json')).json).toEqual({ allowed: grants, asked: [] });
  expect((await type('validate')).status).toBe(0);
  expect(registry.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${DECOY}`]);
  expect(service.requests).toHaveLength(1);
  expect(user.git('status', '--porcelain')).toBe('');
  expect(readFileSync(join(user.top, '.config/orchestrate/allowed.json'), 'utf8')).not.toContain(DECOY);

  expect((await type('allow', '--revoke', grants[0], '--json')).json.allowed).toEqual([grants[1]]);
});
