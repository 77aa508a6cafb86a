import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All that `git add` would take from the user's repository, by path. */
export function committable({ git, root }) {
  const paths = git('ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))]));
}

/** What points the command line, and nothing else of the user's, at the stand-in. */
export const loggedIn = (github, login = 'maintainer', scopes = ['repo', 'project']) => ({
  GH_TOKEN: github.classicToken(login, scopes),
  GITHUB_API_URL: github.apiUrl,
  GITHUB_SERVER_URL: github.serverUrl,
});
