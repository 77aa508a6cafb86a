import { findPlace } from '../local/place.ts';
import { RunRecord } from '../local/records.ts';
import { Refusal } from '../local/refusal.ts';
import { aimAt, findRecord, isOpen, onlyOpen, takeRunNumber } from './aim.ts';
import type { Output } from './output.ts';
import type { CommentOptions, Target } from './program.ts';
import { optionWords, understood } from './run-arguments.ts';

const WHOLE_RUN = ['pause', 'cancel'];

/** A comment command, typed in a shell. */
export async function steer(
  verb: string,
  args: string[],
  { run, repo, ...options }: Target & CommentOptions,
  output: Output,
): Promise<number> {
  const { number, rest } = takeRunNumber(args, run, repo !== undefined || WHOLE_RUN.includes(verb));
  const words = [verb, ...rest, ...optionWords(options)];
  const command = understood(words);
  if (!('text' in command || 'agentName' in command) && rest.length > 0) {
    throw new Refusal(`\`${verb}\` takes no words, so nothing was done. To pick a run, add \`--run N\`.`);
  }
  if (repo !== undefined) {
    return (await import('./github/steer.ts')).steerOnGitHub(repo, number, words.join(' '), output);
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
