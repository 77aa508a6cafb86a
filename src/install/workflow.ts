import { readWorkflow } from '../doctor/workflow-file.ts';
import { COPY_FOLDER } from './action-copy.ts';
import { STAMP } from './stamp.ts';
import type { Step } from './toolchains.ts';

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

export const templateFor = ({ app }: Shape): string => `templates/${app ? 'orchestrate-app' : 'orchestrate'}.yml`;

export function workflowText(template: string, { action }: Shape, toolchains: Step[], hasBoard: boolean): string {
  const ownStep = `      - uses: ${PLACEHOLDER}\n`;
  const filled = `${action ? '' : written(CHECKOUT)}      - uses: ${action ?? `./${COPY_FOLDER}`}\n`;
  // The first job is `work`.
  const text = template
    .replace(/^#.*/, HEADER)
    .replace(ownStep, (step) => `${toolchains.map(written).join('')}${step}`)
    .replaceAll(ownStep, () => filled);
  const token = `mode: control\n          project-token: $\{{ secrets.PROJECT_TOKEN }} # zizmor: ignore[secrets-outside-env]`;
  return hasBoard ? text.replace(/mode: control.*/, () => token) : text;
}

/** What was chosen before, so that an upgrade needs no options. */
export function shapeOf(text: string | null): Shape {
  const workflow = readWorkflow(text ?? '');
  if ('problem' in workflow || !workflow.work) return { action: null, app: false };
  const { uses } = workflow.work;
  return { action: PUBLISHED_ACTION.test(uses) && uses !== PLACEHOLDER ? uses : null, app: !workflow.control };
}
