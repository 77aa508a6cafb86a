import { browserCheck } from '../job/browser.ts';
import { BROWSER_CHECK, type Check } from '../job/checks.ts';
import { KNOWN_PRICES, type Price, priceOf, STRONGER_MODEL } from '../job/prices.ts';
import { type Agent, choose, DEFAULT_AGENT, type Role, type Team, writes } from '../job/team.ts';
import { DEFAULT_READY_COLUMN } from '../run/loop.ts';
import { type Flow, rolesNeeded } from './flows.ts';
import { findRoles, type Project, type ProjectReading } from './project.ts';
import type { Config } from './schema.ts';
import { DEFAULT_TIMEOUT_MINUTES, type Settings } from './stored.ts';

export type SettingsReading = { settings: Settings } | { problem: string };

export function settingsFor(project: ProjectReading, flow: Flow): SettingsReading {
  if ('problem' in project) return project;
  const { config, inferred } = project;
  if (config.browser && config.checks?.[BROWSER_CHECK]) {
    const fix = 'with `browser:` set, Orchestrate has a check of that name itself. Give yours another.';
    return { problem: project.faultAt(['checks', BROWSER_CHECK], fix) };
  }
  const checks = [...checksOf(project), ...browserChecks(config)];
  // Where no checks are found, the planner proposes some.
  const proposer = checks.length === 0 && flow.changesCode && !flow.lead ? ['planner'] : [];
  const roles = findRoles(project, [...rolesNeeded(flow), ...proposer]);
  if ('problem' in roles) return roles;
  const changed = roles.find(
    (role) => flow.roles.includes(role.name) && writes(role) !== flow.writers.includes(role.name),
  );
  if (changed) {
    const path = project.roles.pathOf(changed.name);
    return {
      problem: `\`${path}\` has ${writes(changed) ? 'gained' : 'lost'} the right to edit since this run started. Put that back, or cancel and start again.`,
    };
  }
  const team = assembleTeam(project, roles);
  if ('problem' in team) return team;
  const { format, network, env, services, registries, budget, parallel, attempts, rounds, approve, cycle } = config;
  const setup = config.setup === undefined ? inferred.setup : config.setup;
  return {
    settings: {
      work: { setup, checks, format, team, network, env, services, registries },
      roles: roles.filter((role) => project.roles.pathOf(role.name)),
      budgetUsd: budget,
      parallel,
      attempts,
      rounds,
      approve,
      cycle,
      minutes: config.minutes,
      require: config.require,
      land: config.land,
      titles: config.titles === 'auto' && project.hasCommitlint ? 'conventional' : config.titles,
      signOff: config.signOff,
      project: config.project,
      loop: { column: config.loop?.column ?? DEFAULT_READY_COLUMN, dailyUsd: config.loop?.dailyBudget ?? null },
      prices: pricesOf(config),
    },
  };
}

function checksOf({ config, inferred }: Project): Check[] {
  return config.checks
    ? Object.entries(config.checks).map(([name, { timeout, ...check }]) => ({
        name,
        ...check,
        timeoutMinutes: timeout,
      }))
    : Object.entries(inferred.checks).map(([name, run]) => ({ name, run, timeoutMinutes: DEFAULT_TIMEOUT_MINUTES }));
}

function browserChecks({ browser }: Config): Check[] {
  if (!browser) return [];
  const { start, url, pages, wait, chromium } = browser;
  const urls = [...new Set([url, ...pages].map((page) => new URL(page, url).href))];
  return [browserCheck({ start, urls, chromium, waitSeconds: wait })];
}

/** Refuses any model that could come up and has no price. */
function assembleTeam(project: Project, roles: readonly Role[]): Team | { problem: string } {
  const { config } = project;
  const given = { [DEFAULT_AGENT]: { engine: 'anthropic' as const }, ...config.agents };
  const team: Team = {
    agents: Object.fromEntries(Object.entries(given).map(([name, agent]) => [name, agentOf(agent)])),
    domains: Object.entries(config.domains).map(([name, domain]) => ({ name, ...domain })),
    mcp: Object.entries(config.mcp).map(([name, server]) => ({ name, ...server })),
    prices: {},
  };
  for (const role of roles) {
    for (const domain of [null, ...team.domains]) {
      const { name, model } = choose(team.agents, role, domain);
      if (model === null) continue;
      const price = priceOf(model, pricesOf(config));
      if (price) {
        team.prices[model] = price;
        continue;
      }
      const fix =
        `the model \`${model}\` has no known price, so its spend could not be held to a budget. ` +
        `Add \`prices: { "${model}": { input: 3, output: 15 } }\` to \`${project.configPath}\`, with its US dollars ` +
        `per million tokens, or use one of ${[...KNOWN_PRICES.keys()].join(', ')}.`;
      const inRole = model === role.model && project.roles.pathOf(role.name);
      return { problem: inRole ? `\`${inRole}\`: ${fix}` : project.faultAt(['agents', name, 'model'], fix) };
    }
  }
  if (config.stronger === false) return team;
  const name = config.stronger ?? STRONGER_MODEL;
  const price = priceOf(name, pricesOf(config));
  if (price) return { ...team, stronger: { name, price, isGiven: config.stronger !== undefined } };
  return {
    problem: project.faultAt(['stronger'], `the model \`${name}\` has no known price. Add it under \`prices:\`.`),
  };
}

function agentOf({ engine, model, provider, version, run }: Config['agents'][string]): Agent {
  switch (engine) {
    case 'anthropic':
      return { engine, model: model ?? null, provider: provider ?? 'anthropic' };
    case 'claude-code':
      return { engine, model: model ?? null, version: version ?? null };
    case 'codex':
      return { engine, model: model ?? '', version: version ?? null };
    case 'command':
      return { engine, run: run ?? '' };
  }
}

/** With the cache's usual ratios, where the config gives none. */
function pricesOf({ prices }: Config): Record<string, Price> {
  return Object.fromEntries(
    Object.entries(prices).map(([model, { input, output, cacheWrite = input * 1.25, cacheRead = input * 0.1 }]) => [
      model,
      { input, output, cacheWrite, cacheRead },
    ]),
  );
}
