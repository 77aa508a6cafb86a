import { parse } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../core/text/errors.ts';

const values = z.record(z.string(), z.coerce.string()).default({});
const permissionsSchema = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const stepSchema = z.object({ uses: z.string().default(''), with: values, env: values });
const workflowSchema = z.object({
  'run-name': z.string().default(''),
  on: z.record(z.string(), z.unknown()).catch({}),
  permissions: permissionsSchema,
  env: values,
  jobs: z.record(
    z.string(),
    z.object({
      name: z.string().optional(),
      uses: z.string().optional(),
      needs: z.union([z.string(), z.array(z.string())]).default([]),
      environment: z.unknown().optional(),
      permissions: permissionsSchema,
      env: values,
      steps: z.array(stepSchema).default([]),
    }),
  ),
});

/** A job that runs the Action. */
export interface ActionJob {
  key: string;
  /** As GitHub lists it. */
  name: string;
  uses: string;
  needs: string[];
  inputs: Record<string, string>;
  env: Record<string, string>;
  hasEnvironment: boolean;
  /** Undefined leaves them to the repository's default. */
  permissions: z.infer<typeof permissionsSchema>;
}

export interface Workflow {
  runName: string;
  on: Record<string, unknown>;
  work: ActionJob | undefined;
  /** Absent where the App is the controller. */
  control: ActionJob | undefined;
  callsAnother: boolean;
}

export function readWorkflow(text: string): Workflow | { problem: string } {
  let file: z.infer<typeof workflowSchema>;
  try {
    file = workflowSchema.parse(parse(text, { logLevel: 'error' }));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const place = issue?.path.join('.') || 'the top';
    return { problem: issue ? `at ${place}: ${issue.message}` : messageOf(error).replace(/:?\n.*/s, '') };
  }

  function jobIn(mode: string): ActionJob | undefined {
    for (const [key, job] of Object.entries(file.jobs)) {
      const step = job.steps.find((one) => one.with.mode === mode);
      if (!step) continue;
      return {
        key,
        name: job.name ?? key,
        uses: step.uses,
        needs: [job.needs].flat(),
        inputs: step.with,
        env: { ...file.env, ...job.env, ...step.env },
        hasEnvironment: job.environment !== undefined,
        permissions: job.permissions ?? file.permissions,
      };
    }
  }

  const callsAnother = Object.values(file.jobs).some(({ uses }) => uses);
  return { runName: file['run-name'], on: file.on, work: jobIn('work'), control: jobIn('control'), callsAnother };
}

/** GitHub takes a secret's name in any case, and stores it in capitals. */
export function secretsIn(...texts: (string | undefined)[]): string[] {
  const names = [...texts.join('\n').matchAll(/\bsecrets\.(\w+)/g)].map(([, name = '']) => name.toUpperCase());
  return [...new Set(names)].filter((name) => name !== 'GITHUB_TOKEN');
}
