import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { PLANTS } from './plants.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Plays the seeds on every core, and adds up what they drew. It stops early once `breaks` of them have broken. */
export async function simulate({
  from,
  seeds,
  plant = null,
  threads = Math.min(availableParallelism(), Math.ceil(seeds / 100)),
  breaks = 1,
  traceLines = 40,
  onSeed = () => {},
}) {
  const folder = await mkdtemp(join(tmpdir(), 'orchestrate-simulate-'));
  const total = { played: 0, happenings: 0, tally: {}, broken: [] };
  function add({ broken, tally, happenings }) {
    total.played++;
    total.happenings += happenings;
    for (const [name, count] of Object.entries(tally)) total.tally[name] = (total.tally[name] ?? 0) + count;
    if (broken) total.broken.push(broken);
    onSeed(total);
  }
  try {
    const file = join(folder, 'thread.mjs');
    await bundle(file, plant);
    const workerData = {
      from,
      seeds,
      breaks,
      invariant: PLANTS[plant]?.invariant,
      traceLines,
      shared: new Int32Array(new SharedArrayBuffer(8)),
    };
    // Nearly all that a seed allocates dies with it, so a large nursery saves most of the collecting.
    const options = { workerData, resourceLimits: { maxYoungGenerationSizeMb: 192 } };
    await Promise.all(
      Array.from({ length: threads }, () => once(new Worker(file, options).on('message', add), 'exit')),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
  total.broken.sort((a, b) => a.seed - b.seed);
  return total;
}

async function bundle(outfile, name) {
  const plant = PLANTS[name];
  const planted = plant && (await withPlant(name, plant));
  const planter = {
    name: 'plant',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        path === join(ROOT, plant.file) ? { contents: planted, loader: 'ts' } : null,
      ),
  };
  await build({
    entryPoints: [join(import.meta.dirname, 'thread.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    loader: { '.md': 'text' },
    banner: {
      js: "import { createRequire as __require_ } from 'node:module'; const require = __require_(import.meta.url);",
    },
    plugins: plant ? [planter] : [],
  });
}

async function withPlant(name, { file, text, becomes }) {
  const pieces = (await readFile(join(ROOT, file), 'utf8')).split(text);
  if (pieces.length !== 2)
    throw new Error(`The plant ${name} needs \`${text}\` exactly once in ${file}. Update test/simulate/plants.ts.`);
  return pieces.join(becomes);
}
