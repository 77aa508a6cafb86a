// `npm start`: one story, played through the built Action and the workflow file that users install.
import { Argument, program } from 'commander';
import { isOurs, openWorld, sampleRepository } from '../kit/world.ts';
import { app } from './app.ts';
import { board } from './board.ts';
import { browser } from './browser.ts';
import { checkout } from './checkout.ts';
import { loop } from './loop.ts';
import { printTimeline, quoted } from './timeline.ts';

const STORIES = { app, board, browser, checkout, loop };
const LIVE_BUDGET_USD = 3;
const CONFIG = '.github/orchestrate.yml';

program
  .name('npm start --')
  .addArgument(new Argument('[story]').choices(Object.keys(STORIES)).default('checkout'))
  .option('--live', `use the real model, with ANTHROPIC_API_KEY and a budget of $${LIVE_BUDGET_USD}`)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
const story = STORIES[program.processedArgs[0]];
const { live } = program.opts();
if (live && !process.env.ANTHROPIC_API_KEY)
  program.error('--live needs a key. Set ANTHROPIC_API_KEY and run it again.');

const note = live
  ? `GitHub is a local stand-in. The model is real, and may spend up to $${LIVE_BUDGET_USD} of your money.`
  : 'GitHub is a local stand-in and the model is scripted, so the dollars are not real.';
console.log(`${note}\nGit, the sandbox, the checks, the workflow file and the built Action are real.\n`);

const { github, model, servers, close } = await openWorld({
  mode: story.mode,
  sample: story.sample,
  files: story.files,
  ...(live && {
    liveKey: process.env.ANTHROPIC_API_KEY,
    env: process.env.ANTHROPIC_BASE_URL ? { ANTHROPIC_BASE_URL: process.env.ANTHROPIC_BASE_URL } : {},
    files: {
      ...story.files,
      [CONFIG]: `${story.files?.[CONFIG] ?? sampleRepository(story.sample)[CONFIG] ?? ''}\nbudget: ${LIVE_BUDGET_USD}\n`,
    },
  }),
});
process.once('SIGINT', () => close().then(() => process.exit(130)));
try {
  if (model) story.script(model);
  const print = printTimeline(github);
  story.watch?.(servers, print);
  process.exitCode = (await play(print)) ? 0 : 1;
} finally {
  await close();
}

async function labelAndRetry({ maintainer, issue }) {
  await maintainer.label(issue, 'orchestrate:feature');
  await github.idle();

  const asksForHelp = ({ author, body }) => isOurs(author) && body.includes('needs you.**');
  for (const { number } of github.pulls().filter((pull) => github.comments(pull.number).some(asksForHelp))) {
    await maintainer.comment(number, `/orchestrate retry ${live ? '' : story.guidance}`);
    await github.idle();
  }
}

async function play(print) {
  const maintainer = github.as('maintainer');
  const issue = await maintainer.openIssue(story.issue);
  const say = (text) => print('', text.replaceAll('\n', '\n         '));
  await (story.play ?? labelAndRetry)({ github, maintainer, issue, say });

  const final = github.pulls().find(({ base }) => base === 'main');
  const green = final !== undefined && github.statuses(final.headSha)[0]?.state === 'success';
  const faults = [...github.violations, ...(model?.violations ?? [])];
  const starts = github.runs.flatMap((run) => run.jobs).filter((job) => job.started).length;
  console.log(
    `\nThe status comment on #${issue} now reads:\n${quoted(github.comments(issue).find(({ author }) => isOurs(author))?.body ?? '')}\n`,
  );
  console.log(
    `orchestrate/gate is ${green ? 'green' : 'not green'}, after ${starts} runner starts and ${github.requests.length} API requests.`,
  );
  if (story.summary) console.log(story.summary(github));
  console.log(note);
  for (const fault of faults) console.error('A stand-in refused a request:', fault);
  return green && faults.length === 0;
}
