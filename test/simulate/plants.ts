/** One bug for each invariant, put into the product's source as it is bundled, and a seed that catches it. */
export const PLANTS = {
  'merges-unchecked': {
    invariant: 1,
    seed: 11,
    file: 'src/controller/perform.ts',
    text: 'effect.task && taskBranch(run, { id: effect.task })',
    becomes: 'effect.task && run.branch',
  },
  'overlooks-sub-issues': {
    invariant: 2,
    seed: 12,
    file: 'src/core/decide/gate.ts',
    text: 'if (!accountedFor.has(number))',
    becomes: 'if (false)',
  },
  'never-looks-first': {
    invariant: 3,
    seed: 11,
    file: 'src/core/decide/turn.ts',
    text: 'lookFirst: held !== undefined',
    becomes: 'lookFirst: false',
  },
  'forgets-the-spend': {
    invariant: 4,
    seed: 218,
    file: 'src/core/run/money.ts',
    text: 'budgetOf(run) - run.spend.usd - reservedUsd(run)',
    becomes: 'budgetOf(run)',
  },
  'obeys-anyone': {
    invariant: 5,
    seed: 96,
    file: 'src/controller/orders.ts',
    text: '(await reader.canWrite(by)) &&',
    becomes: '',
  },
  'overwrites-bodies': {
    invariant: 6,
    seed: 12,
    file: 'src/controller/ensure-views.ts',
    text: 'withRegion(present.body,',
    becomes: "withRegion('',",
  },
  'waits-for-the-dead': {
    invariant: 7,
    seed: 22,
    file: 'src/core/decide/settle.ts',
    text: 'lose(turn, job, sighting.started, sighting.why);',
    becomes: '',
  },
};
