import { parse } from 'yaml';
import { z } from 'zod';
import type { Role } from './agent.ts';
import planner from './roles/planner.md';
import worker from './roles/worker.md';

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---\r?\n(.*)$/s;

const frontMatterSchema = z.object({
  tools: z.array(z.enum(['read', 'edit', 'shell'])),
  effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']),
});

function parseRole(name: string, markdown: string): Role {
  const [, frontMatter = '', prompt = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const { tools, effort } = frontMatterSchema.parse(parse(frontMatter));
  return { name, prompt: prompt.trim(), writes: tools.includes('edit'), effort };
}

export const ROLES = {
  planner: parseRole('planner', planner),
  worker: parseRole('worker', worker),
} as const;
