import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/text/errors.ts';
import { nearest } from '../core/text/nearest.ts';
import { Refusal } from '../local/refusal.ts';
import { EXIT, Output } from './output.ts';

/** Filled in by the bundler. */
declare const VERSION: string;

export interface RunOptions {
  flow?: string;
  pattern?: string;
  base?: string;
  budget?: string;
  seed?: string[];
  yes?: boolean;
  project?: string;
}

export interface LoopOptions extends RunOptions {
  taskFile?: string;
  checkGithub?: string;
}

/** Options that are handed to the comment parser as they are. */
export type CommentOptions = Omit<LoopOptions, 'seed'>;

/** Which run a command is for. */
export interface Target {
  run?: string;
  repo?: string;
}

const STEERING = [
  ['retry', '[task] [guidance...]', 'Give a stuck task fresh attempts', 'T2 "use the existing parser"'],
  ['answer', '[task] [text...]', "Reply to an agent's question", '"only on Safari 17"'],
  ['skip', '[task...]', 'Drop a task, on the record', 'T3'],
  ['approve', '[task...]', "Accept the plan, or a task's guarded change", 'T2'],
  ['replan', '[feedback...]', 'Ask the planner for another plan', '"leave the database alone"'],
  ['waive', '<check...>', 'Let a check fail as it already does on the base, on the record', 'lint'],
  ['assign', '<task> <agent or @person>', 'Hand a task to an agent or, on GitHub, to a person', 'T2 careful'],
  ['register', '<name>', 'Add an agent for this run', 'careful --engine claude-code'],
  ['pause', '[run]', 'Start and land nothing more', ''],
  ['continue', '', 'Go on after a pause, a problem, a cycle or an interruption', '--budget 20'],
  ['cancel', '[run]', 'End the run, and keep its branches', ''],
] as const;

/** Words that start a run in a comment, and the option that stands for each here. */
const START_WORDS = new Map<string, string>([
  ...['feature', 'bugfix', 'refactor', 'security', 'full'].map((name) => [name, `--flow ${name}`] as const),
  ...['single', 'pipeline', 'fan-out', 'tdd', 'auto'].map((name) => [name, `--pattern ${name}`] as const),
  ['custom', '--flow a,b,c'],
]);

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  orchestrate ${line}`.trimEnd()).join('\n')}`;

/** Returns the exit status. Each command loads only its own code. */
export async function runProgram(args: string[]): Promise<number> {
  // A reader that has left, as `head` does, is no reason to stop a run.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const output = new Output(args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).includes('--json'));
  let status: number = EXIT.done;
  const program = describeProgram(output, (result) => {
    status = result;
  });
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    const named = program.commands.find((command) => args.includes(command.name()));
    const help = `See \`orchestrate ${named ? `${named.name()} ` : ''}--help\`.`;
    const cause = messageOf(error)
      .replace(/^error: /, '')
      .replace('(outputHelp)', 'Name one of the commands above.');
    output.fail(error instanceof CommanderError ? `${cause}\n${help}` : messageOf(error));
    return EXIT.badInput;
  }
}

export function describeProgram(output: Output, finish: (status: number) => void): Command {
  const program = new Command('orchestrate')
    .description('Has coding agents carry out a plan, one checked commit for each task, on a branch of their own.')
    .version(VERSION)
    .option('-C <path>', 'act as if started in this folder')
    .option('--json', 'print one JSON document; progress goes to standard error')
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', () => enter(program.opts().C));

  program
    .command('init')
    .description('Install Orchestrate into this repository, or upgrade it. Commits nothing')
    .option('--yes', 'ask nothing; a file that you edited is kept')
    .option('--action <owner/repo@ref>', 'use a published Action, in place of a copy in the repository')
    .option('--no-action', 'go back to a copy in the repository')
    .option('--app', 'for the GitHub App, whose pushes start your own CI; the workflow only runs the agents')
    .option('--no-app', 'go back to the whole workflow')
    .option('--board', 'create a project board, and name it in the config')
    .option('--repo <owner/name>', 'the repository on GitHub (default: the remote `origin`)')
    .addHelpText('after', examples('init', 'init --yes --board', 'init --action owner/orchestrate@COMMIT'))
    .action(async (options) => finish(await (await import('./init.ts')).init(options, output)));

  starting(program.command('run'))
    .description('Run a plan, or a request in words, on a local repository. The same command resumes it')
    .usage('[options] [PLAN-FILE or "text"] [PROJECT-PATH]')
    .argument('[words...]')
    .addHelpText(
      'after',
      examples(
        'run specs/001-search/tasks.md',
        'run "add a --verbose flag to the importer" ../importer --budget 5',
        'run --flow security "the upload handler"',
        'run --seed .env.test     # the first unfinished plan in .claude/plans/',
      ),
    )
    .action(async (words, options) => finish(await (await import('./run.ts')).run(words, options, output)));

  aimed(starting(program.command('loop')))
    .description('Work until the task file and the follow-ups are done. The same command resumes it')
    .usage('[options] ["text"]')
    .argument('[words...]')
    .option('--task-file <path>', 'a committed file of boxes; those that are committed meanwhile are taken too')
    .option('--max-iterations <n>', 'stop and ask after this many jobs (default: 100)')
    .option('--completion-promise <text>', 'one more condition, which the closing rounds judge')
    .option('--github-project <id>', 'on GitHub, the board to take cards from')
    .option('--check-tasks <bool>', 'false leaves the task file alone')
    .option('--check-github <bool>', 'false leaves the board alone')
    .addHelpText(
      'after',
      examples(
        'loop --task-file TODO.md --max-iterations 20',
        'loop "move the importer to streams" --completion-promise "no file is read whole"',
        'loop --repo owner/repo 12 --task-file TODO.md',
      ),
    )
    .action(async (words, options) => finish(await (await import('./loop.ts')).loop(words, options, output)));

  program
    .command('plan')
    .description('Show how a plan is read. Needs no key, network or repository')
    .argument('<file>')
    .addHelpText('after', examples('plan .kiro/specs/login/tasks.md', 'plan tasks.md --json'))
    .action(async (file) => finish(await (await import('./plan.ts')).plan(file, output)));

  program
    .command('validate')
    .description('Run setup and the checks on a clean copy of the working tree, in the sandbox. Needs no key')
    .argument('[project-path]')
    .option('--url <url>', "the page that the browser check opens, in place of the config's")
    .option('--seed <path>', 'lay an ignored file or folder into the copy; repeatable', collect)
    .addHelpText('after', examples('validate', 'validate ../shop --url http://localhost:5173/cart --json'))
    .action(async (path, options) => finish(await (await import('./validate.ts')).validate(path, options, output)));

  aimed(program.command('status'))
    .description('List the runs, or show one')
    .argument('[run]')
    .option('--verbose', 'add the agents, the history, and what each task understood and tried')
    .option('--agents-only', 'only the agents and people, and what each holds')
    .option('--modules-only', 'only the tasks and their share done')
    .option('--agent <name>', 'only this agent or person')
    .addHelpText('after', examples('status', 'status 2 --json', 'status --repo owner/repo 12'))
    .action(async (run, target) =>
      finish(await (await import('./status.ts')).status({ ...target, run: run ?? target.run }, output)),
    );

  aimed(program.command('report'))
    .description("Show a run's report as it stands")
    .argument('[run]')
    .addHelpText('after', examples('report', 'report --repo owner/repo 12'))
    .action(async (run, target) =>
      finish(await (await import('./status.ts')).report({ ...target, run: run ?? target.run }, output)),
    );

  program
    .command('metrics')
    .description('Show figures over all stored runs: attempts, failures, time and dollars')
    .option('--html <file>', "also write one self-contained page, with charts and each run's timeline")
    .option('--repo <owner/name>', 'the runs on GitHub, with GH_TOKEN, GITHUB_TOKEN or the login of gh')
    .addHelpText('after', examples('metrics', 'metrics --repo owner/repo --html metrics.html'))
    .action(async (options) => finish(await (await import('./metrics.ts')).metrics(options, output)));

  program
    .command('allow')
    .description("Let this repository's config use a token, a port or a program of yours; alone, list them")
    .argument('[grants...]')
    .option('--revoke', 'take these back, or with none named, all')
    .addHelpText('after', examples('allow', 'allow NPM_TOKEN@https://npm.example.com localhost:5432', 'allow --revoke'))
    .action(async (grants, options) => finish(await (await import('./allow.ts')).allow(grants, options, output)));

  program
    .command('lessons')
    .description('List what retries have taught about the repository')
    .option('--repo <owner/name>', 'those of the runs on GitHub')
    .addHelpText('after', examples('lessons', 'lessons --repo owner/repo'))
    .action(async (target) => finish(await (await import('./lessons.ts')).lessons(target, output)));

  program
    .command('forget')
    .description('Delete a lesson')
    .argument('<number>')
    .option('--repo <owner/name>', 'one of the runs on GitHub; the token must write contents')
    .addHelpText('after', examples('forget 3', 'forget --repo owner/repo 3'))
    .action(async (number, target) => finish(await (await import('./lessons.ts')).forget(number, target, output)));

  for (const [verb, usage, description, example] of STEERING) {
    const command = aimed(program.command(verb)).description(description).usage(`[options] ${usage}`);
    if (verb === 'continue') {
      command
        .option('--budget <usd>', 'a new total for the run')
        .option('--minutes <n>', 'on GitHub, a new total of runner minutes')
        .option('--yes', 'accept every later cycle')
        .option('--project <url>', 'on GitHub, another board');
    }
    if (verb === 'register') {
      command.option('--engine <name>', 'anthropic, claude-code or codex').option('--model <id>', "the agent's model");
    }
    command
      .argument('[words...]')
      .addHelpText('after', examples(`${verb} ${example}`, `${verb} --repo owner/repo 12 ${example}`))
      .action(async (words, options) => finish(await (await import('./steer.ts')).steer(verb, words, options, output)));
  }

  program
    .command('doctor')
    .description('Try the key, the sandbox, the checks and the set-up on GitHub, and give the fix for each fault')
    .option('--repo <owner/name>', 'the repository on GitHub (default: the remote origin)')
    .option('--no-checks', 'leave out setup and the checks, which are the slow part')
    .option('--live', 'instead, try in a scratch repository what only GitHub can confirm; it writes, and cleans up')
    .option('--yes', 'with --live, do not ask first')
    .option('--force', 'with --live, accept a repository that does not look like scratch')
    .addHelpText('after', examples('doctor', 'doctor --no-checks --json', 'doctor --live --repo owner/scratch'))
    .action(async (options) => finish(await (await import('./doctor.ts')).doctor(options, output)));

  program
    .command('serve')
    .description("Start the GitHub App's server, which needs APP_ID, PRIVATE_KEY and WEBHOOK_SECRET")
    .option('--settings <file>', 'a file of NAME=value lines; the environment overrules it')
    .option('--register <url>', 'make a new App whose webhooks go to this address, and write its settings')
    .option('--org <name>', 'the organization that is to own the new App (default: your account)')
    .addHelpText(
      'after',
      examples('serve --register https://orchestrate.example.com', 'serve --settings orchestrate.env'),
    )
    .action(async (options) => finish(await (await import('./serve.ts')).serve(options, output)));

  return program
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .addHelpText(
      'after',
      `${examples('plan tasks.md', 'run tasks.md', 'status', 'retry T2 "use the existing parser"')}\n
Exit status: 0 done, 1 needs a person, 2 bad input or set-up.`,
    )
    .on('command:*', ([typed = '']: string[]) => {
      const option = START_WORDS.get(typed);
      if (option) throw new Refusal(`Here that is an option: \`orchestrate run ${option} "<text>"\`.`);
      const { word } = nearest(typed, [...program.commands.map((command) => command.name()), 'help']);
      throw new Refusal(
        `\`${typed}\` is not a command. Did you mean \`orchestrate ${word}\`? See \`orchestrate --help\`.`,
      );
    });
}

function starting(command: Command): Command {
  return command
    .option('--flow <name>', "feature, bugfix, refactor, security, full, one of the config's, or roles as a,b,c")
    .option('--pattern <name>', 'single, pipeline, fan-out, tdd or auto (the default)')
    .option('--base <commit>', 'the branch, tag or commit to start from (default: HEAD)')
    .option('--budget <usd>', 'the most that the whole run may spend')
    .option('--seed <path>', 'lay an uncommitted file or folder into each working copy; repeatable', collect)
    .option('--yes', 'accept the plan and every cycle of tasks, but never a guarded change')
    .option('--project <url>', 'a board, which only a run on GitHub can have');
}

function aimed(command: Command): Command {
  return command
    .option('--run <number>', "which run, where there are several; on GitHub, its issue's number")
    .option('--repo <owner/name>', 'a run on GitHub, with GH_TOKEN, GITHUB_TOKEN or the login of gh');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function enter(folder: string | undefined): void {
  try {
    if (folder) process.chdir(folder);
  } catch {
    throw new Refusal(`There is no folder ${folder}. Give \`-C\` the path of a git repository.`);
  }
}
