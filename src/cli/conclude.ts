import { writeWhole } from '../local/files.ts';
import type { RunRecord } from '../local/records.ts';
import { REPORT, surroundingsOf } from '../local/surroundings.ts';
import type { Aim } from '../views/plain.ts';
import { printableLines } from '../views/printable.ts';
import { statusJson } from '../views/status-json.ts';
import { lastWords, localReport } from '../views/terminal-notices.ts';
import { headline, nextSteps, progressRows } from '../views/terminal-status.ts';
import type { Output } from './output.ts';

interface Ending {
  record: RunRecord;
  aim: Aim;
  output: Output;
  isStopped: boolean;
  /** Only the JSON document, if one is wanted. */
  quietly?: boolean;
  withReport?: boolean;
}

/** A command's last words: where the run stands, and what to type next. */
export function conclude({ record, aim, output, isStopped, quietly, withReport }: Ending): void {
  const run = record.readRun();
  const hasReport = run.end?.how === 'complete' || run.end?.how === 'reported';
  if (hasReport && isStopped) {
    const { markdown, text } = localReport(run);
    writeWhole(record.path(REPORT), `${printableLines(markdown)}\n`);
    if (withReport) output.say(`\n${text}`);
  }
  const around = surroundingsOf(record, { aim, isStopped });
  const rows = run.end ? [] : progressRows(run, around, 20, new Map());
  if (!quietly) output.say(['', headline(run, around), ...rows, ...nextSteps(run, around)].join('\n'));
  const ending = lastWords(run);
  if (ending) output.proclaim(`\n${ending}`);
  output.document(() => statusJson(run, around));
}
