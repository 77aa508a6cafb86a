/** One bug for each invariant, put into the product's source as it is bundled, and a seed that catches it. */
export const PLANTS = {
  'stale-pass': {
    invariant: 1,
    seed: 1,
    file: 'src/core/decide/land.ts',
    text: 'commit: fits.commit, tasks:',
    becomes: 'commit: fits.commit, tasks:',
  },
};
