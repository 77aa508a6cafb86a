import { parseDocument } from 'yaml';
import { z } from 'zod';
import { COPY_FOLDER } from './action-copy.ts';
import { packageText } from './package.ts';
import { STAMP } from './stamp.ts';
import type { Step } from './toolchains.ts';

export const WORKFLOW_PATH = '.github/workflows/orchestrate.yml';
export const PUBLISHED_ACTION = /^\w[\w-]*\/[\w.-]+(\/[\w.-]+)*@[\w./-]+$/;

export interface Shape {
  /** A published Action, or null for the copy. */
  action: string | null;
  app: boolean;
}

const PLACEHOLDER = 'OWNER/orchestrate@COMMIT';
const HEADER = `# Written by \`orchestrate init\`, which upgrades it until you edit it ${STAMP}`;

/** `push` and the pull request events run on branches that agents wrote, so the event's own ref is never taken. */
const CHECKOUT: Step = {
  uses: 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1',
  with: [
    `ref: "$\{{ github.event.repository.default_branch }}"`,
    `sparse-checkout: /${COPY_FOLDER}/`,
    'sparse-checkout-cone-mode: false',
    'persist-credentials: false',
  ].join(', '),
};

const written = (step: Step): string => `      - uses: ${step.uses}\n        with: { ${step.with} }\n`;

export function workflowText({ action, app }: Shape, toolchains: Step[], hasBoard: boolean): string {
  const template = packageText(`templates/${app ? 'orchestrate-app' : 'orchestrate'}.yml`);
  const ownStep = `      - uses: ${PLACEHOLDER}\n`;
  const filled = `${action ? '' : written(CHECKOUT)}      - uses: ${action ?? `./${COPY_FOLDER}`}\n`;
  // The first job is `work`.
  const text = template
    .replace(/^#.*/, HEADER)
    .replace(ownStep, (step) => `${toolchains.map(written).join('')}${step}`)
    .replaceAll(ownStep, () => filled);
  const token = `mode: control\n          project-token: $\{{ secrets.PROJECT_TOKEN }}`;
  return hasBoard ? text.replace(/mode: control.*/, () => token) : text;
}

const stepSchema = z.object({
  uses: z.string().optional(),
  with: z.object({ mode: z.unknown().optional() }).optional(),
});
const workflowSchema = z.object({
  jobs: z.object({ work: z.object({ steps: z.array(stepSchema) }), control: z.unknown().optional() }),
});

/** What was chosen before, so that an upgrade needs no options. */
export function shapeOf(text: string | null): Shape {
  const document = parseDocument(text ?? '');
  const { jobs } = workflowSchema.safeParse(document.errors.length > 0 ? null : document.toJS()).data ?? {};
  const uses = jobs?.work.steps.find((step) => step.with?.mode === 'work')?.uses ?? '';
  return { action: PUBLISHED_ACTION.test(uses) && uses !== PLACEHOLDER ? uses : null, app: !!jobs && !jobs.control };
}
