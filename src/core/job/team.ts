import * as z from 'zod';
import { DEFAULT_MODEL, type Price, priceSchema } from './prices.ts';

export const DEFAULT_AGENT = 'default';
export const TOOLS = ['read', 'edit', 'shell', 'symbols', 'mcp'] as const;
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const PROVIDERS = ['anthropic', 'bedrock', 'vertex', 'foundry'] as const;

/** A prompt with tool rights. One without `edit` is a judge. */
export const roleSchema = z.object({
  name: z.string(),
  prompt: z.string(),
  tools: z.array(z.enum(TOOLS)),
  /** Null leaves it to the agent. */
  model: z.string().nullable(),
  effort: z.enum(EFFORTS),
});
export type Role = z.infer<typeof roleSchema>;

export function writes(role: Pick<Role, 'tools'>): boolean {
  return role.tools.includes('edit');
}

export const agentSchema = z.discriminatedUnion('engine', [
  z.object({ engine: z.literal('anthropic'), model: z.string().nullable(), provider: z.enum(PROVIDERS) }),
  /** `version` is that of the npm package; null takes the one that Orchestrate was tested with. */
  z.object({ engine: z.literal('claude-code'), model: z.string().nullable(), version: z.string().nullable() }),
  z.object({ engine: z.literal('codex'), model: z.string(), version: z.string().nullable() }),
  z.object({ engine: z.literal('command'), run: z.string() }),
]);
export type Agent = z.infer<typeof agentSchema>;

const domainSchema = z.object({
  name: z.string(),
  paths: z.array(z.string()),
  agent: z.string(),
  notes: z.string(),
  sensitive: z.boolean(),
});
export type Domain = z.infer<typeof domainSchema>;

/** Speaks MCP on standard input and output, inside the sandbox, in the role's working copy. */
const mcpServerSchema = z.object({ name: z.string(), run: z.string(), env: z.record(z.string(), z.string()) });
export type McpServer = z.infer<typeof mcpServerSchema>;

/** Who can do the work. `agents` always has `default`, and `prices` has every model that can come up. */
export const teamSchema = z.object({
  agents: z.record(z.string(), agentSchema),
  /** A path belongs to the first domain that matches it. */
  domains: z.array(domainSchema),
  mcp: z.array(mcpServerSchema),
  prices: z.record(z.string(), priceSchema),
  /** Takes over after the same failure twice. Only one that the config gives may replace a model that a person chose. */
  stronger: z.object({ name: z.string(), price: priceSchema, isGiven: z.boolean() }).optional(),
});
export type Team = z.infer<typeof teamSchema>;

export interface Model {
  name: string;
  price: Price;
}

/** The agent that plays a role, and its model. A command has none. */
export interface Casting {
  name: string;
  agent: Agent;
  model: Model | null;
}

const ARCHITECTURE = ['planner', 'architect'];

/**
 * Architecture stays with the default agent. The agent that a person has `chosen` for a task writes all of it. Otherwise
 * a domain's agent writes, and an agent named after a role plays it.
 */
export function cast(team: Team, role: Role, domain: Domain | null = null, chosen: string | null = null): Casting {
  const { name, agent, model } = choose(team.agents, role, domain, chosen);
  if (model === null) return { name, agent, model };
  const price = team.prices[model];
  if (!price) throw new Error(`The model ${model} has no price.`);
  return { name, agent, model: { name: model, price } };
}

export function choose(
  agents: Team['agents'],
  role: Role,
  domain: Domain | null,
  chosen: string | null = null,
): { name: string; agent: Agent; model: string | null } {
  const wanted = ARCHITECTURE.includes(role.name) ? [] : [writes(role) ? domain?.agent : undefined, role.name];
  const usual = wanted.find((one) => one && one !== DEFAULT_AGENT && Object.hasOwn(agents, one)) ?? DEFAULT_AGENT;
  const name = chosen && writes(role) ? chosen : usual;
  const agent = agents[name];
  if (!agent) throw new Error(`There is no agent named ${name}.`);
  if (agent.engine === 'command') return { name, agent, model: null };
  if (agent.engine === 'codex') return { name, agent, model: agent.model };
  // The more particular choice wins: a named agent's, then the role's, then the default agent's.
  const models = name === DEFAULT_AGENT ? [role.model, agent.model] : [agent.model, role.model];
  return { name, agent, model: models.find((model) => model !== null) ?? DEFAULT_MODEL };
}
