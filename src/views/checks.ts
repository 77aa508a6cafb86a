import type { Run } from '../core/run.ts';
import { block, bullets, code, fold, line, listed, page } from './text.ts';

export function redBaseNotice({ redBase, base, landed }: Run): string {
  const checks = redBase?.checks ?? [];
  if (checks.length === 0) return '**Checks failed on the base,** but they have changed since.';
  const names = checks.map(({ name }) => name).filter((name) => name !== 'setup');
  return page(
    `**${listed(checks.map(({ name }) => code(name)))} already ${checks.length > 1 ? 'fail' : 'fails'} on ${code(base)},** at ${redBase?.commit}, without any of this run's work. No agent was paid to find that out.`,
    bullets(
      [
        `Mend ${code(base)} or the config, then type \`/orchestrate continue\`.`,
        !landed && 'If mending it is what this run is for, just type `/orchestrate continue`.',
        names.length > 0 && `Or let it fail as it does now, on the record: \`/orchestrate waive ${names.join(' ')}\`.`,
      ].filter((choice) => typeof choice === 'string'),
    ),
    ...checks.map(({ name, output }) => fold(`The end of the output of ${line(name)}`, block(output))),
  );
}

export function waiverList({ waivers }: Run): string | null {
  const items = waivers.map(({ name, by, failures }) => {
    const extent =
      failures.length > 0
        ? `may fail as it does on the base: ${listed(failures.map(code), 4)}`
        : 'may fail in any way, as it fails on the base';
    return `**Waived by ${line(by)}:** ${code(name)} ${extent}.`;
  });
  return items.join('\n') || null;
}
