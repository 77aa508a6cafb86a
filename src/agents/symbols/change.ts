import { sandboxedFile } from '../tools/files.ts';
import type { Shell } from '../tools/tool.ts';
import { bodyOf, replacementOf } from './body.ts';
import type { Definition } from './definitions.ts';
import { applyIfSound, type Edit } from './edit.ts';
import {
  BY_NAME,
  few,
  label,
  locate,
  notFound,
  readSource,
  type Target,
  unreadNote,
  usesIn,
  withTarget,
} from './look-up.ts';
import { removalOf } from './removal.ts';
import { search } from './search.ts';
import { holds, Refusal, type Source } from './source.ts';

export async function replaceBody(shell: Shell, target: Target, code: string): Promise<string> {
  const { source, shown, taken: body } = await single(shell, target, (one, file) => bodyOf(one.node, one.name, file));
  if (!body) throw new Refusal(`${shown} has no body or value.`);
  await save(shell, source, await replacementOf(body, code, source));
  return `Replaced the body of ${shown}`;
}

export async function remove(shell: Shell, target: Target): Promise<string> {
  const { source, shown, taken: edit } = await single(shell, target, ({ node }, file) => removalOf(node, file));
  const word = target.name.at(-1) ?? '';
  const { sources, unread, others } = await search(shell, { words: [word], syntax: source.language.syntax });
  const uses = await usesIn(sources, word, ({ path }, reference) => path === source.path && holds(edit, reference));
  if (uses.length > 0) throw new Refusal([`References to ${word} remain:`, ...uses, `[${BY_NAME}]`].join('\n'));
  if (unread.length > 0) throw new Refusal(['References may remain.', ...unreadNote(unread)].join(' '));

  const text = await save(shell, source, edit);
  const mentions = [...sources.map(({ path }) => path), ...others].filter(
    (path) => path !== source.path || text.includes(word),
  );
  return `Deleted ${shown}${mentions.length > 0 ? `\nThe name is still in the text of: ${few(mentions)}` : ''}`;
}

/** The one definition that the target names, and what `take` makes of it. */
async function single<T>(shell: Shell, target: Target, take: (definition: Definition, source: Source) => T) {
  const { found, unread } = await locate(shell, target, (definition, source) => ({
    path: source.path,
    shown: label(definition, source),
  }));
  if (found.length > 1) {
    throw new Refusal(
      ['The name is ambiguous. Give the path and line of one:', ...found.map(({ shown }) => shown)].join('\n'),
    );
  }
  if (unread.length > 0) throw new Refusal([...unreadNote(unread), 'Give a path.'].join('\n'));
  const [only] = found;
  if (!only) throw new Refusal(notFound(target));

  const source = await readSource(shell, only.path);
  if (!source.isUtf8) throw new Refusal(`${source.path} is not UTF-8. Use the editor.`);
  const taken = await withTarget(source, target, ([definition]) => {
    if (!definition) throw new Refusal(notFound(target));
    if (definition.shared) throw new Refusal(`${only.shown} is defined together with other names. Use the editor.`);
    return take(definition, source);
  });
  return { source, shown: only.shown, taken };
}

async function save(shell: Shell, source: Source, edit: Edit): Promise<string> {
  const text = await applyIfSound(source, edit);
  const written = await sandboxedFile(shell, source.path).write(Buffer.from(text));
  if (written.isError) throw new Refusal(written.text);
  return text;
}
