export interface Rule {
  prerequisites: string[];
  recipe: string[];
}

export interface Makefile {
  rules: Map<string, Rule>;
  /** Every assignment to each variable, in order. */
  variables: Map<string, string[]>;
  includes: string[];
}

const ASSIGNMENT = /^(?:(?:export|override)\s+)?([\w.-]+)\s*(?:[?+!]|:{1,3})?=(.*)/;
const RULE = /^([^\s:#=][^:#=]*)::?([^;#]*)(?:;(.*))?/;

/** Reads what is written, without running anything: no variable is expanded, and both arms of a condition count. */
export function readMakefile(text: string): Makefile {
  const makefile: Makefile = { rules: new Map(), variables: new Map(), includes: [] };
  const words = (list: string): string[] => list.split(/\s+/).filter(Boolean);
  let open: Rule[] = [];
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const [, variable, value = ''] = ASSIGNMENT.exec(line) ?? [];
    const [, targets, prerequisites = '', inline] = RULE.exec(line) ?? [];
    if (line.startsWith('\t')) for (const rule of open) rule.recipe.push(line.trim());
    else if (variable) makefile.variables.set(variable, [...(makefile.variables.get(variable) ?? []), value]);
    else if (/^[-s]?include\s/.test(line)) makefile.includes.push(...words(line).slice(1));
    else if (targets) {
      open = words(targets).map((target) => {
        const rule = makefile.rules.get(target) ?? { prerequisites: [], recipe: [] };
        rule.prerequisites.push(...words(prerequisites));
        if (inline) rule.recipe.push(inline.trim());
        makefile.rules.set(target, rule);
        return rule;
      });
    }
  }
  return makefile;
}
