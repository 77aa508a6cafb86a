import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Published } from '../core/decide/effects.ts';
import { isRed } from '../core/job/checks.ts';
import type { Job } from '../core/job/job.ts';
import type { Work } from '../core/job/result.ts';
import { withTicks } from '../worker/plan-file.ts';
import type { Branches } from './branches.ts';
import { mergeTrees } from './trees.ts';

/** A task that a verify job accepted. */
export interface Layer {
  task: string;
  commit: string;
  message: string;
}

/** Makes a run's commits: one for each task, in a line. A person's commits are never rewritten. */
export class History {
  readonly #branches: Branches;
  readonly #ledger: string;
  /** Author and message cannot tell ours from a person's, who may have amended one. */
  readonly #ours: Set<string>;

  /** `ledger` is the file that lists the commits made for this run. */
  constructor(branches: Branches, ledger: string) {
    this.#branches = branches;
    this.#ledger = ledger;
    this.#ours = new Set(existsSync(ledger) ? readFileSync(ledger, 'utf8').split('\n') : []);
  }

  /** Puts a task's tree on its branch, in place of our earlier attempts once it passes: until then one may be better. */
  async putOnBranch(work: Work, message: string, { name, aside }: { name: string; aside: string }): Promise<Published> {
    const branches = this.#branches;
    const tip = await branches.tip(name);
    const isAsGiven = tip === null || work.parents.includes(tip);
    if (!isAsGiven && (await this.#treeOf(tip)) === work.tree && (await branches.contains(tip, work.head))) {
      return { commit: tip };
    }
    if (isAsGiven) {
      const passes = work.checks.length > 0 && !work.checks.some(isRed);
      const commit = await this.#commit(work.tree, passes ? await this.#parentsToKeep(work) : work.parents, message);
      await branches.move(name, commit, tip);
      return { commit };
    }
    // A person has committed there while the job ran.
    const commit = await this.#commit(work.tree, work.parents, message);
    const { tree, isClean } = await mergeTrees(branches.git, tip, commit);
    if (!isClean) {
      await branches.move(aside, commit, await branches.tip(aside));
      return { asideOn: aside };
    }
    await branches.move(name, await this.#commit(tree, [tip, commit], message), tip);
    return { commit, mergedWithPush: true };
  }

  /** Lays the tasks on the head one after another. The last commit has the tree that was checked. */
  async stack({ head, tree: checked }: Work, layers: Layer[], plan: Pick<Job, 'planFile' | 'titles'>): Promise<string> {
    const { git } = this.#branches;
    let top = head;
    for (const [index, { task, commit, message }] of layers.entries()) {
      // The worker has merged the same commits in the same order, so only ticks can conflict.
      const tree =
        index === layers.length - 1
          ? checked
          : await withTicks({ repository: { git }, ...plan }, (await mergeTrees(git, top, commit)).tree, top, [task]);
      top = await this.#commit(tree, await this.#parentsToKeep({ head: top, parents: [commit] }), message);
    }
    return top;
  }

  /** Work that is no task's: the head as it stands, or its merge with the base. */
  join({ tree, parents }: Work, message: string): Promise<string> {
    return this.#commit(tree, parents, message);
  }

  /** The head and the newest of a person's commits, less any that another of them holds. */
  async #parentsToKeep({ head, parents }: Pick<Work, 'head' | 'parents'>): Promise<string[]> {
    const { git } = this.#branches;
    if (parents.every((parent) => parent === head)) return [head];
    const theirs = (await git.lines(['rev-list', ...parents, `^${head}`])).filter((one) => !this.#ours.has(one));
    if (theirs.length === 0) return [head];
    const kept = await git.lines(['merge-base', '--independent', head, ...theirs]);
    return [head, ...theirs].filter((one) => kept.includes(one));
  }

  async #commit(tree: string, parents: string[], message: string): Promise<string> {
    const [only, another] = parents;
    if (only && !another && (await this.#treeOf(only)) === tree) return only;
    const args = ['commit-tree', ...parents.flatMap((parent) => ['-p', parent]), tree];
    const commit = await this.#branches.git.text(args, { input: `${message}\n` });
    appendFileSync(this.#ledger, `${commit}\n`);
    this.#ours.add(commit);
    return commit;
  }

  #treeOf(commit: string): Promise<string> {
    return this.#branches.git.text(['rev-parse', `${commit}^{tree}`]);
  }
}
