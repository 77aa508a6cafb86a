import { posix } from 'node:path';

/** In the order in which they enter the contract. */
const DOCUMENTS = [
  'spec.md',
  'requirements.md',
  'bugfix.md',
  'proposal.md',
  'plan.md',
  'design.md',
  'data-model.md',
  'research.md',
  'quickstart.md',
];

/** Where the documents that belong to a plan may be. The caller reads those that exist. */
export function documentsBeside(path: string): string[] {
  const { dir, base, name } = posix.parse(path);
  const design = `${name.replace(/-(implementation-plan|implementation|plan)$/, '')}-design.md`;
  const ownDesign =
    base === 'tasks.md' ? [] : [design, ...(posix.basename(dir) === 'plans' ? [`../specs/${design}`] : [])];
  const others = [...DOCUMENTS, ...ownDesign].filter((other) => other !== base.toLowerCase());
  return others.map((other) => posix.join(dir, other));
}

const EXTENSION =
  /\.([cm]?[jt]sx?|json|ya?ml|toml|ini|mdx?|txt|py|go|mod|rs|rb|php|java|kts?|swift|cs|c|h|[ch]pp|sh|sql|s?css|html|vue|svelte|xml|lock|proto|tf|exs?|dart|gradle)$/;
const PRODUCT = /^(node|next|nuxt|vue|react|express|chart|three|d3)\.js$/i;

/** The repository paths that a sentence names. In a list of files (`listed`), any lone word in backticks is one. */
export function pathsIn(text: string, listed = false): string[] {
  const found = [...text.matchAll(/`([^`\n]*)`|[^\s`,;，、（）]+/g)].flatMap(([word, quoted]) => {
    if (word.length > 300) return [];
    const path = (quoted ?? unwrapped(word)).replace(/(:L?\d[\d,:~+–-]*|#.*|::.*)$/, '').replace(/^\.\//, '');
    const isKnown = listed && (quoted !== undefined || word === text);
    return isPath(path, isKnown) && (listed || !DOCUMENTS.includes(path)) ? [path] : [];
  });
  return [...new Set(found)];
}

function unwrapped(word: string): string {
  return word.replace(/^\[.*\]\(/, '').replace(/^(\*\*(?!\/)|[("'])+|((?<!\/)\*\*|[)"'.:。])+$/g, '');
}

function isPath(path: string, isKnown: boolean): boolean {
  if (!/^[\p{L}\d_.@*[(][\p{L}\d_.@*$+/[\](){},-]*$/u.test(path) || /(^|\/)\.\.|\(\)/.test(path)) return false;
  if (path.includes('/')) return isKnown || /(\/|\*|\.[a-z][a-z\d]{0,9})$/.test(path);
  if (PRODUCT.test(path) || /^\.[a-z]{1,4}$/.test(path.replace('.env', ''))) return false;
  return EXTENSION.test(path) || /^(\.[a-z][\w.-]+|[A-Z][a-z]+file|LICENSE|README)$/.test(path);
}

export function isTestPath(path: string): boolean {
  return (
    /(^|[/_.-])(tests?|specs?|e2e|testdata|fixtures)([/_.-]|$)|[a-z]Tests?[/.]/.test(path) && !path.endsWith('.md')
  );
}
