export const TSC = 'tsc --noEmit --module nodenext a.ts';
export const vitest = (body: string) => ({ 'a.test.js': `import { expect, test } from 'vitest';\n${body}\n` });
export const nodeTest = (body: string) => ({
  'a.test.mjs': `import assert from 'node:assert';\nimport { test } from 'node:test';\n${body}\n`,
});
export const manifest = (fields: object) => ({
  'package.json': JSON.stringify({ name: 'sample', version: '1.0.0', ...fields }),
});
export const crate = (code: string, dependencies = '') => ({
  'Cargo.toml': `[package]\nname = "sample"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n${dependencies}\n`,
  'src/lib.rs': `${code}\n`,
});
