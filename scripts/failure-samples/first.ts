import { crate, manifest, nodeTest, TSC, vitest } from './kit.ts';
import type { Sample } from './make.ts';

/** The rules were first written against these. */
// biome-ignore format: one sample a line
export const samples: Sample[] = [
  ['syntax_error', 'tsc-brace', TSC, { 'a.ts': 'export function f( {\n' }],
  ['syntax_error', 'tsc-type', TSC, { 'a.ts': 'export const n: number = "one";\n' }],
  ['dependency_error', 'tsc-package', TSC, { 'a.ts': 'import pad from "left-pad";\npad();\n' }],
  ['file_not_found', 'tsc-file', TSC, { 'a.ts': 'import { b } from "./b.js";\nb();\n' }],
  ['test_failure', 'vitest-says-enoent', 'vitest run', vitest('test("reports a timeout", () => expect("ENOENT: no such file or directory").toBe("timeout"));')],
  ['syntax_error', 'vitest-parse', 'vitest run', vitest('test("a", () => {')],
  ['file_not_found', 'vitest-file', 'vitest run', vitest('import "./gone.js";')],
  ['dependency_error', 'vitest-package', 'vitest run', vitest('import "left-pad";')],
  ['timeout', 'vitest-hangs', 'vitest run', vitest('test("a", () => new Promise(() => {}), 50);')],
  ['syntax_error', 'node-parse', 'node a.js', { 'a.js': 'const = 1;\n' }],
  ['dependency_error', 'node-require', 'node a.js', { 'a.js': 'require("left-pad");\n' }],
  ['file_not_found', 'node-read', 'node a.js', { 'a.js': 'require("fs").readFileSync("data.json");\n' }],
  ['test_failure', 'node-test-says-eacces', 'node --test', nodeTest('test("a", () => assert.equal("EACCES: permission denied", "SyntaxError"));')],
  ['file_not_found', 'node-test-import', 'node --test', nodeTest('import "./gone.mjs";')],
  ['dependency_error', 'npm-404', 'npm install', manifest({ dependencies: { 'left-pda': '1.0.0' } })],
  ['dependency_error', 'npm-401', 'npm install', manifest({ dependencies: { 'private-kit': '1.0.0' } })],
  ['dependency_error', 'npm-no-program', 'npm test', manifest({ scripts: { test: 'mocha' } })],
  ['permission_error', 'npm-not-executable', 'npm test', { ...manifest({ scripts: { test: './t.sh' } }), 't.sh': 'true\n' }],
  ['syntax_error', 'gcc-semicolon', 'gcc a.c', { 'a.c': 'int main(void) { return 0 }\n' }],
  ['file_not_found', 'gcc-header', 'gcc a.c', { 'a.c': '#include "b.h"\nint main(void) { return 0; }\n' }],
  ['dependency_error', 'gcc-library', 'gcc a.c -lgone', { 'a.c': 'int main(void) { return 0; }\n' }],
  ['syntax_error', 'cargo-type', 'cargo test', crate('pub fn f() -> u8 { "one" }')],
  ['dependency_error', 'cargo-crate', 'cargo test', crate('use rand::Rng;')],
  ['test_failure', 'cargo-says-no-file', 'cargo test', crate('#[test] fn timeout() { std::fs::read("gone").unwrap(); }')],
  ['test_failure', 'pytest-says-no-file', 'pytest', { 'test_a.py': 'def test_timeout():\n    open("gone")\n' }],
  ['syntax_error', 'pytest-parse', 'pytest', { 'test_a.py': 'def test_a(:\n' }],
  ['dependency_error', 'pytest-import', 'pytest', { 'test_a.py': 'import left_pad\n' }],
  ['file_not_found', 'python-open', 'python3 a.py', { 'a.py': 'open("gone")\n' }],
  ['validation_failure', 'python-no-space', 'python3 a.py', { 'a.py': 'open("/dev/full", "wb", 0).write(b"a")\n' }],
];
