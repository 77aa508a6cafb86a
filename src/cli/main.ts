#!/usr/bin/env node
import { keepSchemasUncompiled } from '../quick-schemas.ts';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`orchestrate needs Node 20.20 or later, and this is ${process.version}. Install a newer one.`);
  process.exit(2);
}
if (major < 22) await import('./node-20.ts');
keepSchemasUncompiled();

const { runProgram } = await import('./program.ts');
const status = await runProgram(process.argv.slice(2));
// A model's reply that nobody waits for must not keep the process alive, so it leaves once its output has.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(status);
