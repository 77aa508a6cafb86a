import { z } from 'zod';
import { CONFIG_PATH, type Config, DEFAULT_TIMEOUT_MINUTES, readConfig } from './config.ts';
import { inferCommands } from './infer.ts';
import { workSettingsSchema } from './job.ts';
import { DEFAULT_MODEL, KNOWN_PRICES, type Price } from './prices.ts';

export const settingsSchema = z.object({
  work: workSettingsSchema,
  budgetUsd: z.number(),
  parallel: z.number(),
  attempts: z.number(),
});
export type Settings = z.infer<typeof settingsSchema>;

export type SettingsReading = { settings: Settings } | { problem: string };

/** What the default branch holds. */
export interface SettingsSources {
  /** Every spelling of the config file that exists. `text` is null if it is not text. */
  configs: { path: string; text: string | null }[];
  packageJson: string | null;
  topLevel: string[];
}

/** The config file, with what it leaves out inferred from the repository. */
export function readSettings({ configs, packageJson, topLevel }: SettingsSources): SettingsReading {
  const [{ path, text } = { path: CONFIG_PATH, text: '' }, second] = configs;
  if (second) return { problem: `Both \`${path}\` and \`${second.path}\` exist. Keep one.` };
  if (text === null) return { problem: `\`${path}\` is not UTF-8 text of a usual size. Save it as UTF-8.` };
  const file = readConfig(text, path);
  if ('problem' in file) return file;
  const config = file.value;

  const name = config.agents?.default?.model ?? DEFAULT_MODEL;
  const price = priceOf(name, config);
  if (!price) {
    const fix =
      `the model \`${name}\` has no known price, so its spend could not be held to a budget. ` +
      `Add \`prices: { "${name}": { input: 3, output: 15 } }\` with its US dollars per million tokens, ` +
      `or use one of ${[...KNOWN_PRICES.keys()].join(', ')}.`;
    return { problem: file.faultAt(['agents', 'default', 'model'], fix) };
  }

  const inferred = inferCommands(packageJson, topLevel);
  const checks = config.checks
    ? Object.entries(config.checks).map(([name, { run, timeout }]) => ({ name, run, timeoutMinutes: timeout }))
    : Object.entries(inferred.checks).map(([name, run]) => ({ name, run, timeoutMinutes: DEFAULT_TIMEOUT_MINUTES }));
  if (checks.length === 0) {
    return {
      problem:
        'No checks were found, and work that nothing checks never lands. Checks are inferred from the `test`, ' +
        `\`lint\`, \`typecheck\` and \`build\` scripts of an npm project. Add one, or name yours in \`${path}\`, ` +
        'as in `checks: { test: make test }`.',
    };
  }
  const setup = config.setup === undefined ? inferred.setup : config.setup;
  return {
    settings: {
      work: { setup, checks, model: { name, price }, network: config.network },
      budgetUsd: config.budget,
      parallel: config.parallel,
      attempts: config.attempts,
    },
  };
}

function priceOf(model: string, config: Config): Price | undefined {
  const given = Object.hasOwn(config.prices, model) ? config.prices[model] : undefined;
  if (!given) return KNOWN_PRICES.get(model);
  // The cache's usual ratios, where the config gives none.
  const { input, output, cacheWrite = input * 1.25, cacheRead = input * 0.1 } = given;
  return { input, output, cacheWrite, cacheRead };
}
