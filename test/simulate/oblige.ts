import { faultIn } from '../sim/worker/bench.ts';
import { CONFIG, config } from '../sim/world.ts';
import { mending } from './agents.ts';
import { branchOf, canMerge, finalPullOf, statusOf } from './sights.ts';

export const nextStepOf = (world, issue) => /\*\*Next:\*\* (.*)/.exec(statusOf(world, issue) ?? '')?.[1] ?? '';

/** A maintainer who knows only what the issue's thread says, and does just that. False if it asks nothing. */
export function oblige(scenario, issue) {
  const { world, chance } = scenario;
  const { github, board } = world;
  const maintainer = world.as('maintainer');
  const next = nextStepOf(world, issue).replaceAll('\\', '');
  const problems = next.startsWith('Mend the problem')
    ? github
        .comments(issue)
        .map(({ body }) => body)
        .join('\n')
    : '';
  const [branch, final] = [branchOf(world, issue), finalPullOf(world, issue)];
  const logged = world.log.length;
  let isSilentMend = false;
  const each = (pattern, text, act) => {
    for (const [, ...found] of text.matchAll(pattern)) act(...found);
  };

  if (problems.includes('nonsense') && github.file('main', CONFIG).includes('nonsense'))
    maintainer.push('main', config(scenario.yaml));
  if (problems.includes('closed without a merge') && final) maintainer.reopenPull(final.number);
  each(
    /no longer holds (\w{40})/g,
    problems,
    (commit) => github.contains(branch, commit) || maintainer.mergeBranch(branch, commit),
  );
  if (problems.includes('Push a fix') && faultIn(github.files(branch)))
    maintainer.push(branch, mending(github.files(branch), chance));
  if (next.includes('board cannot be reached')) board.isReachable = true;

  each(/(#?\w+|"[^"]+") waits for a pull request from (\w+)/g, next, (task, login) => {
    const person = world.as(login);
    const theirs = github.pulls().find((pull) => pull.state === 'open' && pull.title === `Do ${task}`);
    if (theirs) person.closePull(theirs.number);
    const head = chance.word('own');
    person.push(head, { [`notes/${head}.txt`]: `${head}\n` }, 'Do it', { from: branch });
    person.openPull({ head, base: branch, title: `Do ${task}` });
  });

  const [, shut = ''] = next.split('The gate is shut:');
  each(/#(\d+) is open/g, shut, (number) => {
    maintainer.closeIssue(Number(number));
    if (board.card(Number(number))) maintainer.moveCard(Number(number), 'Done');
  });
  each(/the card "(.*?)" is open/g, shut, () => {
    for (const { id, issue: content } of board.cards) if (!content) maintainer.moveCard(id, 'Done');
  });
  if (/the check .e2e/.test(`${shut} ${next}`)) {
    isSilentMend = scenario.ci.state !== 'passed';
    scenario.ci.state = 'passed';
  }

  // Of two ways that one sentence offers, the first.
  each(/[Tt]ype `(\/orchestrate [^`]+)`(?: on #(\d+))?/g, next, (command, thread) =>
    maintainer.comment(Number(thread ?? issue), command.replace(/<\w+>/, chance.word('guide'))),
  );
  if (next.startsWith('Review and merge') && canMerge(github, final)) maintainer.mergePull(final.number);
  return isSilentMend || world.log.length > logged;
}
