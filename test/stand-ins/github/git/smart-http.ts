import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { notFound } from '../errors.ts';
import { moveRef } from '../state/refs.ts';
import { FULL_NAME } from '../state/store.ts';
import { authenticate, demand } from '../state/tokens.ts';
import { gitEnvironment } from './repository.ts';

const PRE_RECEIVE = `#!/bin/sh
while read -r old new ref; do
  case $new in *[!0]*) ;; *) continue ;; esac
  if [ -n "$(git rev-list "$new" --not --all -- .github/workflows)" ]; then
    echo "refusing to allow a GitHub App to create or update workflow without \\\`workflows\\\` permission" >&2
    exit 1
  fi
done
`;

export async function serveGit(store, { method, url, headers, raw }) {
  const token = authenticate(store, headers.authorization);
  const isPush = url.href.endsWith('git-receive-pack');
  const name = url.pathname.match(/^\/([^/]+\/[^/]+?)(\.git)?\//)[1];
  // A job's token reads its own repository and public ones.
  if (name !== FULL_NAME && (isPush || store.neighbours.get(name)?.isPrivate !== false))
    notFound('Repository not found.');
  demand(token, 'contents', isPush ? 'write' : 'read');
  const options = {
    input: raw,
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
    extendEnv: false,
    env: {
      ...gitEnvironment,
      GIT_PROJECT_ROOT: join(store.root, 'git'),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      CONTENT_TYPE: headers['content-type'],
      CONTENT_LENGTH: String(raw.length),
      PATH_INFO: url.pathname.replace(/^(\/[^/]+\/[^/]+?)(\.git)?\//, '$1.git/'),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      REMOTE_USER: 'x-access-token',
    },
  };
  const { stdout } = isPush ? receive(store, token, options) : await execa('git', ['http-backend'], options);
  return parseCgi(Buffer.from(stdout));
}

/** Synchronous, so that no API request moves a ref in the middle of a push. */
function receive(store, token, options) {
  const { git } = store;
  mkdirSync(join(git.directory, 'hooks'), { recursive: true });
  writeFileSync(join(git.directory, 'hooks/pre-receive'), PRE_RECEIVE, { mode: 0o755 });
  const result = execaSync('git', ['http-backend'], options);
  const lines = git.run(['for-each-ref', '--format=%(refname) %(objectname)'], { lines: true }).stdout;
  const pushed = new Map(lines.map((line) => line.split(' ')));
  const moved = [...new Set([...git.refs.keys(), ...pushed.keys()])].filter(
    (ref) => git.refs.get(ref) !== pushed.get(ref),
  );
  for (const ref of moved) moveRef(store, token.actor, ref, pushed.get(ref));
  return result;
}

function parseCgi(output) {
  const split = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, split).split('\r\n');
  const { status = '200', ...headers } = Object.fromEntries(
    lines.map((line) => line.split(': ')).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { status: Number.parseInt(status, 10), headers, body: output.subarray(split + 4) };
}
