import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/outside/*.outside.ts'],
    reporters: ['verbose'],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
