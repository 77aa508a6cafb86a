import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const STORIES = ['test/stories/*.test.ts'];
const RULES = ['test/rules/*.test.ts', 'test/sim/*.test.ts'];
const HAZARDS = ['test/hazards/*.test.ts'];
const JOBS = ['test/worker/*.test.ts'];
const ALL = ['test/**/*.test.ts'];

/** A replaced module, function or clock could outlast its file in a shared worker. */
const MOCKING = globSync(ALL, { cwd: import.meta.dirname, exclude: [...STORIES, ...RULES, ...HAZARDS] }).filter(
  (path) => /\bvi\.(mock|doMock|spyOn|useFakeTimers)\(/.test(readFileSync(new URL(path, import.meta.url), 'utf8')),
);

export default defineConfig({
  // The bundle holds markdown files as text; tests that import the source need the same.
  plugins: [
    {
      name: 'markdown-as-text',
      load: (id) => (id.endsWith('.md') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
    },
  ],
  test: {
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: 3,
    // Files share a worker, and so the source and the schemas that it has loaded.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'stories', include: STORIES } },
      { extends: true, test: { name: 'rules', include: RULES } },
      // Too slow for `npm test`: `npm run simulate` plays these.
      { extends: true, test: { name: 'hazards', include: HAZARDS } },
      // These start thousands of processes, and each start costs more in a worker that holds GitHub's schemas.
      { extends: true, test: { name: 'jobs', include: JOBS, exclude: MOCKING } },
      { extends: true, test: { name: 'mocking', include: MOCKING, isolate: true } },
      {
        extends: true,
        test: { name: 'parts', include: ALL, exclude: [...STORIES, ...RULES, ...HAZARDS, ...JOBS, ...MOCKING] },
      },
    ],
  },
});
