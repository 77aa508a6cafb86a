import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { type Change, write } from './files.ts';
import { joinedBundle, packageText } from './package.ts';
import { STAMP } from './stamp.ts';

export const COPY_FOLDER = '.github/actions/orchestrate';
export const BUNDLE_PATH = `${COPY_FOLDER}/bundle.br`;

const HEADER = `# Written by \`orchestrate init\` ${STAMP}\n`;
/** The best quality takes a minute. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** The copy's text files, by path. */
export function copyTexts(): Record<string, string> {
  const action = packageText('action.yml').replace('main: dist/action.js', 'main: start');
  return {
    [`${COPY_FOLDER}/action.yml`]: `${HEADER}${action}`,
    [`${COPY_FOLDER}/start`]: packageText('templates/start'),
    // The checkout fetches nothing from LFS, whatever rule the repository has for such files.
    [`${COPY_FOLDER}/.gitattributes`]: `${HEADER}* linguist-vendored -filter\nbundle.br binary\n`,
  };
}

/** Compares unpacked, since two versions of Node may pack the same files differently. */
export function ensureBundle(root: string): Change {
  const bundle = joinedBundle();
  if (unpacked(root, bundle.length)?.equals(bundle)) return { path: BUNDLE_PATH, outcome: 'unchanged' };
  return write(root, BUNDLE_PATH, brotliCompressSync(bundle, PACKING));
}

function unpacked(root: string, maxOutputLength: number): Buffer | null {
  try {
    return brotliDecompressSync(readFileSync(join(root, BUNDLE_PATH)), { maxOutputLength });
  } catch {
    return null;
  }
}
