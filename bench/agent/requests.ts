import { Chance } from '../../test/simulate/chance.ts';
import { bash, replace, report, view } from '../../test/stand-ins/model/index.ts';
import { awaitGate, withRepository } from '../repository.ts';
import { replay } from './replay.ts';
import { FILES, OUR_STEPS, OUTCOME, REQUEST } from './typo.ts';

const TURNS = 30;

/** Has the built Action carry out an issue as one task, with a worker as the only role. */
async function carryOut(github, { title, body, outcome }) {
  const maintainer = github.as('maintainer');
  const issue = await maintainer.openIssue({ title, body });
  await maintainer.label(issue, 'orchestrate:solo');
  await awaitGate(github, issue);
  if (!github.file(`orchestrate/${issue}`, outcome.path)?.includes(outcome.text))
    throw new Error(`The agent did not write ${outcome.path}.`);
}

/** The size of all four requests. */
export async function typoBytes() {
  const server = await replay(OUR_STEPS);
  await withRepository({ files: FILES, env: { ANTHROPIC_BASE_URL: server.url } }, ({ github }) =>
    carryOut(github, { title: 'Fix the typo', body: REQUEST, outcome: OUTCOME }),
  ).finally(server.close);
  if (server.sizes.length !== OUR_STEPS.length) throw new Error(`The task took ${server.sizes.length} requests.`);
  return server.bytes();
}

/** The agent reads, edits and searches files of 20 to 300 lines. */
export async function cachedShare() {
  const chance = new Chance('cache');
  const paths = Array.from({ length: TURNS / 3 }, (_, index) => `src/part-${index}.js`);
  const line = (_, index) => `export const value${index} = ${chance.between(0, 1e9)};\n`;
  const files = Object.fromEntries(
    paths.map((path) => [path, Array.from({ length: chance.between(20, 300) }, line).join('')]),
  );
  const work = paths.flatMap((path) => [
    view(path),
    replace(path, 'value0 ', 'first '),
    bash(`grep -n value1 ${path}`),
  ]);
  const requests = await withRepository({ files }, async ({ github, model }) => {
    model.script({ role: 'worker' }, [...work.slice(0, TURNS - 1), report({ summary: 'Renamed them.' })]);
    const outcome = { path: paths.at(-1), text: 'const first ' };
    await carryOut(github, { title: 'Rename values', body: 'Call the first value of each part `first`.', outcome });
    return model.requests;
  });
  const total = (kind) => requests.reduce((sum, { usage }) => sum + usage[kind], 0);
  const read = total('cache_read_input_tokens');
  return read / (read + total('cache_creation_input_tokens') + total('input_tokens'));
}
