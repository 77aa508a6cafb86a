import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const STORIES = ['test/stories/*.test.ts'];
const RULES = ['test/rules/*.test.ts', 'test/sim/*.test.ts'];
const HAZARDS = ['test/hazards/*.test.ts'];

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
    projects: [
      // These only start processes, so files can share a worker and the schemas that it has loaded.
      { extends: true, test: { name: 'stories', include: STORIES, isolate: false } },
      // Each test has a world of its own, so these can share the loaded controller.
      { extends: true, test: { name: 'rules', include: RULES, isolate: false } },
      // Too slow for `npm test`: `npm run simulate` plays these.
      { extends: true, test: { name: 'hazards', include: HAZARDS, isolate: false } },
      {
        extends: true,
        test: { name: 'parts', include: ['test/**/*.test.ts'], exclude: [...STORIES, ...RULES, ...HAZARDS] },
      },
    ],
  },
});
