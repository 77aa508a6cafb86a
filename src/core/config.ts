import { z } from 'zod';
import { MAX_BUDGET_USD } from './commands.ts';
import { readHostRule } from './host-rule.ts';
import { readYaml, type YamlFile } from './yaml-file.ts';

export const CONFIG_PATH = '.github/orchestrate.yml';
export const DEFAULT_TIMEOUT_MINUTES = 20;

const command = z
  .string('Write a shell command, such as `npm test`.')
  .trim()
  .min(1, 'Write a shell command.')
  .max(5000);

function wholeNumber(most: number, example: number): z.ZodNumber {
  const fix = `Write a whole number from 1 to ${most}, such as ${example}.`;
  return z.number(fix).int(fix).min(1, fix).max(most, fix);
}

const checkName = z
  .string()
  .regex(/^\w[\w.:-]{0,49}$/, 'Name a check with letters, digits and dashes, such as `unit-tests`.')
  .refine((name) => !/^(gate|setup)$/i.test(name), 'Orchestrate uses that name itself. Choose another.');

const check = z.preprocess(
  (value) => (typeof value === 'object' && value !== null && !Array.isArray(value) ? value : { run: value }),
  z.strictObject({ run: command, timeout: wholeNumber(90, 20).default(DEFAULT_TIMEOUT_MINUTES) }),
);

const rate = z.number('Write US dollars per million tokens, such as 2.5.').min(0).max(10_000);
const price = z.strictObject(
  { input: rate, output: rate, cacheWrite: rate.optional(), cacheRead: rate.optional() },
  'Write the price as `{ input: 3, output: 15 }`, in US dollars per million tokens.',
);

const agent = z.strictObject(
  {
    engine: z.literal('anthropic', 'The engine is `anthropic`.').optional(),
    model: z.string("Write a model's id, such as `claude-sonnet-5-6`.").min(1).max(200).optional(),
  },
  'Write the agent as `{ engine: anthropic, model: claude-sonnet-5-6 }`.',
);

const budgetFix = `Write US dollars as a plain number above 0 and up to ${MAX_BUDGET_USD}, such as 10.`;
const hostFix = 'Write a list of hosts, such as `[example.com, "*.example.org", "example.net:8443"]`.';
const host = z.string(hostFix).superRefine((entry, context) => {
  const rule = readHostRule(entry);
  if ('fix' in rule) context.addIssue(rule.fix);
});

const configSchema = z.strictObject(
  {
    setup: command.nullable().optional(),
    checks: z
      .record(checkName, check, 'Write one `name: command` line for each check, such as `test: npm test`.')
      .refine((checks) => Object.keys(checks).length > 0, 'Name at least one check, such as `test: npm test`.')
      .refine((checks) => Object.keys(checks).length <= 50, 'Keep to 50 checks.')
      .optional(),
    budget: z.number(budgetFix).positive(budgetFix).max(MAX_BUDGET_USD, budgetFix).default(10),
    parallel: wholeNumber(20, 4).default(4),
    attempts: wholeNumber(10, 3).default(3),
    network: z.array(host, hostFix).default([]),
    agents: z.strictObject({ default: agent.optional() }, 'Write `default:` under `agents:`.').optional(),
    prices: z.record(z.string(), price, 'Write one `model: { input, output }` line for each model.').default({}),
  },
  'Write the file as `key: value` lines, such as `budget: 10`.',
);
export type Config = z.infer<typeof configSchema>;

export function readConfig(text: string, path: string): YamlFile<Config> {
  return readYaml(text, path, configSchema);
}
