import { type Commits, LastingFault } from '../controller/ports.ts';
import { type Run, titlesOf } from '../core/run/run.ts';
import { messageOf } from '../core/text/errors.ts';
import { printableLines } from '../views/printable.ts';
import { commitMessage } from '../views/titles.ts';
import type { Branches } from './branches.ts';
import { History, type Layer } from './history.ts';
import type { RunRecord } from './records.ts';
import { buildTree } from './trees.ts';

export interface CommitsOptions {
  branches: Branches;
  record: RunRecord;
  scratch: string;
  planFile: string | null;
  /** As last saved. */
  run(): Run;
}

/** The port on the user's own repository. */
export function localCommits({ branches, record, scratch, planFile, run }: CommitsOptions): Commits {
  const history = new History(branches, record.path('commits.txt'));

  async function contains(branch: string, commit: string): Promise<boolean> {
    const tip = await branches.tip(branch);
    return tip !== null && branches.contains(tip, commit);
  }

  function layerOf(commit: string): Layer[] {
    const candidates = run().jobs.flatMap((job) => (job.kind === 'verify' ? job.candidates : []));
    const tasks = run().tasks.filter(({ id }) => candidates.some((one) => one.task === id && one.commit === commit));
    return tasks.map((task) => ({
      task: task.id,
      commit,
      message: printableLines(commitMessage(run(), [task], false)),
    }));
  }

  return {
    contains,
    deleteBranch: lasting(async (name, seen) => {
      const at = seen.branches.get(name)?.commit;
      if (at) await branches.remove(name, at);
    }),

    ensureBranch: lasting(async (name, commit) => {
      if (!(await branches.tip(name))) await branches.move(name, commit, null);
    }),

    fastForward: lasting(async (branch, commit) => {
      const tip = await branches.tip(branch);
      if (!tip || !(await branches.contains(commit, tip))) return contains(branch, commit);
      await branches.move(branch, commit, tip);
      return true;
    }),

    publish: lasting(async (work, message, branch) => {
      if ((await buildTree(branches.git, work, scratch)) !== work.tree) {
        return { refused: 'its files do not make the tree that was checked' };
      }
      if (branch) return history.putOnBranch(work, printableLines(message), branch);
      const layers = work.parents.slice(1).flatMap(layerOf);
      if (layers.length === 0) return { commit: await history.join(work, printableLines(message)) };
      return { commit: await history.stack(work, layers, { planFile, titles: titlesOf(run()) }) };
    }),

    // The checks' output is in the job's log, and the gate is the run's end.
    ensureCheckRuns: async () => {},
    setStatus: async () => {},
  };
}

/** With no network in the way, what git refuses once it will refuse again. */
function lasting<Args extends unknown[], Value>(act: (...args: Args) => Promise<Value>) {
  return (...args: Args): Promise<Value> =>
    act(...args).catch((error) => {
      throw new LastingFault(messageOf(error));
    });
}
