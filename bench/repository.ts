import { CONFIG, openWorld, sampleRepository } from '../test/kit/world.ts';

/**
 * Gives `use` the built Action, or the built App, on the two stand-ins. A count is worth nothing if a stand-in refused
 * a request or a script was left out, so either is an error.
 */
export async function withRepository({ settings = null, files = {}, ...options }, use) {
  const config = settings && { [CONFIG]: `${sampleRepository('notes')[CONFIG]}${settings}\n` };
  const { close, ...world } = await openWorld({ sample: 'notes', files: { ...config, ...files }, ...options });
  try {
    const figures = await use(world);
    const faults = [...world.github.violations, ...world.model.violations, ...world.model.unused()];
    if (faults.length > 0) throw new Error(`The stand-ins are not content:\n${faults.join('\n')}`);
    return figures;
  } finally {
    await close();
  }
}

export const startedJobs = (github) => github.runs.flatMap(({ jobs }) => jobs.filter(({ started }) => started));

/** Waits until nothing more happens, by when the issue's gate has to be green. */
export async function awaitGate(github, issue) {
  await github.idle();
  const gate = github.statuses(`orchestrate/${issue}`).find(({ context }) => context === 'orchestrate/gate');
  if (gate?.state === 'success') return;
  const said = github.comments(issue).map(({ body }) => body);
  throw new Error(`The gate did not turn green.\n${said.join('\n')}\n${startedJobs(github).at(-1)?.log}`);
}
