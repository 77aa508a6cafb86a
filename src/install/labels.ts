import * as z from 'zod';
import { START_LABEL_PREFIX } from '../core/commands/command.ts';
import type { Project } from '../core/config/project.ts';
import type { Client } from '../github/client.ts';
import { inRepository, repositoryQuery } from '../github/shapes.ts';
import { STATUS_LABELS } from '../views/status.ts';
import { TASK_LABEL } from '../views/task.ts';

const MAX_DESCRIPTION = 100;
const OWN_LABELS = [
  { name: STATUS_LABELS.working, color: '1d76db', description: 'Orchestrate is at work on this' },
  { name: STATUS_LABELS['needs you'], color: 'd93f0b', description: 'Orchestrate waits for a person' },
  { name: STATUS_LABELS['ready to merge'], color: '0e8a16', description: 'The final pull request is ready for review' },
  { name: TASK_LABEL, color: 'c5def5', description: "One task of Orchestrate's plan" },
];

const LABELS = repositoryQuery('', 'labels(first: 100, query: "orchestrate") { nodes { name } }');
const labelsSchema = inRepository(z.object({ labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }) }));

/** Creates those that are missing, and gives their names. One that exists keeps its colour and description. */
export async function ensureLabels(client: Client, { flows }: Project): Promise<string[]> {
  const starting = [...flows].map(([flow, roles]) => ({
    name: `${START_LABEL_PREFIX}${flow}`,
    color: '5319e7',
    description: `Starts a run: ${roles.join(', ')}`.slice(0, MAX_DESCRIPTION),
  }));
  const { labels } = await client.query(labelsSchema, LABELS);
  const present = labels.nodes.map(({ name }) => name.toLowerCase());
  const missing = [...starting, ...OWN_LABELS].filter(({ name }) => !present.includes(name));
  for (const label of missing) await client.rest.issues.createLabel({ ...client.repo, ...label });
  return missing.map(({ name }) => name);
}
