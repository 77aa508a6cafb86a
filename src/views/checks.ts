import type { Run } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { block, code, fold, line, listed, page } from './text.ts';

/** Null if only setup fails, which cannot be waived. */
export function waiveCommand({ redBase }: Run): string | null {
  const names = (redBase?.checks ?? []).map(({ name }) => name).filter((name) => name !== 'setup');
  return names.length > 0 ? `/orchestrate waive ${names.join(' ')}` : null;
}

export function redBaseNotice(run: Run): string {
  const { redBase, base, landed } = run;
  const checks = redBase?.checks ?? [];
  if (checks.length === 0) return '**Checks failed on the base,** but they have changed since.';
  const waiver = waiveCommand(run);
  return page(
    `**${listed(checks.map(({ name }) => code(name)))} already ${checks.length > 1 ? 'fail' : 'fails'} on ${code(base)},** at ${redBase?.commit}, without any of this run's work. No agent was paid to find that out.`,
    bullets(
      [
        `Mend ${code(base)} or the config, then type \`/orchestrate continue\`.`,
        !landed && 'If mending it is what this run is for, just type `/orchestrate continue`.',
        waiver && `Or let it fail as it does now, on the record: \`${waiver}\`.`,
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

const OWN_CI_ADVICE = {
  failed: 'has failed. `/orchestrate retry <guidance>` gives it to the debugger; or rerun it, or push a fix',
  held: 'is held until someone with write access approves its run',
  skipped: 'was skipped or cancelled. It has to run, also on a draft',
  missing: 'has not reported. Check its name under `require:`, and that it runs on pull requests, drafts too',
  running: 'is still running',
};

export function ownCiNotice({ required, finalPull }: Run): string {
  const open = (required?.checks ?? []).flatMap(({ name, state, url }) =>
    state === 'passed'
      ? []
      : `${url && /^https?:\/\/[^\s()<>]+$/.test(url) ? `[${line(name)}](${url})` : code(name)} ${OWN_CI_ADVICE[state]}.`,
  );
  return page(
    `**#${finalPull?.number} waits for the repository's own CI.**`,
    bullets(open),
    'Once it has passed, `/orchestrate status` opens the gate at once; otherwise the next sweep does.',
  );
}
