import { stringify } from 'yaml';
import { APPARMOR_SWITCH, ISOLATION } from '../../sandbox/isolation.ts';
import { CONTROL_WRITES } from '../workflow.ts';

/** `{{name.path}}` in `path` or `body` stands for a value that an earlier request kept. */
export interface JobRequest {
  name: string;
  method: 'POST' | 'PUT' | 'PATCH';
  /** Below the repository, or `graphql`. */
  path: string;
  body: object;
  keep?: string[];
}

/** Makes the requests with the job's token, and reports the replies in a comment. It judges nothing. */
const REQUESTS = String.raw`const { TOKEN, ORDERS, GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_REPOSITORY } = process.env;
const send = ({ method, path, body }) =>
  fetch(path === 'graphql' ? GITHUB_GRAPHQL_URL : [GITHUB_API_URL, 'repos', GITHUB_REPOSITORY, path].join('/'), {
    method,
    headers: { authorization: 'token ' + TOKEN, 'content-type': 'application/json', 'x-github-api-version': '2022-11-28' },
    body: JSON.stringify(body),
  });
const { issue, requests } = JSON.parse(ORDERS);
const [replies, kept] = [{}, {}];
for (const request of requests) {
  const text = JSON.stringify(request).replace(/\{\{([\w.]+)\}\}/g, (whole, name) => kept[name] ?? whole);
  if (text.includes('{{')) continue;
  const response = await send(JSON.parse(text));
  const data = await response.json().catch(() => ({}));
  const refusal = response.ok ? (data.errors?.[0]?.message ?? null) : String(data.message);
  replies[request.name] = { status: response.status, refusal };
  for (const path of request.keep ?? []) kept[request.name + '.' + path] = path.split('.').reduce((at, key) => at?.[key], data);
}
const report = { method: 'POST', path: 'issues/' + issue + '/comments', body: { body: JSON.stringify({ replies, kept }) } };
if (!(await send(report)).ok) process.exit(1);
`;

/** The steps of `prepareRunner`. */
const SANDBOX = `works() { bwrap --ro-bind / / --unshare-net ${ISOLATION.join(' ')} true && command -v nsenter; }
works && exit
[ "$RUNNER_ENVIRONMENT" = github-hosted ]
install() { sudo apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120 bubblewrap; }
install || { sudo apt-get update; install; }
works && exit
sudo sysctl -w ${APPARMOR_SWITCH}=0
works
`;

const job = (runner: string, step: object, more = {}) => ({
  if: 'inputs.orders',
  'runs-on': runner,
  'timeout-minutes': 5,
  ...more,
  steps: [step],
});

/** Only a dispatch starts it, it uses no action, and its token has the `control` job's permissions. */
export const TRIAL_WORKFLOW_TEXT = `# Made by \`orchestrate doctor --live\`, which also removes it. It is safe to delete.\n${stringify(
  {
    name: 'Orchestrate doctor',
    on: { workflow_dispatch: { inputs: { orders: { description: 'Set by doctor', type: 'string' } } } },
    permissions: {},
    jobs: {
      token: job(
        'ubuntu-latest',
        {
          env: { TOKEN: `\${{ github.token }}`, ORDERS: `\${{ inputs.orders }}` },
          run: `node --input-type=module <<'END'\n${REQUESTS}END\n`,
        },
        { permissions: Object.fromEntries(CONTROL_WRITES.map((scope) => [scope, 'write'])) },
      ),
      sandbox: job('ubuntu-latest', { run: SANDBOX }),
      slim: job('ubuntu-slim', { run: 'uname -a' }),
    },
  },
  { lineWidth: 0 },
)}`;
