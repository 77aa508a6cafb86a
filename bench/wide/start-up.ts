import { median } from '../median.ts';
import { writesNote } from './hosts.ts';
import { withLaptop } from './laptop.ts';
import { planFile } from './plans.ts';
import { timeNode } from './usage.ts';

const ROUNDS = 9;

/** `status` has one finished run to show. */
export function startUp() {
  return withLaptop({ 'tasks.md': planFile(10) }, async ({ model, orchestrate }) => {
    model.script({ role: 'worker' }, writesNote('new'));
    await orchestrate('run', '--flow', 'solo', '--yes', 'Write a note');
    const commands = {
      'bare Node': () => timeNode(['--eval', '']),
      '--version': () => orchestrate('--version'),
      plan: () => orchestrate('plan', 'tasks.md'),
      status: () => orchestrate('status'),
    };
    const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++)
      for (const [name, run] of Object.entries(commands)) times[name].push((await run()).figures.cpuMs);
    const bare = median(times['bare Node']);
    return Object.fromEntries(
      Object.entries(times).map(([name, all]) => [name, { cpuMs: median(all), overNode: median(all) / bare }]),
    );
  });
}
