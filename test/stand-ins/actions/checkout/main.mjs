import { execFileSync } from 'node:child_process';

const { env } = process;
const input = (name) => env[`INPUT_${name.toUpperCase()}`];
const git = (...args) => execFileSync('git', args, { cwd: env.GITHUB_WORKSPACE, stdio: 'inherit' });

git('init', '--quiet');
git('config', 'http.extraHeader', `Authorization: basic ${btoa(`x-access-token:${input('token')}`)}`);
if (input('sparse-checkout')) {
  git(
    'sparse-checkout',
    'set',
    input('sparse-checkout-cone-mode') === 'true' ? '--cone' : '--no-cone',
    input('sparse-checkout'),
  );
}
git(
  'fetch',
  '--quiet',
  '--depth=1',
  `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`,
  input('ref') || env.GITHUB_SHA,
);
git('checkout', '--quiet', '--detach', 'FETCH_HEAD');
if (input('persist-credentials') !== 'true') git('config', '--unset', 'http.extraHeader');
