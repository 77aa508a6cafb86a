import * as z from 'zod';
import { looksLikeSecret } from '../text/secrets.ts';
import { hostOf } from './host-rule.ts';

/** The proxy's port inside a Linux sandbox. It is above those that Linux hands out and those that servers like. */
export const PROXY_PORT = 61_080;

/** The variables by which programs find the certificates that they trust. */
export const CA_BUNDLES = [
  ...['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE'],
  ...['GIT_SSL_CAINFO', 'PIP_CERT', 'CARGO_HTTP_CAINFO', 'NIX_SSL_CERT_FILE'],
];

const RESERVED_NAMES: [RegExp, string][] = [
  [/^PATH$/, 'The sandbox takes it from the runner. Add the folder there, or set PATH in the command that needs it.'],
  [
    /^(HOME|USER|TMPDIR|PWD|IFS|ENV|BASH_\w+|BASHOPTS|SHELLOPTS|LD_PRELOAD|LD_AUDIT|DYLD_\w+)$/,
    "The sandbox's shell depends on it. Set it in the one command that needs it.",
  ],
  [
    /^((https?|all|no)_proxy|p?npm_config_(https?_|no_?)?proxy|yarn_https?_proxy|pip_proxy)$/i,
    "It leads to the sandbox's proxy, the only way out. Remove it, and list hosts under `network:`.",
  ],
  [/^(MAVEN|GRADLE)_OPTS$/, "It leads Java to the sandbox's proxy. Put your options in `JAVA_TOOL_OPTIONS`."],
  [
    new RegExp(`^(${CA_BUNDLES.join('|')})$`),
    "The sandbox takes certificates from the runner's variable. Set it there.",
  ],
  [/^(ORCHESTRATE|CLAUDE_CODE|CODEX)_/, 'Orchestrate sets such variables for its agents. Choose another name.'],
];

/** Where the model's keys, a cloud's sign-in, GitHub's token, the App's secrets and the Action's inputs are. */
const OWN_SECRETS =
  /^((ANTHROPIC|OPENAI|CLAUDE|CODEX|AWS|AZURE|GOOGLE|CLOUDSDK|INPUT|ACTIONS|RUNNER)_\w*|(GH|GITHUB)_(ENTERPRISE_)?TOKEN|PRIVATE_KEY|WEBHOOK_SECRET)$/;

const reservedFix = (name: string): string | undefined => RESERVED_NAMES.find(([names]) => names.test(name))?.[1];

const variableName = z
  .string()
  .regex(/^[A-Za-z_]\w{0,99}$/, 'Make a name of letters, digits and underscores, such as `DATABASE_URL`.')
  .refine((name) => !reservedFix(name), { error: ({ input }) => reservedFix(String(input)) });

const NO_SECRETS = "No secret may enter the sandbox. Use a dummy value, or `registries:` for a registry's token.";
// YAML reads 3.10 as the number 3.1.
const valueFix = 'Write the value as text in quotes, such as `"3.10"`.';
const variableValue = z
  .union([z.string(), z.int(valueFix), z.boolean()], valueFix)
  .transform(String)
  .refine((value) => value.length <= 10_000 && !value.includes('\0'), 'Keep to 10,000 characters of plain text.')
  .refine(
    (value) => !value.includes('${{'),
    `Only a workflow file expands expressions: write the value itself. ${NO_SECRETS}`,
  )
  .refine((value) => !looksLikeSecret(value), `It looks like a secret: remove it and revoke it. ${NO_SECRETS}`);

export const envKey = z.record(variableName, variableValue, 'Write one `NAME: value` line for each variable.');

const portsFix = 'Write a list of ports on the runner, such as `[5432]`.';
const port = z
  .int(portsFix)
  .min(1, portsFix)
  .max(65_535, portsFix)
  .refine((one) => one !== PROXY_PORT, "The sandbox's proxy has that port. Move the service to another.");

export const servicesKey = z.array(port, portsFix).max(20, 'Keep to 20 ports.');

export const isOnLoopback = (url: URL): boolean => ['localhost', '127.0.0.1'].includes(hostOf(url));

const registryUrl = z
  .string("Write the registry's URL, such as `https://npm.example.com/`.")
  .superRefine((text, context) => {
    const url = URL.parse(text);
    if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.-]+$/.test(url.hostname))
      context.addIssue("Write the registry's URL, such as `https://npm.example.com/`.");
    else if (url.username || url.password || url.search || url.hash)
      context.addIssue('Write the URL with no login and no query. `token:` names the variable that holds the token.');
    else if (url.protocol === 'http:' && !isOnLoopback(url))
      context.addIssue('Use `https:`. A token goes over plain HTTP only to `localhost`.');
  });

const tokenFix =
  "Name the `work` job's environment variable that holds the token, such as `NPM_TOKEN`. Never write the token here.";
const tokenName = z
  .string(tokenFix)
  .regex(/^[A-Z_][A-Z\d_]{0,60}$/, tokenFix)
  .refine((name) => !looksLikeSecret(name), tokenFix)
  .refine(
    (name) => !OWN_SECRETS.test(name) && !reservedFix(name),
    "That variable may hold the model's key, GitHub's token or a setting of the runner. Give the registry a token of its own, such as `NPM_TOKEN`.",
  );

const scopeFix = 'Write an npm scope in quotes, such as `"@team"`.';
const userFix = "Write the user's name for Basic authentication, such as `__token__`.";
const registry = z.strictObject(
  {
    url: registryUrl,
    token: tokenName,
    scope: z
      .string(scopeFix)
      .regex(/^@[\w.-]+$/, scopeFix)
      .nullable()
      .default(null),
    user: z
      .string(userFix)
      .regex(/^[^\s:]+$/, userFix)
      .optional(),
  },
  'Write the registry as `{ url: "https://npm.example.com/", token: NPM_TOKEN }`.',
);
export type RegistrySetting = z.infer<typeof registry>;

export const registriesKey = z
  .array(registry, 'Write a list, with `{ url, token }` for each registry.')
  .max(10, 'Keep to 10 registries.');
