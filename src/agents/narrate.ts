import type { Assignment, Ending } from './agent.ts';

const MAX_LOG_CHARACTERS = 200;

export type Log = (line: string) => void;

/** Gives the work a log whose lines are short and name the role and the task, and logs how it ends. */
export async function narrate<Report>(
  { role, task, quiet }: Assignment<Report>,
  jobLog: Log,
  work: (log: Log) => Promise<Ending<Report>>,
): Promise<Ending<Report>> {
  const who = [role.name, task].filter(Boolean).join(' ');
  const log: Log = (line) => {
    if (!quiet) jobLog(`${who}: ${line.slice(0, MAX_LOG_CHARACTERS).replace(/\p{Cc}+/gu, ' ')}`);
  };
  const ending = await work(log);
  log(describe(ending));
  return ending;
}

function describe(ending: Ending<unknown>): string {
  if (ending.kind === 'reported') return 'reported';
  if (ending.kind === 'failed') return `failed: ${ending.reason}`;
  return `stopped (${ending.stop.reason})${'message' in ending.stop ? `: ${ending.stop.message}` : ''}`;
}
