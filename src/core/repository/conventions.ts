import * as z from 'zod';
import type { TopLevel } from '../config/infer/sources.ts';

/** What a run notes of the repository's habits when it starts. */
export const habitsSchema = z.object({
  /** The base's recent history follows Conventional Commits. */
  conventional: z.boolean(),
  pullTemplate: z.string(),
});
export type Habits = z.infer<typeof habitsSchema>;
export const NO_HABITS: Habits = { conventional: false, pullTemplate: '' };

export const TITLE_STYLES = ['auto', 'conventional', 'plain'] as const;
export const SUBJECTS_READ = 30;
/** In the order in which GitHub looks. */
export const TEMPLATE_FOLDERS = ['.github/', '', 'docs/'];

/** A longer template would crowd out the report. */
const TEMPLATE_CHARACTERS = 10_000;
const CONVENTIONAL = /^(build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)(\([^()]+\))?!?: \S/;
/** Git, GitHub and update bots word these themselves, whatever the people's habit. */
const AUTOMATIC = /^(Merge |Revert "|Bump |Initial commit$|(build|chore|fix)\(deps(-dev)?\):)/;

export function habitsOf(subjects: readonly string[], template = ''): Habits {
  const written = subjects.filter((subject) => subject && !AUTOMATIC.test(subject));
  const following = written.filter((subject) => CONVENTIONAL.test(subject)).length;
  return {
    conventional: following >= 3 && following > written.length / 2,
    pullTemplate: template.length <= TEMPLATE_CHARACTERS ? template.trim() : '',
  };
}

/** A folder of several templates has no default, so none of those is chosen. */
export function templateAmong(paths: readonly string[]): string | undefined {
  const isIn = (folder: string) => (path: string) =>
    path.startsWith(folder) && /^pull_request_template(\.md|\.txt)?$/i.test(path.slice(folder.length));
  return TEMPLATE_FOLDERS.flatMap((folder) => paths.filter(isIn(folder)))[0];
}

export function hasCommitlint(names: readonly string[], top: TopLevel): boolean {
  return (
    names.some((name) => /^(\.commitlintrc(\.\w+)?|commitlint\.config\.\w+)$/.test(name)) ||
    /"commitlint"\s*:\s*\{/.test(top.text('package.json'))
  );
}

const TYPE_BY_OPENING = [
  ['fix', /^(\[bug\]|bug:|(fix|repair|correct)\b)/i],
  ['docs', /^(document\b|(write|update) (the )?(docs|documentation|readme)\b)/i],
  ['test', /^(add|write) (\w+ )?tests?\b/i],
  ['refactor', /^(refactor|rename|extract|simplify)\b/i],
] as const;

/** The type is `usual`, unless the title's first words say otherwise. A title that has a type keeps it. */
export function asConventional(title: string, usual: string): string {
  if (CONVENTIONAL.test(title)) return title;
  const type = TYPE_BY_OPENING.find(([, opening]) => opening.test(title))?.[0] ?? usual;
  const words = title.replace(/^(\[(bug|feature)\]:?|(bug|feature|fix):) +/i, '').replace(/\.$/, '');
  // A name such as API or GitHub keeps its capitals.
  return `${type}: ${words.replace(/^\p{Lu}(?=[\p{Ll}'-]*(?![\p{L}\d]))/u, (first) => first.toLowerCase())}`;
}
