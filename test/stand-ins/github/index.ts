import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Runner } from './actions/runner.ts';
import { Sleepers } from './actions/sleepers.ts';
import { schedule, trigger } from './actions/triggers.ts';
import { acceptManifest, allIdle, createApp, supportApps } from './app/index.ts';
import { Repository } from './git/repository.ts';
import { person } from './people.ts';
import { projectKit } from './projects.ts';
import { reading } from './reading.ts';
import { getRun } from './rest/actions.ts';
import { listen } from './server.ts';
import { automate } from './state/cards.ts';
import { RateLimits } from './state/rate-limits.ts';
import { moveRef } from './state/refs.ts';
import { OWNER, Store } from './state/store.ts';
import { issueToken } from './state/tokens.ts';

export { APP_BOT } from './app/apps.ts';
export { ACTIONS_BOT } from './state/store.ts';

const LIVE_FIELDS = [
  'runs',
  'requests',
  'deliveries',
  'tokens',
  'timeline',
  'violations',
  'secrets',
  'settings',
  'users',
  'env',
  'actions',
  'tamperArtifact',
];

/**
 * Starts a stand-in for GitHub that holds one repository, `owner/repo`.
 *
 * Options: `files` (path to content, or to `{ content, mode }`), `defaultBranch`, `isPrivate`, `isEmpty`, `users` (login to role),
 * `secrets`, `actions` (a `uses` string to a folder), `env` (added to every step) and `settings` (see state/store.ts).
 */
export async function startGitHub(options = {}) {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'github-')));
  const store = new Store(root, options);
  Object.assign(store, { limits: new RateLimits(store), runner: new Runner(store), sleepers: new Sleepers(store) });
  if (!options.isEmpty) seed(store, options.files ?? { 'README.md': '# repo\n' });
  store.on('event', (event) => automate(store, event));
  store.on('event', (event) => trigger(store, event));
  supportApps(store);
  const server = await listen(store);

  const github = {
    ...reading(store),
    ...projectKit(store),
    apiUrl: store.apiUrl,
    serverUrl: store.serverUrl,
    as: (login) => person(store, login),
    token: (permissions = 'write-all') => issueToken(store, permissions),
    createApp: (installation) => createApp(store, installation),
    acceptManifest: (manifest) => acceptManifest(store, manifest),

    /** Another repository on this server, of one commit. Returns that commit. */
    addNeighbour(name, files, { isPrivate = false } = {}) {
      const git = new Repository(join(root, 'git', `${name}.git`), 'main', () => store.now());
      const sha = git.commitAs(OWNER, { tree: git.withFiles(git.emptyTree, files), parents: [], message: 'Begin' });
      git.setRef('refs/heads/main', sha);
      store.neighbours.set(name, { isPrivate });
      return sha;
    },

    now: () => store.now(),
    advance: (ms) => store.advance(ms),
    idle: () => allIdle(store),
    schedule: () => schedule(store, OWNER).map(({ id }) => id),
    rerun: (runId, login = 'maintainer') => store.runner.rerun(getRun(store, runId), login),
    kill: (runId, jobName) => store.runner.kill(getRun(store, runId), jobName),

    /**
     * Sees each REST and GraphQL request before it takes effect, until the returned function is called. It may answer
     * in GitHub's place; with `breaksOff`, the connection ends in the middle of that answer.
     */
    intercept(interceptor) {
      store.interceptors.add(interceptor);
      return () => void store.interceptors.delete(interceptor);
    },

    onHappening(listener) {
      store.on('happening', listener);
      return () => void store.off('happening', listener);
    },

    async close() {
      await Promise.all([...store.hosts].map((host) => host.stop('SIGKILL')));
      await store.runner.close();
      server.close();
      server.closeAllConnections();
      await rm(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  for (const name of LIVE_FIELDS) {
    Object.defineProperty(github, name, {
      enumerable: true,
      get: () => store[name],
      set: (value) => Reflect.set(store, name, value),
    });
  }
  return github;
}

function seed(store, files) {
  const { git } = store;
  const sha = git.commitAs(OWNER, {
    tree: git.withFiles(git.emptyTree, files),
    parents: [],
    message: 'Initial commit',
  });
  moveRef(store, OWNER, `refs/heads/${store.defaultBranch}`, sha);
  store.timeline.length = 0;
}
