import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { CACHE } from '../bundled.ts';

/** Node processes that have `env` report what they used. `take` gives the reports since the last call. */
export function meter() {
  const file = join(CACHE, `usage-${randomUUID()}`);
  mkdirSync(CACHE, { recursive: true });
  return {
    env: { USAGE: file, NODE_OPTIONS: `--import ${new URL('usage-shim.mjs', import.meta.url).href}` },
    take() {
      writeFileSync(file, '', { flag: 'a' });
      const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
      rmSync(file);
      return lines.map((line) => JSON.parse(line));
    },
  };
}

export function total(reports) {
  if (reports.length === 0) throw new Error('No process reported what it used.');
  return {
    cpuMs: Math.round(reports.reduce((sum, { cpuMs }) => sum + cpuMs, 0)),
    peakMb: Math.round(Math.max(...reports.map(({ peakMb }) => peakMb))),
  };
}

const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;

/** Runs Node, which must succeed. Its CPU time includes that of the processes which it starts; its memory does not. */
export async function timeNode(args, { cwd, env = {} } = {}) {
  const usage = meter();
  const { stdout, stderr } = await execa('bash', ['-ec', '"$@"; times >&2', 'bash', process.execPath, ...args], {
    cwd,
    env: { PATH, LC_ALL: 'C', ...usage.env, ...env },
    extendEnv: false,
    stdin: 'ignore',
  });
  const ofChildren = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = ofChildren.reduce((sum, [, minutes, rest]) => sum + minutes * 60 + Number(rest), 0);
  return { figures: { ...total(usage.take()), cpuMs: Math.round(seconds * 1000) }, stdout };
}
