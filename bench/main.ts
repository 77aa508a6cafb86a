import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { ROOT } from '../test/kit/world.ts';
import { measure } from './measure.ts';
import { detailTable, tables } from './tables.ts';
import { measureWide, WIDE_CASES } from './wide/index.ts';

const PLANS_BESIDE = join(ROOT, '../shared/plans');

const { json, plans, wide } = new Command('npm run bench --')
  .description('Measures what Orchestrate costs in runner starts, requests, bytes and time. See docs/performance.md.')
  .option('--json', 'print one JSON object; progress goes to standard error')
  .option(
    '--plans <folder>',
    'plan files to schedule beside the random plans (default: ../shared/plans, if it is there)',
  )
  .addOption(
    new Option('--wide [name]', 'measure each feature, or one, at its usual size and ten times that').choices(
      WIDE_CASES,
    ),
  )
  .parse()
  .opts();

if (wide) {
  const detail = await measureWide(wide === true ? WIDE_CASES : [wide], console.error);
  console.log(json ? JSON.stringify(detail) : Object.entries(detail).map(detailTable).join('\n\n'));
} else {
  const figures = await measure({ plans: plans ?? (existsSync(PLANS_BESIDE) ? PLANS_BESIDE : null) }, console.error);
  console.log(json ? JSON.stringify(figures) : tables(figures));
}
