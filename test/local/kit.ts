import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT, sampleRepository } from '../kit/world.ts';
import { startModel } from '../stand-ins/model/index.ts';

export const CLI = join(ROOT, 'dist/cli.js');
export const CONFIG = '.github/orchestrate.yml';

/** The bundle has to run on the machine's own Node, which may be older than the one that runs the tests. */
const PATH = [
  ...process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules')),
  dirname(process.execPath),
].join(delimiter);

export const WRITE_NOTE = 'echo "note $ORCHESTRATE_TASK" > notes/$ORCHESTRATE_TASK.txt';

export const checklist = (...titles) => `# Notes\n\n${titles.map((title) => `- [ ] ${title}\n`).join('')}`;

/**
 * The notes sample as a repository on this machine, and its owner at a shell. `agent` is the script of a `command`
 * engine; `withModel` starts the scripted model instead. When the test ends no scratch folder may be left.
 */
export async function laptop({ agent = null, withModel = false, config = '', files = {} } = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'laptop-')));
  const [root, temp] = [join(top, 'project'), join(top, 'tmp')];
  mkdirSync(temp);
  const model = withModel ? await startModel() : null;
  const env = {
    ...{ PATH, HOME: top, TMPDIR: temp, GIT_CONFIG_NOSYSTEM: '1', TERM: 'xterm' },
    ...(model && { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'test-key' }),
  };
  const children = [];
  onTestFinished(async ({ task }) => {
    for (const child of children) child.kill('SIGKILL');
    const left = readdirSync(temp);
    await model?.close();
    rmSync(top, { recursive: true, force: true });
    if (task.result?.state === 'fail') return;
    expect(left).toEqual([]);
    expect([...(model?.violations ?? []), ...(model?.unused() ?? [])]).toEqual([]);
  });

  const git = (...args) => execFileSync('git', args, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const write = (more) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
    }
  };
  const commit = (message, more = {}) => {
    write(more);
    git('add', '-A');
    git('-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com', 'commit', '-m', message);
    return git('rev-parse', 'HEAD');
  };

  /** `exited` gives `{ status, stdout, stderr, json }`, and `sees` waits until the text has been printed. */
  function launch(args, { program = CLI, cwd = root, env: more = {} } = {}) {
    const child = spawn(program, args, { cwd, env: { ...env, ...more } });
    children.push(child);
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        printed[name] += text;
      });
    }
    const exited = once(child, 'close').then(([status]) => {
      expect(printed.stderr).not.toMatch(/^\s+at .*:\d+/m);
      const json = args.includes('--json') && status !== null ? JSON.parse(printed.stdout) : null;
      return { status, ...printed, json };
    });
    const sees = (text) => expect.poll(() => printed.stdout + printed.stderr, PATIENTLY).toContain(text);
    return { child, exited, sees };
  }

  const sample = sampleRepository('notes');
  const engine = agent ? 'agents:\n  default: { engine: command, run: sh agent.sh }\n' : '';
  mkdirSync(root);
  git('init', '-b', 'main');
  commit('Begin', {
    ...sample,
    [CONFIG]: `${sample[CONFIG]}flow: solo\n${engine}${config}\n`,
    ...(agent && { 'agent.sh': agent }),
    ...files,
  });
  return {
    ...{ top, root, temp, model, git, write, commit, launch },
    orchestrate: (...args) => launch(args).exited,
    read: (path) => readFileSync(join(root, path), 'utf8'),
    subjects: (branch) => git('log', '--reverse', '--format=%s', `main..${branch}`).split('\n'),
    branches: () => git('branch', '--format=%(refname:short)').split('\n'),
  };
}

export const PATIENTLY = { timeout: 120_000, interval: 50 };

export const standing = ({ tasks }) => tasks.map(({ id, status, attempts }) => `${id} ${status} ${attempts}`);

/** Processes whose command line holds the text. */
export function processesWith(text) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text);
    } catch {
      return false;
    }
  });
}
