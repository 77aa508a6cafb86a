import { CONFIG, config } from '../sim/world.ts';
import { oblige } from './oblige.ts';
import { begin } from './scenario.ts';
import { branchOf, canMerge, liveIssues } from './sights.ts';

/** Each act returns something falsy if there was nothing to do it to. */
function actsOn(scenario) {
  const { world, chance, settings } = scenario;
  const { github, board, bot } = world;
  const { pick, odds, word } = chance;
  const issue = liveIssues(world).at(-1) ?? scenario.issue;
  if (!github.threads.has(issue)) return {};
  const writer = world.as(pick(['maintainer', 'colleague']));
  const outsider = world.as(pick(['outsider', 'triager']));
  const branch = branchOf(world, issue);
  const threads = [...github.threads.values()];
  const open = threads.filter(({ state }) => state === 'open');
  const pull = pick(open.filter(({ isPull }) => isPull));
  const subIssue = pick(threads.filter(({ parent }) => parent === issue));
  const card = pick(board.cards);
  const thread = () => (odds(0.6) ? issue : (pick(open)?.number ?? issue));
  const task = () => `T${chance.between(1, scenario.size)}`;
  const type = (text, where = thread()) => writer.comment(where, `/orchestrate ${text}`);
  const change = () => ({
    [`notes/${pick([word('hand'), 'all', task()])}.txt`]: `${odds(0.2) ? 'BUG' : word('line')}\n`,
  });
  const push = (to, files = change(), more = {}) => to && writer.push(to, files, 'Change by hand', more);
  const addWords = (who, { number, body }, stem) => who.editIssue(number, { body: `${word(stem)}\n\n${body}` });
  const on = (thing, act) => () => thing && [act()];
  const { body } = github.issue(issue);

  return {
    'does as asked': () => oblige(scenario, issue),
    cancels: () => type('cancel', issue),
    'starts again': on(scenario.start !== 'scheduled loop', () => {
      writer.unlabel(scenario.issue, `orchestrate:${scenario.flow}`);
      begin(scenario);
    }),
    retries: () => type(`retry ${word('guide')}`),
    approves: () => type(`approve ${odds(0.5) ? task() : ''}`),
    skips: () => type(`skip ${task()}`),
    pauses: () => type('pause'),
    continues: () => type(odds(0.5) ? 'continue' : `continue --budget ${settings.budget + chance.between(1, 3)}`),
    replans: () => type(`replan ${word('guide')}`, issue),
    'asks for the status': () => type(pick(['status', 'report', 'help'])),
    'assigns a task': () => type(`assign ${task()} ${pick(['@colleague', '@outsider', 'default'])}`, issue),
    'pushes to a task': () => push(pick(github.branches().filter((name) => name.startsWith(`${branch}-`)))),
    'pushes to the run': () => push(branch),
    'pushes to the base': () => push('main', { [`notes/${pick([word('base'), 'all'])}.txt`]: `${word('line')}\n` }),
    'rewrites the run': () => push(branch, { 'notes/anew.txt': `${word('line')}\n` }, { from: 'main' }),
    'breaks the config': () => push('main', config(`${scenario.yaml}\nnonsense: 1`)),
    'adds a check': () => {
      const text = config(`  first: test -f notes/first.txt\n${scenario.yaml}`)[CONFIG];
      return push('main', { [CONFIG]: text });
    },
    'closes the issue': () => [writer.closeIssue(issue, pick(['completed', 'not_planned']))],
    'closes a sub-issue': on(subIssue, () => writer.closeIssue(subIssue.number, pick(['completed', 'not_planned']))),
    'reopens a sub-issue': on(subIssue?.state === 'closed', () => writer.reopenIssue(subIssue.number)),
    'adds a sub-issue': () => writer.openIssue({ title: 'One more thing', parent: issue }),
    'closes a pull request': on(pull, () => writer.closePull(pull.number)),
    'merges a pull request': on(canMerge(github, pull), () => writer.mergePull(pull.number, pick(['merge', 'squash']))),
    reviews: on(pull, () => writer.review(pull.number, pick(['approve', 'changes']), 'I read it.')),
    'edits the issue': () => [addWords(writer, github.issue(issue), 'words')],
    'edits a pull request': on(pull, () => addWords(writer, pull, 'words')),
    'ticks a box': on(body.includes('- [ ]'), () => writer.editIssue(issue, { body: body.replace('- [ ]', '- [x]') })),
    'edits a comment into a command': () => {
      const id = writer.comment(issue, 'Looks fine.');
      return [writer.editComment(id, `/orchestrate retry ${word('smuggled')}`)];
    },
    'adds a card': on(settings.project, () =>
      scenario.holdingCards.push({ issue, id: writer.addCard({ title: `More for #${issue}`, status: 'Todo' }) }),
    ),
    'queues a card': on(settings.project, () =>
      writer.addCard({ issue: outsider.openIssue({ title: word('Wish') }), status: 'Ready' }),
    ),
    'moves a card': on(card, () => writer.moveCard(card.id, pick(['Done', 'Todo']))),
    'loses the board': on(settings.project, () => Object.assign(board, { isReachable: false })),

    'an outsider commands': () => {
      const text = pick(['approve', 'cancel', `retry ${word('smuggled')}`, 'continue --budget 99', scenario.flow]);
      return outsider.comment(thread(), `/orchestrate ${text}`);
    },
    'an outsider labels': () => [
      world.as('triager').label(outsider.openIssue({ title: word('smuggled') }), 'orchestrate:solo'),
    ],
    'an outsider approves': on(pull, () =>
      outsider.review(pull.number, pick(['approve', 'changes']), word('smuggled')),
    ),
    'an outsider edits the issue': on(github.issue(issue).author !== bot && scenario.author === 'outsider', () =>
      addWords(world.as('outsider'), github.issue(issue), 'unseen'),
    ),
    'an outsider closes the issue': () => [outsider.closeIssue(issue, 'not_planned')],
    'an outsider queues a card': on(settings.project, () =>
      outsider.addCard({ issue: outsider.openIssue({ title: word('smuggled') }), status: 'Ready' }),
    ),
  };
}

const OFTEN = ['does as asked', 'does as asked', 'cancels', 'pushes to a task', 'an outsider commands'];

/** Someone does one thing. */
export function act(scenario) {
  const { chance } = scenario;
  const acts = actsOn(scenario);
  const names = [...Object.keys(acts), ...OFTEN];
  for (let tries = 0; tries < 5; tries++) {
    const name = chance.pick(names);
    if (acts[name]?.()) return chance.count('person', name);
  }
}
