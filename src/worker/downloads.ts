import type { Bench } from './bench.ts';

/**
 * Where package managers keep what they download, below the home folder. None holds anything that is made from the
 * project. The stores of pnpm, uv and Yarn 1 do, or keep what an install script did and skip it the next time.
 */
const DOWNLOADS = [
  '.npm/_cacache',
  '.yarn/berry/cache',
  '.cache/pip',
  'Library/Caches/pip',
  'go/pkg/mod/cache/download',
  '.cargo/registry/cache',
  '.cargo/registry/index',
];

const COPY = `for folder in ${DOWNLOADS.join(' ')}; do
  [ ! -d "$folder" ] || { mkdir -p ~/"\${folder%/*}" && cp -a "$folder" ~/"\${folder%/*}"; } || rm -rf ~/"$folder"
done`;

/** Only from a home in which setup alone has run, on a tree that has landed. */
export async function keepDownloads(bench: Bench, home: string): Promise<void> {
  if (bench.downloads) return;
  const kept = await bench.newFolder('downloads');
  await copy(bench, home, kept);
  bench.downloads = kept;
}

export async function layDownloads(bench: Bench, home: string): Promise<void> {
  if (bench.downloads) await copy(bench, bench.downloads, home);
}

/** In the sandbox, since either folder may hold links. Where it fails, setup just downloads again. */
async function copy(bench: Bench, fromHome: string, toHome: string): Promise<void> {
  await bench.run({
    script: COPY,
    dir: fromHome,
    readOnly: true,
    home: toHome,
    timeoutSeconds: 300,
    maxOutputBytes: 1000,
  });
}
