import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../test/kit/world.ts';
import { measure } from './measure.ts';
import { tables } from './tables.ts';

const PLANS_BESIDE = join(ROOT, '../shared/plans');

const { json, plans } = new Command('npm run bench --')
  .description('Measures what Orchestrate costs in runner starts, requests, bytes and time. See docs/performance.md.')
  .option('--json', 'print one JSON object; progress goes to standard error')
  .option(
    '--plans <folder>',
    'plan files to schedule beside the random plans (default: ../shared/plans, if it is there)',
  )
  .parse()
  .opts();

const figures = await measure({ plans: plans ?? (existsSync(PLANS_BESIDE) ? PLANS_BESIDE : null) }, console.error);
console.log(json ? JSON.stringify(figures) : tables(figures));
