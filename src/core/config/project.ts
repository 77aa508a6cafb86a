import { DEFAULT_AGENT, type Role } from '../job/team.ts';
import { hasCommitlint } from '../repository/conventions.ts';
import { arrangeFlow, BUILT_IN_FLOWS, type Flow } from './flows.ts';
import { inferCommands } from './infer/index.ts';
import type { Inferred, TopLevel } from './infer/sources.ts';
import { CONFIG_PATH } from './paths.ts';
import { RoleBook, type RoleFile } from './roles.ts';
import { type Config, readConfig } from './schema.ts';

/** What the default branch holds. */
export interface ProjectSources {
  /** Every spelling of the config file that exists. `text` is null if it is not text. */
  configs: { path: string; text: string | null }[];
  packageJson: string | null;
  /** The text of those `MANIFESTS` that exist, by name. */
  manifests?: Record<string, string | null>;
  topLevel: string[];
  /** The names in `tests/` and `test/`. */
  inTests?: string[];
  roleFiles: RoleFile[];
  /** Why the default branch cannot be worked from, whatever it holds. */
  unfit?: string | undefined;
}

/** All that a repository says of how it wants to be worked on. */
export interface Project {
  config: Config;
  configPath: string;
  /** Words a fault in the config as "file, line N: fix". */
  faultAt(keys: readonly PropertyKey[], fix: string): string;
  inferred: Inferred;
  hasCommitlint: boolean;
  roles: RoleBook;
  flows: ReadonlyMap<string, readonly string[]>;
}

export type ProjectReading = Project | { problem: string };

export function readProject(sources: ProjectSources): ProjectReading {
  const { configs, packageJson, manifests, topLevel, roleFiles, unfit } = sources;
  if (unfit) return { problem: unfit };
  const [{ path, text } = { path: CONFIG_PATH, text: '' }, second] = configs;
  if (second) return { problem: `Both \`${path}\` and \`${second.path}\` exist. Keep one.` };
  if (text === null) return { problem: `\`${path}\` is not UTF-8 text of a usual size. Save it as UTF-8.` };
  const file = readConfig(text, path);
  if ('problem' in file) return file;
  const top: TopLevel = {
    has: (...names) => names.some((name) => topLevel.includes(name)),
    names: topLevel,
    inTests: sources.inTests ?? [],
    text: (name) => (name === 'package.json' ? packageJson : manifests?.[name]) ?? '',
  };
  const project: Project = {
    config: file.value,
    configPath: path,
    faultAt: file.faultAt,
    inferred: inferCommands(top, !!file.value.checks),
    hasCommitlint: hasCommitlint(topLevel, top),
    roles: new RoleBook(roleFiles),
    flows: new Map([...BUILT_IN_FLOWS, ...Object.entries(file.value.flows)]),
  };
  const problem = danglingName(project);
  return problem ? { problem } : project;
}

function danglingName({ config, faultAt, roles, flows }: Project): string | null {
  if (!flows.has(config.flow))
    return faultAt(['flow'], `that is not a flow. The flows are ${[...flows.keys()].join(', ')}.`);
  for (const [flow, names] of Object.entries(config.flows)) {
    for (const [index, name] of names.entries()) {
      const unknown = roles.unknown(name);
      if (unknown) return faultAt(['flows', flow, index], unknown);
    }
  }
  const agents = [...new Set([DEFAULT_AGENT, ...Object.keys(config.agents)])];
  for (const [domain, { agent }] of Object.entries(config.domains)) {
    if (!agents.includes(agent)) {
      return faultAt(['domains', domain, 'agent'], `that is not an agent. The agents are ${agents.join(', ')}.`);
    }
  }
  return null;
}

export function findRoles({ roles }: Project, names: readonly string[]): Role[] | { problem: string } {
  const found: Role[] = [];
  for (const name of names) {
    const role = roles.find(name);
    if ('problem' in role) return role;
    found.push(role);
  }
  return found;
}

/** `name` null is the config's own choice; `custom` lists the roles itself. */
export function findFlow(project: Project, name: string | null, custom: string[] | null): Flow | { problem: string } {
  const chosen = name ?? project.config.flow;
  const names = custom ?? project.flows.get(chosen);
  if (!names) return { problem: `That is not a flow. The flows are ${[...project.flows.keys()].join(', ')}.` };
  const roles = findRoles(project, names);
  return 'problem' in roles ? roles : arrangeFlow(chosen, roles);
}
