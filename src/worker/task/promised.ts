import { posix } from 'node:path';
import type { Failure } from '../../core/job/failures.ts';
import { isWorkflowPath } from '../../core/repository/guarded-paths.ts';
import { nameSome } from '../../core/text/text.ts';
import { listTree } from '../git/trees.ts';
import { unfinished } from '../inspection.ts';
import type { Task } from './task.ts';

const NOT_MADE = 'The task lists files that were not made:';

/**
 * A listed file must exist, unless it did before. One of the same name in another folder may be right, and so may the
 * lack of one that a planner only expected, once the agent has been told: a person decides those.
 */
export async function upholdFiles({ bench, job, result, desk, ledger, course }: Task): Promise<Failure | null> {
  const { promised } = job.task;
  const isWriterToCome = course.slice(ledger.progress.done + 1).some(({ kind }) => kind === 'write');
  if (!promised || isWriterToCome) return null;
  const pathsOf = async (tree: string) => (await listTree(bench.repository.git, tree)).map(({ path }) => path);
  const before = new Set(await pathsOf(desk.draft.footing.headTree));
  const after = await pathsOf(desk.draft.tree);
  const all = [...before, ...after, ...bench.seeds.map(({ path }) => path)];
  // A plan may give its paths from a package's folder.
  const isThere = (file: string): boolean => all.some((path) => `/${path}/`.includes(`/${file}/`));
  const stemOf = (path: string): string => posix.parse(path).name;
  const added = new Set(after.filter((path) => !before.has(path)).map(stemOf));
  const isGuess = promised.by === 'planner';
  const missing = promised.files
    .map((file) => posix.normalize(file))
    .filter((file) => !isThere(file) && !isWorkflowPath(file) && !(isGuess && added.has(stemOf(file))));

  const wasTold = ledger.attempts.some(({ failure }) => failure?.headline.startsWith(NOT_MADE));
  const wrong = missing.filter((file) => !(wasTold && (isGuess || added.has(stemOf(file)))));
  if (wrong.length > 0) {
    const otherwise = isGuess ? ' If the task is complete without one, change nothing and say why.' : '';
    const detail = `Make each of these as the task describes it, and see that git does not ignore it.${otherwise}\n${wrong.join('\n')}`;
    return { ...unfinished(`${NOT_MADE} ${nameSome(wrong)}.`, detail), type: 'file_not_found' };
  }
  const others = result.guarded.filter(({ path }) => !missing.includes(path));
  result.guarded = [...others, ...missing.map((path) => ({ path, reason: 'The task lists it, and it was not made.' }))];
  return null;
}
