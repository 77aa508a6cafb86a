import { basename } from 'node:path';
import { stringify } from 'yaml';
import type { Project } from '../core/config/project.ts';
import { readConfig } from '../core/config/schema.ts';
import { configJsonSchema } from './config-schema.ts';
import { type Change, readText, write } from './files.ts';
import { STAMP } from './stamp.ts';

/** JSON, under a name that the repository's formatter does not claim. */
export const SCHEMA_PATH = '.github/orchestrate.schema';
export const SCHEMA_LINE = `# yaml-language-server: $schema=./${basename(SCHEMA_PATH)}`;

export function schemaText(): string {
  const schema = { $comment: `Written by \`orchestrate init\` ${STAMP}`, ...configJsonSchema() };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** What is inferred stays a comment, so that it goes on following the repository. */
export function configText({ config, inferred: { setup, checks } }: Project, app: boolean): string {
  const hasChecks = Object.keys(checks).length > 0;
  const commands = { ...(setup && { setup }), checks: hasChecks ? checks : { test: 'sh test.sh' } };
  const lines = [
    SCHEMA_LINE,
    `budget: ${config.budget} # US dollars for a whole run`,
    'approve: auto # or always: every plan waits for /orchestrate approve',
    'land: auto # or review: a person approves each task',
    ...(app ? ["ci: true # the App's pushes start your own CI, with its secrets, on agents' code"] : []),
    hasChecks ? '# These are inferred. Uncomment them all to change one:' : '# Name at least one check:',
    stringify(commands, { lineWidth: 0 }).trimEnd().replace(/^/gm, '# '),
  ];
  return `${lines.join('\n')}\n`;
}

/** Adds one line and touches no other. Null if the file is not of a form that takes it. */
export function addBoard(root: string, path: string, url: string): Change | null {
  const before = readText(root, path) ?? '';
  const after = `${before}${before.endsWith('\n') ? '' : '\n'}project: ${url}\n`;
  return 'problem' in readConfig(after, path) ? null : write(root, path, after);
}
