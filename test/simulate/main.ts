import { Command, InvalidArgumentError, Option } from 'commander';
import { execa } from 'execa';
import { PLANTS } from './plants.ts';
import { simulate } from './simulate.ts';

const wholeFrom = (least) => (text) => {
  if (!/^\d{1,9}$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  return Number(text);
};

const command = new Command('npm run simulate --')
  .description('Plays the real controller against faults, agents and people that each seed draws.')
  .option('--seeds <n>', 'how many seeds to play', wholeFrom(1), 500)
  .option('--from <seed>', 'the first seed', wholeFrom(0), 1)
  .option('--breaks <n>', 'stop once this many seeds have broken an invariant', wholeFrom(1), 1)
  .option('--trace <lines>', 'how much to show of what led to the first break', wholeFrom(1), 40)
  .addOption(new Option('--plant <name>', 'put a known bug into the product').choices(Object.keys(PLANTS)))
  .option('--hazards', 'play test/hazards/ through the built Action; with no option at all, both are played')
  .parse();
const options = command.opts();

async function playSeeds() {
  const onSeed = ({ played }) => played % 5000 === 0 && console.error(`${played} of ${options.seeds}`);
  const { played, happenings, tally, broken } = await simulate({ ...options, traceLines: options.trace, onSeed });

  const groups = Object.groupBy(Object.keys(tally).sort(), (key) => key.split(': ')[0]);
  for (const [group, keys] of Object.entries(groups))
    console.log(`${group}: ${keys.map((key) => `${key.slice(group.length + 2)} ${tally[key]}`).join(', ')}\n`);

  const [first] = broken;
  if (first) console.log(`Seed ${first.seed} (${first.setting}):\n${first.trace}\n`);
  for (const { seed, invariant, words } of broken) console.log(`Seed ${seed} breaks invariant ${invariant}. ${words}`);
  if (first) {
    const plant = options.plant ? ` --plant ${options.plant}` : '';
    console.log(`Replay it: npm run simulate -- --seeds 1 --from ${first.seed}${plant}`);
  }

  const { user, system } = process.cpuUsage();
  console.log(
    `${played} seeds from ${options.from}, ${happenings} happenings, ${broken.length} broken. ` +
      `${process.uptime().toFixed(1)} s, and ${((user + system) / 1000 / played).toFixed(1)} ms of CPU a seed.`,
  );
  return !first;
}

async function playHazards() {
  const run = execa({ stdio: 'inherit', reject: false, preferLocal: true });
  // Unlike the seeds, these need git and a working sandbox.
  if ((await run(process.execPath, ['scripts/setup.mjs'])).failed) return false;
  return !(await run('vitest', ['run', '--project=hazards'])).failed;
}

const given = Object.keys(options).filter((name) => command.getOptionValueSource(name) === 'cli');
const seedsHold = given.join() === 'hazards' || (await playSeeds());
const hazardsHold = (given.length > 0 && !options.hazards) || (await playHazards());
process.exitCode = seedsHold && hazardsHold ? 0 : 1;
