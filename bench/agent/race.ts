import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { bundled, CACHE } from '../bundled.ts';
import { median } from '../median.ts';
import { MODEL, replay } from './replay.ts';
import { FILES, OUR_STEPS, OUTCOME, peerSteps, REQUEST } from './typo.ts';

const PEER = { package: `@anthropic-ai/claude-code-linux-${process.arch}`, version: '2.1.358' };
const SILENT = [
  'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC',
  'DISABLE_AUTOUPDATER',
  'DISABLE_ERROR_REPORTING',
  'DISABLE_TELEMETRY',
];

async function installPeer() {
  const folder = join(CACHE, `claude-code-${PEER.version}`);
  const program = join(folder, 'node_modules', PEER.package, 'claude');
  if (existsSync(program)) return program;
  await mkdir(folder, { recursive: true });
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  await execa('npm', ['install', '--prefix', folder, ...quietly, `${PEER.package}@${PEER.version}`], { cwd: folder });
  return program;
}

/** From the start of the process to its exit. It inherits nothing, so no real key or setting can reach it. */
async function runOnce({ program, args, steps }) {
  const root = await mkdtemp(join(tmpdir(), 'orchestrate-bench-'));
  const [cwd, HOME, TMPDIR] = ['repo', 'home', 'tmp'].map((name) => join(root, name));
  const server = await replay(steps(cwd));
  const env = {
    ...{ PATH: '/usr/bin:/bin', HOME, TMPDIR, ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: 'dummy' },
    ...Object.fromEntries(SILENT.map((name) => [name, '1'])),
  };
  const apart = { cwd, env, extendEnv: false, stdin: 'ignore', timeout: 60_000 };
  try {
    for (const folder of [cwd, HOME, TMPDIR]) await mkdir(folder);
    for (const [path, text] of Object.entries(FILES)) await writeFile(join(cwd, path), text);
    await execa('git', ['init', '--quiet'], apart);
    const { durationMs, stdout } = await execa(program, args, apart);
    // Claude Code exits with 0 even when it was denied its tools.
    const isDone = (await readFile(join(cwd, OUTCOME.path), 'utf8').catch(() => null)) === OUTCOME.text;
    if (!isDone || server.sizes.length !== OUR_STEPS.length)
      throw new Error(`${program} did not do the task: ${stdout}`);
    return { ms: durationMs, bytes: server.bytes(), printed: JSON.parse(stdout) };
  } finally {
    server.close();
    await rm(root, { recursive: true });
  }
}

/** The engines take turns, so that a busy machine slows all alike. A first round warms the disk's cache, and is dropped. */
export async function race(rounds) {
  const [claude, agent] = await Promise.all([installPeer(), bundled('agent/alone.ts')]);
  const { builtInRoles } = await import(await bundled('../src/core/config/roles.ts'));
  const asked = ['-p', REQUEST, '--model', MODEL, '--output-format', 'json'];
  const args = [...asked, '--permission-mode', 'dontAsk', '--allowedTools', 'Read,Edit,Bash'];
  const engines = {
    ours: {
      program: process.execPath,
      args: [agent, JSON.stringify({ model: MODEL, prompt: REQUEST, role: builtInRoles().worker })],
      steps: () => OUR_STEPS,
    },
    peer: { program: claude, args, steps: peerSteps },
    bare: { program: claude, args: [...args, '--bare'], steps: peerSteps },
  };
  const samples = [];
  for (let round = 0; round <= rounds; round++) {
    const sample = {};
    for (const [name, engine] of Object.entries(engines)) sample[name] = await runOnce(engine);
    if (round > 0) samples.push(sample);
  }
  const usual = (read) => median(samples.map(read));
  const figuresOf = (name) => ({
    ms: usual((sample) => sample[name].ms),
    bytes: usual((sample) => sample[name].bytes),
  });
  const phases = Object.keys(samples[0].ours.printed).map((key) => [key, usual(({ ours }) => ours.printed[key])]);
  return {
    wallOverPeer: usual(({ ours, peer }) => ours.ms / peer.ms),
    ours: { ms: usual(({ ours }) => ours.ms), ...Object.fromEntries(phases) },
    peer: figuresOf('peer'),
    bare: figuresOf('bare'),
  };
}
