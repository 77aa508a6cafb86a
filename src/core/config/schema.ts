import * as z from 'zod';
import { MAX_BUDGET_USD, MAX_MINUTES, RESERVED_WORDS } from '../commands/command.ts';
import { DEFAULT_WAIT_SECONDS, isLoopback, MAX_PAGES } from '../job/browser.ts';
import { DEFAULT_AGENT, PROVIDERS } from '../job/team.ts';
import { TITLE_STYLES } from '../repository/conventions.ts';
import { PROJECT_FIX, PROJECT_REFERENCE } from '../run/board.ts';
import { DEFAULT_MAX_ITERATIONS, DEFAULT_READY_COLUMN } from '../run/loop.ts';
import { remembered } from '../text/remembered.ts';
import { envKey, registriesKey, servicesKey } from './access.ts';
import { BUILT_IN_FLOWS, DEFAULT_FLOW, MAX_FLOW_ROLES } from './flows.ts';
import { readHostRule } from './host-rule.ts';
import { DEFAULT_MINUTES, DEFAULT_TIMEOUT_MINUTES } from './stored.ts';
import { readYaml, type YamlFile } from './yaml-file.ts';

const command = z
  .string('Write a shell command, such as `npm test`.')
  .trim()
  .min(1, 'Write a shell command.')
  .max(5000);

function wholeNumber(most: number, example: number): z.ZodNumber {
  const fix = `Write a whole number from 1 to ${most}, such as ${example}.`;
  return z.number(fix).int(fix).min(1, fix).max(most, fix);
}

/** A bare command stands for `{ run: command }`. */
function orJustRun<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  const isMap = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  return z.preprocess((value) => (isMap(value) ? value : { run: value }), schema);
}

function listOf(item: z.ZodString, fix: string): z.ZodType<string[]> {
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item, fix).min(1, fix));
}

const name = z.string().regex(/^\w[\w.:-]{0,49}$/, 'Make a name of letters, digits and dashes, such as `unit-tests`.');

const pathsFix = 'Write a list of globs, such as `["web/**"]`.';
const globs = listOf(z.string(pathsFix).min(1, pathsFix), pathsFix);

const checkName = name.refine(
  (one) => !/^(gate|setup)$/i.test(one),
  'Orchestrate uses that name itself. Choose another.',
);
const check = orJustRun(
  z.strictObject({
    run: command,
    quick: command.optional(),
    paths: globs.optional(),
    report: z.string(pathsFix).min(1).optional(),
    timeout: wholeNumber(90, 20).default(DEFAULT_TIMEOUT_MINUTES),
  }),
);

const rate = z.number('Write US dollars per million tokens, such as 2.5.').min(0).max(10_000);
const price = z.strictObject(
  { input: rate, output: rate, cacheWrite: rate.optional(), cacheRead: rate.optional() },
  'Write the price as `{ input: 3, output: 15 }`, in US dollars per million tokens.',
);

const ENGINE_KEYS = {
  anthropic: ['model', 'provider'],
  'claude-code': ['model', 'version'],
  codex: ['model', 'version'],
  command: ['run'],
};
const ENGINES = ['anthropic', 'claude-code', 'codex', 'command'] as const;
const versionFix = 'Write an exact version, such as `2.1.358`.';

const agent = z
  .strictObject(
    {
      engine: z.enum(ENGINES, `Write one of ${ENGINES.join(', ')}.`).default('anthropic'),
      model: z.string("Write a model's id, such as `claude-sonnet-5-6`.").min(1).max(200).optional(),
      provider: z.enum(PROVIDERS, `Write one of ${PROVIDERS.join(', ')}.`).optional(),
      version: z
        .string(versionFix)
        .regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, versionFix)
        .optional(),
      run: command.optional(),
    },
    'Write the agent as `{ engine: anthropic, model: claude-sonnet-5-6 }`.',
  )
  .superRefine(({ engine, ...given }, context) => {
    const fault = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
    for (const key of Object.keys(given)) {
      if (!ENGINE_KEYS[engine].includes(key))
        fault(key, `The engine \`${engine}\` takes ${ENGINE_KEYS[engine].join(' and ')}.`);
    }
    if (engine === 'command' && !given.run) fault('run', 'Say what to run, as in `run: sh tools/agent.sh`.');
    if (engine === 'codex' && !given.model) fault('model', 'Name the model, and give its price under `prices:`.');
  });

const domain = z.strictObject(
  {
    paths: globs,
    agent: z.string('Name an agent from `agents:`.').default(DEFAULT_AGENT),
    notes: z.string('Write the notes as text.').max(10_000).default(''),
    sensitive: z.boolean('Write true or false.').default(false),
  },
  'Write the domain as `{ paths: ["web/**"], agent: mine }`.',
);

const flowName = z
  .string()
  .regex(/^[a-z][a-z\d-]{0,30}$/, 'Name a flow with lower-case letters, digits and dashes, such as `quick`.')
  .refine(
    (one) => !RESERVED_WORDS.includes(one) && !BUILT_IN_FLOWS.has(one),
    'Orchestrate uses that name itself. Choose another.',
  );
const rolesFix = `Write a list of 1 to ${MAX_FLOW_ROLES} roles, such as \`[worker, code-reviewer]\`.`;
const flow = z.array(z.string(rolesFix).trim().toLowerCase(), rolesFix).min(1, rolesFix).max(MAX_FLOW_ROLES, rolesFix);

const variables = z.record(z.string(), z.coerce.string(), 'Write one `NAME: value` line for each variable.');
const mcpServer = orJustRun(z.strictObject({ run: command, env: variables.default({}) }));

const budgetFix = `Write US dollars as a plain number above 0 and up to ${MAX_BUDGET_USD}, such as 10.`;
const budget = z.number(budgetFix).positive(budgetFix).max(MAX_BUDGET_USD, budgetFix);

const loopKeys = z.strictObject(
  {
    column: z.string("Name the board's column, such as `Ready`.").trim().min(1).default(DEFAULT_READY_COLUMN),
    taskFile: z.string("Give the file's path, such as `TODO.md`.").trim().min(1).optional(),
    dailyBudget: budget.optional(),
    maxIterations: wholeNumber(9999, 100).default(DEFAULT_MAX_ITERATIONS),
    notify: z
      .string()
      .regex(/^@?[\w-]+(\/[\w-]+)?$/, 'Name one person or team, without the @.')
      .optional(),
  },
  'Write `loop: true`, or keys such as `loop: { taskFile: TODO.md, dailyBudget: 5 }`.',
);
/** The key alone, or `true`, turns the scheduled loop on. */
const loop = z.preprocess((value) => (value === true || value === null ? {} : value || undefined), loopKeys.optional());

const seedsFix = 'Write a list of paths, such as `[.env.test]`.';
const hostFix = 'Write a list of hosts, such as `[example.com, "*.example.org", "example.net:8443"]`.';
const host = z.string(hostFix).superRefine((entry, context) => {
  const rule = readHostRule(entry);
  if ('fix' in rule) context.addIssue(rule.fix);
});

const urlFix = 'Write a URL on localhost, such as `http://localhost:5173/`.';
const pagesFix = `Write a list of up to ${MAX_PAGES - 1} more paths, such as \`[/cart, /about]\`.`;
const chromiumFix = "Write Chromium's full path, or its name on PATH.";
const browser = z.strictObject(
  {
    start: command.nullable().default(null),
    url: z.string(urlFix).refine(isLoopback, urlFix),
    pages: z
      .array(z.string(pagesFix).regex(/^\/(?![/\\])\S*$/, pagesFix), pagesFix)
      .max(MAX_PAGES - 1, pagesFix)
      .default([]),
    wait: wholeNumber(900, DEFAULT_WAIT_SECONDS).default(DEFAULT_WAIT_SECONDS),
    chromium: z
      .string(chromiumFix)
      .regex(/^(\/.+|[\w.-]+)$/, chromiumFix)
      .nullable()
      .default(null),
  },
  'Write it as `{ start: npm run dev, url: "http://localhost:5173/" }`.',
);
const signOffFix = 'Write a name and an address, such as `Release Team <release@example.com>`.';
const signOff = z
  .string(signOffFix)
  .trim()
  .max(200, signOffFix)
  .regex(/^[^<>\r\n]+ <[^<>\s@]+@[^<>\s@]+>$/, signOffFix);
const requireFix = "Write a list of your own CI's check names, such as `[build, e2e]`.";

export const configSchema = z.strictObject(
  {
    setup: command.nullable().optional(),
    checks: z
      .record(checkName, check, 'Write one `name: command` line for each check, such as `test: npm test`.')
      .refine((checks) => Object.keys(checks).length > 0, 'Name at least one check, such as `test: npm test`.')
      .refine((checks) => Object.keys(checks).length <= 50, 'Keep to 50 checks.')
      .optional(),
    format: command.nullable().default(null),
    budget: budget.default(10),
    minutes: wholeNumber(MAX_MINUTES, 600).default(DEFAULT_MINUTES),
    env: envKey.default({}),
    services: servicesKey.default([]),
    registries: registriesKey.default([]),
    browser: browser.nullable().default(null),
    require: listOf(z.string(requireFix).trim().min(1, requireFix), requireFix).default([]),
    parallel: wholeNumber(20, 4).default(4),
    attempts: wholeNumber(10, 3).default(3),
    rounds: wholeNumber(10, 3).default(3),
    stronger: z.union([z.string().min(1), z.literal(false)], "Write a model's id, or false.").optional(),
    approve: z.enum(['auto', 'always'], 'Write `auto` or `always`.').default('auto'),
    land: z.enum(['auto', 'review'], 'Write `auto` or `review`.').default('auto'),
    titles: z.enum(TITLE_STYLES, 'Write `auto`, `conventional` or `plain`.').default('auto'),
    signOff: signOff.nullable().default(null),
    project: z.string(PROJECT_FIX).trim().regex(PROJECT_REFERENCE, PROJECT_FIX).nullable().default(null),
    loop: loop.optional(),
    ci: z.boolean('Write true or false.').default(false),
    cycle: wholeNumber(2000, 10).default(10),
    seedPaths: listOf(z.string(seedsFix), seedsFix).default([]),
    network: z.array(host, hostFix).default([]),
    flow: z.string('Name a flow, such as `feature`.').toLowerCase().default(DEFAULT_FLOW),
    flows: z.record(flowName, flow, 'Write one `name: [roles]` line for each flow.').default({}),
    agents: z.record(name, agent, 'Write one `name: { engine }` line for each agent.').default({}),
    domains: z.record(name, domain, 'Write one `name: { paths, agent }` line for each domain.').default({}),
    mcp: z.record(name, mcpServer, 'Write one `name: command` line for each server.').default({}),
    prices: z.record(z.string(), price, 'Write one `model: { input, output }` line for each model.').default({}),
  },
  'Write the file as `key: value` lines, such as `budget: 10`.',
);
export type Config = z.infer<typeof configSchema>;

const readerFor = remembered((path) => remembered((text) => readYaml(text, path, configSchema)));

export function readConfig(text: string, path: string): YamlFile<Config> {
  return readerFor(path)(text);
}
