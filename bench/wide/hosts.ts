import { BOARD_WORKFLOW } from '../../test/demo/notes.ts';
import { CLI } from '../../test/kit/world.ts';
import { report, write } from '../../test/stand-ins/model/index.ts';
import { withRepository } from '../repository.ts';
import { meter, timeNode, total } from './usage.ts';

export const writesNote = (text, summary = 'Wrote the note.') => [
  write('notes/new.txt', `${text}\n`),
  report({ summary }),
];

/**
 * What the controller uses for `act`, as the built Action and as the built App. `arrange` goes first, unmeasured, and
 * what it returns is given to `act`. Both get the stand-ins, a maintainer and an open issue.
 */
export async function onBothHosts({ arrange = () => {}, act, ...options }) {
  const measure = (mode) => {
    const usage = meter();
    const files = { ...BOARD_WORKFLOW, ...options.files };
    const isApp = mode === 'app';
    return withRepository({ ...options, mode, files: isApp ? options.files : files }, async (world) => {
      const { github, model, servers, app } = world;
      const maintainer = github.as('maintainer');
      const issue = await maintainer.openIssue({ title: 'Write a note', body: 'Please write a note.' });
      const kit = {
        ...world,
        maintainer,
        issue,
        works: (...note) => model.script({ role: 'worker' }, writesNote(...note)),
      };
      const arranged = await arrange(kit);
      await github.idle();
      Object.assign(github.env, usage.env);
      if (isApp) await servers[0].stop();
      const server = isApp && (await app.serve([CLI, 'serve'], usage.env));
      await github.idle();
      const before = github.requests.length;
      await act(kit, arranged);
      if (server) await server.stop();
      const controllers = usage.take().filter((one) => one.mode === (isApp ? undefined : 'control'));
      return { ...total(controllers), requests: github.requests.length - before };
    });
  };
  return { Action: await measure('action'), App: await measure('app') };
}

/** The command line, against the GitHub stand-in. */
export async function onCommandLine(github, ...args) {
  const before = github.requests.length;
  const env = { GH_TOKEN: github.token(), GITHUB_API_URL: github.apiUrl };
  const { figures, stdout } = await timeNode([CLI, ...args, '--repo', 'owner/repo', '--json'], { env });
  return { figures: { ...figures, requests: github.requests.length - before }, json: JSON.parse(stdout) };
}

/** Sets a scene without waking a controller. */
export async function unheard(github, act) {
  Object.assign(github.settings, { dropEvents: true, dropWebhooks: true });
  const result = await act();
  Object.assign(github.settings, { dropEvents: false, dropWebhooks: false });
  return result;
}
