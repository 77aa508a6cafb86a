import { type Makefile, readMakefile } from '../core/repository/makefile.ts';

const ALWAYS_READ = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS', '.DEFAULT_GOAL'];
const SPECIAL_TARGETS = ['.IGNORE', '.ONESHELL'];
const isFileName = (word: string): boolean => /^[\w$(][\w$()/%.-]*[./][\w.-]+$/.test(word);

/** The words that decide what `make` does for these targets, and their recipes as a shell would get them. */
export function readTargets(text: string, targets: string[]): { words: string[]; script: string } {
  const makefile = readMakefile(text);
  const first = [...makefile.rules.keys()].filter((name) => !/^\.|%/.test(name)).slice(0, 1);
  const reached = new Set([...(targets.length > 0 ? targets : first), ...SPECIAL_TARGETS]);
  const lines: string[] = [];
  const recipes: string[] = [];
  for (const target of reached) {
    const rule = makefile.rules.get(target);
    if (!rule) continue;
    lines.push(`${target}:`, ...rule.prerequisites, ...rule.recipe);
    recipes.push(...rule.recipe.map((line) => line.replace(/^[@+-]+/, '')));
    const called = rule.recipe.flatMap((line) => /\$[({]MAKE[)}](.*)/.exec(line)?.[1]?.split(/\s+/) ?? []);
    // How a file is built is the project's code; what a named step does is the check.
    for (const next of [...rule.prerequisites, ...called]) if (!isFileName(next)) reached.add(next);
  }
  const values = valuesUsed(makefile, lines.join('\n'));
  const words = [...lines, ...values, ...makefile.includes.map((path) => `include:${path}`)].join(' ').split(/\s+/);
  const plain = (whole: string, name: string): string => makefile.variables.get(name)?.at(-1) ?? whole;
  return { words: words.filter(Boolean), script: recipes.join('\n').replace(/\$[({](\w+)[)}]/g, plain) };
}

function valuesUsed({ variables }: Makefile, text: string): string[] {
  const namesIn = (words: string): string[] => [...words.matchAll(/\$[({]([\w.-]+)/g)].map(([, name = '']) => name);
  const names = new Set([...ALWAYS_READ, ...namesIn(text)]);
  for (const name of names) for (const next of namesIn(variables.get(name)?.join(' ') ?? '')) names.add(next);
  return [...names].flatMap((name) => variables.get(name) ?? []);
}

/** A source file added to a list is ordinary work, and a library to link is a dependency. */
export function isSameButForFiles(before: string[], after: string[]): boolean {
  let matched = 0;
  for (const word of after) {
    if (word === before[matched]) matched++;
    else if (!isFileName(word) && !/^-[lLI]\S/.test(word)) return false;
  }
  return matched === before.length;
}
