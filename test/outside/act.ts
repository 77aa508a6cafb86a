import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { parse, stringify } from 'yaml';
import { runtimeToken } from '../stand-ins/github/actions/artifacts.ts';
import { variables } from '../stand-ins/github/actions/contexts.ts';
import { issueToken } from '../stand-ins/github/state/tokens.ts';

const each = (option, values) => Object.entries(values).flatMap(([name, value]) => [option, `${name}=${value}`]);

/**
 * Takes the place of the stand-in's own machine. The stand-in still turns events into runs, and serves the artifacts.
 * act has one token for a whole run, so it is given one job at a time, with that job's permissions.
 */
export class ActMachine {
  #store;
  #stopping = new AbortController();

  constructor(store, run, job) {
    this.#store = store;
    Object.assign(this, { run, job, runtimeToken: runtimeToken(run, job) });
  }

  stop() {
    this.#stopping.abort();
  }

  async work({ github }) {
    const { run, job } = this;
    const store = this.#store;
    const folder = join(store.root, 'jobs', String(job.id));
    mkdirSync(join(folder, 'empty'), { recursive: true });
    const workflow = parse(store.git.run(['show', `${run.sha}:${run.workflow.path}`]).stdout);
    const { needs: _, ...definition } = workflow.jobs[job.key];
    writeFileSync(join(folder, 'workflow.yml'), stringify({ ...workflow, jobs: { [job.key]: definition } }));
    writeFileSync(join(folder, 'event.json'), JSON.stringify(run.payload));

    const token = issueToken(store, job.permissions, { run, job });
    const step = { number: 2, name: 'act', status: 'in_progress', conclusion: null, started_at: store.timestamp() };
    job.steps.push(step);
    const { all, failed } = await execa(
      'act',
      [
        ...[run.event, '--workflows', '../workflow.yml', '--eventpath', '../event.json', '--actor', run.actor],
        ...['--no-cache-server', '--container-daemon-socket', '-', '--no-skip-checkout', '--action-offline-mode'],
        ...each('--platform', { [definition['runs-on']]: '-self-hosted' }),
        ...each('--local-repository', store.actions),
        ...each('--secret', { ...store.secrets, GITHUB_TOKEN: token }),
        ...each('--env', {
          ...variables('GITHUB', github),
          ...store.env,
          ACTIONS_RUNTIME_TOKEN: this.runtimeToken,
          ACTIONS_RESULTS_URL: `${store.apiUrl}/`,
        }),
      ],
      {
        cwd: join(folder, 'empty'),
        // act hands its own environment to the steps, and runs a node24 action on the first `node` that it finds.
        extendEnv: false,
        env: {
          PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
          HOME: folder,
          ACT_DISABLE_VERSION_CHECK: '1',
        },
        ...{ stdin: 'ignore', all: true, reject: false, cancelSignal: this.#stopping.signal },
      },
    );
    store.tokens.delete(token);
    // It says at every turn that it was not started in a clone.
    job.log += all.replace(/^.*(not located inside a git repository|unable to get git revision).*\n/gm, '');
    // act ends well too when it finds that a job's `if` does not hold.
    const conclusion = !failed && all.includes('Job succeeded') ? 'success' : 'failure';
    Object.assign(step, { status: 'completed', conclusion, completed_at: store.timestamp() });
    return conclusion;
  }
}
