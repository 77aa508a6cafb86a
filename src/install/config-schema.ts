import * as z from 'zod';
import { type Config, configSchema } from '../core/config/schema.ts';

const DESCRIPTIONS: Record<keyof Config, string> = {
  setup: 'Runs before the agent and before the checks. Inferred if left out; null for none.',
  checks: 'Commands that every task must pass, by name. Inferred if left out.',
  format: 'Runs after every writing role.',
  budget: 'US dollars for the whole run.',
  minutes: 'Runner minutes for the whole run.',
  env: 'Plain variables for every command in the sandbox. Never a secret.',
  services: "Ports of the runner's loopback that the sandbox may reach.",
  registries: 'Private package registries. `token` names a variable of the `work` job.',
  browser: 'An app to open in Chromium, as one more check.',
  require: "Names of your own CI's checks that must pass too.",
  parallel: 'Tasks at a time.',
  attempts: 'Attempts before a task escalates.',
  rounds: 'Rounds of review without approval before a task escalates.',
  stronger: 'The model that takes over after the same failure twice, or false.',
  approve: '`always` makes every plan wait for /orchestrate approve.',
  land: "`review` makes each task wait for a person's approval.",
  titles: '`conventional` or `plain` titles and commit subjects. `auto` follows commitlint or the recent history.',
  signOff: '`Name <address>`, for a Signed-off-by trailer on each commit.',
  project: "The board's URL or id.",
  loop: 'Takes work from the board or a task file on the schedule.',
  ci: "Lets an App publish. Its pushes start your own CI, with its secrets, on agents' code.",
  cycle: 'Tasks between two stops for /orchestrate continue.',
  seedPaths: 'Uncommitted files that a local run lays into each working copy.',
  network: 'Hosts that the sandbox may reach besides the public package registries.',
  flow: 'The flow for a run that names none.',
  flows: 'Flows of your own, each a list of roles.',
  agents: 'Named agents, each with its engine and model. `default` does what no other is given.',
  domains: 'Parts of the repository, each with its own agent and notes.',
  mcp: 'MCP servers for the built-in agent.',
  prices: 'US dollars per million tokens, for models whose price is not built in.',
};

/** A preprocessor hides the short forms that it takes, such as a bare command, so each is tried on it. */
const SHORT_FORMS = [
  ['string', 'text'],
  ['boolean', true],
  ['null', null],
] as const;

/** The config's JSON Schema, for editors. Rules that span keys are left to the config's own reader. */
export function configJsonSchema(): z.core.JSONSchema.BaseSchema {
  const described = Object.entries(configSchema.shape).map(([key, schema]) => [
    key,
    schema.describe(DESCRIPTIONS[key as keyof Config]),
  ]);
  // A file with only comments is null.
  return z.toJSONSchema(z.strictObject(Object.fromEntries(described)).nullable(), {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodString && 'coerce' in zodSchema.def && zodSchema.def.coerce) delete jsonSchema.type;
      if (!(zodSchema instanceof z.ZodPipe && zodSchema.in instanceof z.ZodTransform)) return;
      const short = SHORT_FORMS.filter(([, value]) => zodSchema.safeParse(value).success).map(([type]) => ({ type }));
      const full = { ...jsonSchema };
      for (const key of Object.keys(full)) delete jsonSchema[key];
      jsonSchema.anyOf = [full, ...short];
    },
  });
}
