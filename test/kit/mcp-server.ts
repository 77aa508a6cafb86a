import { join } from 'node:path';
import { buildSync } from 'esbuild';

let bundled = '';

/** fixtures/mcp/notebook.js with the SDK, as the text of one `.mjs` file that a sample repository can hold. */
export function notebookServer() {
  bundled ||= buildSync({
    entryPoints: [join(import.meta.dirname, '../../fixtures/mcp/notebook.js')],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    write: false,
  }).outputFiles[0].text;
  return bundled;
}
