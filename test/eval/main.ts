// `npm run eval`: small tasks with hidden tests, through the built Action.
import { InvalidArgumentError, Option, program } from 'commander';
import { isKey } from '../../src/agents/credentials.ts';
import { MAX_BUDGET_USD } from '../../src/core/commands/command.ts';
import { DEFAULT_MODEL, KNOWN_PRICES } from '../../src/core/job/prices.ts';
import { dollars } from '../../src/core/run/money.ts';
import { CannotMeasure, checkKey, keyCheckUsd } from './key.ts';
import { HEADING, row, score, summary } from './score.ts';
import { SCRIPTS } from './script.ts';
import { TASKS } from './tasks.ts';

/** `solo` is a baseline to hold the others against: one worker and the checks. */
const FLOWS = ['feature', 'bugfix', 'refactor', 'full', 'solo'];

function readBudget(text) {
  const usd = Number(text);
  if (usd > 0 && usd <= MAX_BUDGET_USD) return usd;
  throw new InvalidArgumentError(`Write US dollars as a plain number above 0 and up to ${MAX_BUDGET_USD}, such as 2.`);
}

program
  .name('npm run eval --')
  .addOption(new Option('--model <id>', 'plays every role').choices([...KNOWN_PRICES.keys()]).default(DEFAULT_MODEL))
  .addOption(new Option('--flow <name>', "in place of each task's own").choices(FLOWS))
  .addOption(new Option('--only <tasks...>', 'run just these').choices(TASKS.map(({ name }) => name)))
  .option('--budget <usd>', 'the most for each task', readBudget, 1)
  .addOption(new Option('--script <name>', 'a scripted model, which needs no key').choices(Object.keys(SCRIPTS)))
  .option('--json', 'one JSON document on standard output, and the rest on standard error')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = process.env;
const options = { ...program.opts(), key: ANTHROPIC_API_KEY?.trim(), baseUrl: ANTHROPIC_BASE_URL || undefined };
const { model, script, budget, only, json } = options;
const tasks = TASKS.filter(({ name }) => only?.includes(name) ?? true);
const print = json ? console.error : console.log;
const note = script
  ? `The model is the script "${script}". These figures are a script's and say nothing of quality; the dollars are not real.`
  : `The model is ${model}, and the dollars are yours. GitHub is a local stand-in.`;

async function prepareToSpend() {
  if (!isKey(options.key)) {
    throw new CannotMeasure(
      'ANTHROPIC_API_KEY is missing or malformed. Set it, or try `--script solves`, which needs no key.',
    );
  }
  // The key is checked once now, and at most once after each task.
  const mostUsd = tasks.length * budget + (tasks.length + 1) * keyCheckUsd(model);
  const most = dollars(Math.ceil(mostUsd * 100) / 100);
  print(`This can cost at most ${most}: ${tasks.length} × ${dollars(budget)}, and checks of the key.`);
  await checkKey(options);
}

const results = [];
let ending = {};
try {
  print(note);
  if (!script) await prepareToSpend();
  // The GitHub stand-in is slow to load, and a bad key should be told at once.
  const { playTask } = await import('./play.ts');
  print(`\n${HEADING}`);
  for (const task of tasks) {
    results.push(await playTask(task, options));
    print(row(results.at(-1)));
  }
  ending = score(results);
  print(`\n${summary(ending)}\n${note}`);
} catch (error) {
  ending = { error: error.message };
  console.error(`${error instanceof CannotMeasure ? error.message : error.stack}\nThere is no score.`);
  process.exitCode = 2;
}
if (json) {
  const setting = { model: script ? null : model, script: script ?? null, note, budgetUsd: budget };
  console.log(JSON.stringify({ ...setting, ...ending, tasks: results }, null, 2));
}
