import { findPlace } from '../local/place.ts';
import { RunRecord } from '../local/records.ts';
import { Refusal } from '../local/refusal.ts';
import { aimAt, findRecord, isOpen, onlyOpen, runNumber } from './aim.ts';
import type { Output } from './output.ts';
import type { RunOptions, Target } from './program.ts';
import { optionWords, understood } from './run-arguments.ts';

const WHOLE_RUN = ['pause', 'cancel'];

/** A comment command, typed in a shell. */
export async function steer(
  verb: string,
  args: string[],
  options: Target & RunOptions,
  output: Output,
): Promise<number> {
  const [first = ''] = args;
  const opensWithRun =
    !options.run && /^#?\d+$/.test(first) && (options.repo !== undefined || WHOLE_RUN.includes(verb));
  const given = opensWithRun ? first : options.run;
  const number = given === undefined ? null : runNumber(given);
  const rest = args.slice(opensWithRun ? 1 : 0);
  const words = [verb, ...optionWords(options), ...rest];
  const command = understood(words);
  if (!('text' in command) && rest.length > 0) {
    throw new Refusal(`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);
  }
  if (options.repo !== undefined) {
    return (await import('./github/steer.ts')).steerOnGitHub(options.repo, number, words.join(' '), output);
  }

  const place = await findPlace(process.cwd());
  const open = () => RunRecord.all(place).flatMap((record) => (isOpen(record) ? record.number : []));
  const record = findRecord(place, number ?? onlyOpen(open(), 'Start one with `orchestrate run`.'));
  if (record.readRun().end)
    throw new Refusal(`Run ${record.number} has ended. Start another with \`orchestrate run\`.`);
  const [{ attend }, { openSite }] = await Promise.all([import('./session.ts'), import('../local/site.ts')]);
  const site = await openSite(place);
  return attend({ site, record, aim: aimAt(place, record), output, given: words.join(' ') });
}
