import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors.ts';
import { nearest } from '../core/nearest.ts';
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
}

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
  ['pause', '[run]', 'Start and land nothing more', ''],
  ['continue', '', 'Go on after a pause, a problem, a cycle or an interruption', '--budget 20'],
  ['cancel', '[run]', 'End the run, and keep its branches', ''],
] as const;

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
      .replace('(outputHelp)', 'Name a command.');
    output.fail(error instanceof CommanderError ? `${cause}\n${help}` : messageOf(error));
    return EXIT.badInput;
  }
}

function describeProgram(output: Output, finish: (status: number) => void): Command {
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
    .command('run')
    .description('Run a plan, or a request in words, on a local repository. The same command resumes it')
    .usage('[options] [PLAN-FILE or "text"] [PROJECT-PATH]')
    .argument('[words...]')
    .option('--flow <name>', "feature, bugfix, refactor, security, full, one of the config's, or roles as a,b,c")
    .option('--pattern <name>', 'single, pipeline, fan-out, tdd or auto (the default)')
    .option('--base <commit>', 'the branch, tag or commit to start from (default: HEAD)')
    .option('--budget <usd>', 'the most that the whole run may spend')
    .option('--seed <path>', 'lay an uncommitted file or folder into each working copy; repeatable', collect)
    .option('--yes', 'accept the plan and every cycle of tasks, but never a guarded change')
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

  program
    .command('plan')
    .description('Show how a plan is read. Needs no key, network or repository')
    .argument('<file>')
    .addHelpText('after', examples('plan .kiro/specs/login/tasks.md', 'plan tasks.md --json'))
    .action(async (file) => finish(await (await import('./plan.ts')).plan(file, output)));

  aimed(program.command('status'))
    .description('List the runs, or show one')
    .argument('[run]')
    .addHelpText('after', examples('status', 'status 2 --json', 'status --repo owner/repo 12'))
    .action(async (run, target) =>
      finish(await (await import('./status.ts')).status({ ...target, run: run ?? target.run }, output)),
    );

  for (const [verb, usage, description, example] of STEERING) {
    const command = aimed(program.command(verb)).description(description).usage(`[options] ${usage}`);
    if (verb === 'continue') {
      command.option('--budget <usd>', 'a new total for the run').option('--yes', 'accept every later cycle');
    }
    command
      .argument('[words...]')
      .addHelpText('after', examples(`${verb} ${example}`, `${verb} --repo owner/repo 12 ${example}`))
      .action(async (words, options) => finish(await (await import('./steer.ts')).steer(verb, words, options, output)));
  }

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
      const { word } = nearest(typed, [...program.commands.map((command) => command.name()), 'help']);
      throw new Refusal(
        `\`${typed}\` is not a command. Did you mean \`orchestrate ${word}\`? See \`orchestrate --help\`.`,
      );
    });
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
