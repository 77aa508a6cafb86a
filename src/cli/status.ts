import type { Run } from '../core/run/run.ts';
import { findHolders } from '../local/holders.ts';
import { findPlace, hasTaken } from '../local/place.ts';
import { RunRecord } from '../local/records.ts';
import { Refusal } from '../local/refusal.ts';
import { surroundingsOf } from '../local/surroundings.ts';
import { findHolder } from '../views/status-detail.ts';
import { runSummary, type Surroundings, statusJson } from '../views/status-json.ts';
import { reportText, runList, statusText } from '../views/terminal-status.ts';
import { aimWith, findRecord, runNumber } from './aim.ts';
import { EXIT, type Output } from './output.ts';
import type { CommentOptions, Target } from './program.ts';
import { optionWords, understood } from './run-arguments.ts';

export interface Shown {
  run: Run;
  around: Surroundings;
}

const FIRST_STEPS = 'Start one with `orchestrate run`. For runs on GitHub, add `--repo OWNER/NAME`.';

/** Reads only. With no run named it lists them, and shows the latest. */
export async function status({ run, repo, ...options }: Target & CommentOptions, output: Output): Promise<number> {
  const command = understood(['status', ...optionWords(options)]);
  const view = command.name === 'status' ? command.view : undefined;
  const runs = await findRuns({ run, repo }, output);
  const [latest] = runs;
  if (latest && view?.agent && !findHolder(latest.run, view.agent))
    throw new Refusal(statusText(latest.run, latest.around, view));
  if (latest?.run.local && latest.run.end && latest.run.landed) {
    latest.around.isMerged = await hasTaken(process.cwd(), `refs/heads/${latest.run.base}`, latest.run.landed);
  }
  const isListed = run === undefined && !view?.only && !view?.agent;
  const summaries = () => (run === undefined ? { runs: runs.map(({ run, around }) => runSummary(run, around)) } : {});
  output.answer(
    () => ({ ...(latest ? statusJson(latest.run, latest.around) : NO_RUN), ...summaries() }),
    () => {
      if (!latest) return `There has been no run here.${repo === undefined ? ` ${FIRST_STEPS}` : ''}`;
      return `${isListed ? `${runList(runs)}\n\n` : ''}${statusText(latest.run, latest.around, view)}`;
    },
  );
  return EXIT.done;
}

/** Reads only. With no run named, the latest. */
export async function report(target: Target, output: Output): Promise<number> {
  const [latest] = await findRuns(target, output);
  if (!latest) throw new Refusal('There has been no run here, so there is no report.');
  const text = reportText(latest.run, latest.around);
  output.answer(
    () => ({ ...statusJson(latest.run, latest.around), text }),
    () => text,
  );
  return EXIT.done;
}

/** Newest first. */
async function findRuns({ run, repo }: Target, output: Output): Promise<Shown[]> {
  const number = run === undefined ? null : runNumber(run);
  const found =
    repo === undefined
      ? await localRuns(number, output)
      : await (await import('./github/runs.ts')).runsOnGitHub(repo, number, output);
  return found.toSorted((a, b) => b.run.start.at - a.run.start.at);
}

const NO_RUN = { status: 'none', recommendation: null, branch: null, costUsd: 0, tasks: [] };

async function localRuns(number: number | null, output: Output): Promise<Shown[]> {
  const place = await findPlace(process.cwd());
  if (number !== null) findRecord(place, number).readRun();
  const { live } = await findHolders(place);
  const all = RunRecord.all(place).map((record) => ({ record, run: record.findRun() }));
  const areSeveralOpen = all.filter(({ run }) => run?.end === null).length > 1;
  return all.flatMap(({ record, run }) => {
    if (number !== null && record.number !== number) return [];
    if (!run) output.warn(record.damage);
    const aim = aimWith(place, areSeveralOpen ? record.number : null);
    const isStopped = !live.some((holder) => holder.run === record.number);
    return run ? { run, around: surroundingsOf(record, { aim, isStopped }) } : [];
  });
}
