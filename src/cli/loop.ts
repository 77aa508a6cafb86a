import { resolve } from 'node:path';
import type { StartCommand } from '../core/commands/command.ts';
import { NO_LOCAL_BOARD } from '../core/run/board.ts';
import { findBase, findPlace } from '../local/place.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { isFile } from '../local/shelf.ts';
import { openSite } from '../local/site.ts';
import { checkTaskFile } from '../local/task-file.ts';
import { takeRunNumber } from './aim.ts';
import type { Output } from './output.ts';
import type { LoopOptions, Target } from './program.ts';
import { startOrResume } from './run.ts';
import { fromRoot, optionWords, startCommandOf, understood } from './run-arguments.ts';

export async function loop(args: string[], { run, repo, seed, ...options }: Target & LoopOptions, output: Output) {
  const { number, rest } = takeRunNumber(args, run, repo !== undefined);
  const text = rest.join(' ').trim();
  // On a line of its own, nothing in the text is read as an option.
  const comment = `${['loop', ...optionWords(options)].join(' ')}\n${text}`.trim();
  const command = understood([comment]);
  if (command.name !== 'start' || !command.loop) throw new Error('The options were not read as a loop.');
  if (repo !== undefined) {
    if (number === null) throw new Refusal(`Name the issue to loop on, as in \`orchestrate loop --repo ${repo} 12\`.`);
    if (seed) throw new Refusal('A run on GitHub cannot see your files. Leave out `--seed`.');
    return (await import('./github/steer.ts')).startOnGitHub(repo, number, comment, output);
  }

  if (number !== null) throw new Refusal('`--run` goes with `--repo`. The same command resumes a local loop.');
  if (command.project || (options.checkGithub && command.loop.checksGithub)) throw new Refusal(NO_LOCAL_BOARD);
  if (isFile(text) || /^[!-~]+$/.test(text)) {
    throw new Refusal(`Give a file as \`--task-file ${text}\`. If you meant a request, say it in a few more words.`);
  }
  const place = await findPlace(process.cwd());
  const [base, site] = await Promise.all([findBase(place, options.base ?? 'HEAD'), openSite(place)]);
  const named = options.taskFile
    ? fromRoot(place, resolve(options.taskFile))
    : accepted(site.project).config.loop?.taskFile;
  const taskFile = (command.loop.checksTasks && named) || null;
  if (!taskFile && !text) {
    throw new Refusal('A local loop has no board, so it needs `--task-file PATH`, or words that say what to do.');
  }
  if (taskFile) output.say((await checkTaskFile({ ...site, base }, taskFile)) ?? '');
  const start: StartCommand = { ...startCommandOf(options), loop: { ...command.loop, taskFile, checksGithub: false } };
  return startOrResume(
    { site, base, command: start, options: { ...options, seed } },
    () => ({ text, taskFile }),
    output,
  );
}
