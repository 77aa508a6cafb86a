import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { grammarWasm, LANGUAGES, PARSER_WASM } from '../src/agents/symbols/languages.ts';
import { bundleDriver } from './bundle-driver.ts';

export const ROOT = join(import.meta.dirname, '..');
export const DIST = join(ROOT, 'dist');

const IMPORTS = { '#wasm/*': './*', '#browser-driver': './browser-driver.json.br' };

/** Modules that every job would load at its start and none uses, with the names that are imported from each. */
const UNUSED: Record<string, string[]> = {
  // zod imports its English messages by another path.
  'zod/v4/locales/index.js': [],
  // The Action only uploads with this package. The rest brings a second Octokit and an unzipper.
  '@actions/artifact/lib/internal/download/download-artifact.js': [
    'downloadArtifactPublic',
    'downloadArtifactInternal',
  ],
  '@actions/artifact/lib/internal/delete/delete-artifact.js': ['deleteArtifactPublic', 'deleteArtifactInternal'],
  '@actions/artifact/lib/internal/find/get-artifact.js': ['getArtifactPublic', 'getArtifactInternal'],
  '@actions/artifact/lib/internal/find/list-artifacts.js': ['listArtifactsPublic', 'listArtifactsInternal'],
  // Only that Octokit asks for undici's proxy agent. An upload reaches a proxy through Node's `http`.
  'undici/index.js': ['ProxyAgent'],
};

const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const names = UNUSED[path.split('/node_modules/').at(-1) ?? ''];
      const refusals = names?.map(
        (name) => `export function ${name}() { throw new Error('scripts/bundle.ts leaves out ${name}.'); }`,
      );
      return refusals && { contents: ['export {};', ...refusals].join('\n') };
    }),
};

export const BUILD_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.20',
  // The AWS packages import each other lazily by name, which a split bundle can serve only from ES modules.
  mainFields: ['module', 'main'],
  loader: { '.md': 'text' },
  define: { VERSION: JSON.stringify(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version) },
  // Some bundled packages are CommonJS and require Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  plugins: [leaveOutUnused],
  legalComments: 'none',
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
} satisfies BuildOptions;

/** What dist/ should hold, by file name. */
export async function bundle(): Promise<Map<string, Buffer>> {
  const { outputFiles, metafile } = await build({
    ...BUILD_OPTIONS,
    entryPoints: { action: 'src/action.ts', cli: 'src/cli/main.ts' },
    outdir: DIST,
    metafile: true,
    write: false,
  });
  const { resolve } = createRequire(import.meta.url);
  const wasm = [PARSER_WASM, ...LANGUAGES.map(grammarWasm)].map((name) => resolve(name));
  const driver = await bundleDriver(ROOT);
  const notices = licences([
    ...Object.keys(metafile.inputs),
    ...driver.inputs,
    ...wasm.map((path) => relative(ROOT, path)),
  ]);
  return new Map([
    ...outputFiles.map(({ path, contents }) => [relative(DIST, path), Buffer.from(contents)] as const),
    ...wasm.map((path) => [basename(path), readFileSync(path)] as const),
    ['browser-driver.json.br', driver.archive],
    ['package.json', Buffer.from(`${JSON.stringify({ type: 'module', imports: IMPORTS })}\n`)],
    ['LICENSES.txt', Buffer.from(notices)],
  ]);
}

function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  /** Many packages have the same text, which is given once. */
  const holders = new Map<string, Set<string>>();
  for (const folder of folders) {
    const read = (name: string): string => readFileSync(join(ROOT, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(ROOT, folder))
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort()
      .map(read);
    const text = texts.join('\n\n').replaceAll('\r\n', '\n').trim();
    holders.set(
      text,
      (holders.get(text) ?? new Set<string>()).add(`${name} ${version} (${license ?? 'see its text'})`),
    );
  }
  const notices = [...holders].map(([text, names]) => `${[...names].sort().join('\n')}\n\n${text}`.trim());
  // The package of built grammars has only its own licence.
  notices.push(readFileSync(join(import.meta.dirname, 'grammar-licences.txt'), 'utf8').trim());
  return `${notices.sort().join('\n\n----------\n\n')}\n`;
}
