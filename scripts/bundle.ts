import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';

export const ROOT = join(import.meta.dirname, '..');
export const DIST = join(ROOT, 'dist');

/** What dist/ should hold, by file name. */
export async function bundle(): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/action.ts'],
    outdir: DIST,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.20',
    loader: { '.md': 'text' },
    // Some bundled packages are CommonJS and require Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
    legalComments: 'none',
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [relative(DIST, path), text]));
  return files
    .set('package.json', '{ "type": "module" }\n')
    .set('LICENSES.txt', licences(Object.keys(metafile.inputs)));
}

function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (name: string): string => readFileSync(join(ROOT, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(ROOT, folder))
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort()
      .map(read);
    return [`${name} ${version} (${license ?? 'see its text'})`, ...texts].join('\n\n').replaceAll('\r\n', '\n').trim();
  });
  return `${[...new Set(notices)].sort().join('\n\n----------\n\n')}\n`;
}
