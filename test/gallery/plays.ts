import { BOARD_URL } from '../sim/board.ts';
import { HOUR } from '../sim/clock.ts';
import { approve, asks, concludes, edits, fails, note, plan, reject, stops, task } from '../sim/worker/scripts.ts';
import { config } from '../sim/world.ts';

const SHOP = {
  ...plan(
    task('T1', { title: 'Add discount codes' }),
    task('T2', { title: 'Add shipping by weight' }),
    task('T3', { title: 'Add the checkout total', needs: ['T1', 'T2'] }),
  ),
  summary: 'Discounts and shipping are separate modules, and the total uses both.',
  contract: 'Money is a whole number of cents.',
};
const TWO = plan(task('T1'), task('T2', { needs: ['T1'] }));

/** Between them, these runs write nearly every kind of text. `acts` are comments, or functions of the world. */
export const PLAYS = {
  feature: {
    title: 'Work out the total at checkout',
    files: { '.github/pull_request_template.md': '## Before merging\n\n- [ ] The changelog is up to date' },
    turns: {
      plan: [{ plan: SHOP }],
      'write:T2': [fails(), fails(), fails()],
      'judge:T3': [approve({ blocking: false, text: 'Name the rounding rule.', path: 'notes/T3.txt', line: 1 })],
    },
    acts: ['feature', 'status --verbose', 'retry T2 Round the weight up.', 'report', 'help'],
  },
  checklist: {
    body: '- [ ] Write the notes on discounts\n- [ ] Write the notes on shipping',
    turns: { 'write:*': [note('one'), asks('By weight or by size?'), note('two')] },
    acts: ['solo', 'skip', 'status', 'answer By weight.', merge],
  },
  approval: {
    files: config('approve: always\nland: review\ncycle: 1'),
    turns: { plan: [{ plan: TWO }], 'write:T2': [edits({ 'notes/T2.txt': 'two\n', '.github/CODEOWNERS': '*\n' })] },
    acts: ['plain', 'approve', 'approve T1', 'continue', ({ maintainer }) => maintainer.closeIssue(1), 'cancel'],
  },
  person: {
    files: config('approve: always'),
    turns: { plan: [{ plan: TWO }] },
    acts: ['plain', 'assign T2 @colleague', 'approve', ({ clock }) => clock.pass(100 * HOUR), sweep],
  },
  findings: {
    turns: { plan: [{ plan: TWO }], review: Array(3).fill(reject('The two notes contradict each other.')) },
    acts: ['feature', 'approve'],
  },
  review: { turns: { report: [reject('The upload path is not checked.', { security: true })] }, acts: ['security'] },
  loop: {
    files: { 'TODO.md': '- [ ] Write one note\n- [ ] Write another\n' },
    acts: ['loop --task-file TODO.md --max-iterations 1', 'continue'],
  },
  budget: { turns: { 'write:T1': [{ ...note('T1'), usd: 3 }] }, acts: ['solo --budget 2', 'pause'] },
  minutes: { files: config('minutes: 1'), acts: ['solo'] },
  'own-ci': {
    files: config('require: [e2e]'),
    settings: { ownChecks: () => [{ name: 'e2e', state: 'held', url: null }] },
    acts: ['solo'],
  },
  board: { acts: [({ board }) => Object.assign(board, { isReachable: false }), `solo --project ${BOARD_URL}`] },
  'no-bug': {
    turns: { 'write:T1': [concludes('cannot_reproduce', 'The total is right for every cart.')] },
    acts: ['solo'],
  },
  'bad-key': { turns: { 'write:T1': [stops('blocked', 'The API refused the key. Replace it.')] }, acts: ['solo'] },
  mistakes: { files: config('budgte: 5'), acts: ['status', 'feature --pattern fast', 'feature'] },
};

function merge({ maintainer, github }) {
  maintainer.mergePull(github.pulls().find(({ base }) => base === 'main').number);
}

function sweep(world) {
  world.schedule();
}
