import { quote } from 'shell-quote';
import type { Place } from '../local/place.ts';
import { RunRecord } from '../local/records.ts';
import { Refusal } from '../local/refusal.ts';
import type { Aim } from '../views/plain.ts';
import { SHELL_FOLDER } from './output.ts';

/** What a later command needs in order to reach this run. */
export function aimAt(place: Place, record: RunRecord): Aim {
  const others = RunRecord.all(place).filter((other) => other.number !== record.number && isOpen(other));
  return aimWith(place, others.length > 0 ? record.number : null);
}

export function aimWith({ root }: Place, run: number | null): Aim {
  const isElsewhere = !`${SHELL_FOLDER}/`.startsWith(`${root}/`);
  return { options: `${isElsewhere ? ` -C ${quote([root])}` : ''}${run === null ? '' : ` --run ${run}`}` };
}

export function isOpen(record: RunRecord): boolean {
  return record.findRun()?.end === null;
}

export function runNumber(given: string): number {
  if (!/^#?\d{1,9}$/.test(given))
    throw new Refusal(`\`${given}\` is not a run's number. \`orchestrate status\` lists them.`);
  return Number(given.replace('#', ''));
}

/** The number of `--run`, or else the first word, where that may be one. */
export function takeRunNumber(words: string[], option: string | undefined, mayOpenWords: boolean) {
  const [first = ''] = words;
  const opensWords = !option && mayOpenWords && /^#?\d+$/.test(first);
  const given = opensWords ? first : option;
  return { number: given === undefined ? null : runNumber(given), rest: words.slice(opensWords ? 1 : 0) };
}

export function findRecord(place: Place, number: number): RunRecord {
  const record = RunRecord.all(place).find((one) => one.number === number);
  if (!record) throw new Refusal(`There is no run ${number} here. \`orchestrate status\` lists them.`);
  return record;
}

/** The one open run's number. `start` says how to get one. */
export function onlyOpen(numbers: number[], start: string): number {
  const [only, another] = numbers;
  if (only === undefined) throw new Refusal(`No run is open. ${start}`);
  if (another !== undefined)
    throw new Refusal(`Runs ${numbers.join(', ')} are open. Say which, as in \`--run ${only}\`.`);
  return only;
}
