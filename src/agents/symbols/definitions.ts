import type { Node } from 'web-tree-sitter';
import type { Syntax } from './languages.ts';
import { holds } from './source.ts';

export interface Definition {
  node: Node;
  name: Node;
  /** The names of what it is in, then its own. */
  path: string[];
  /** How many definitions it stands in. */
  depth: number;
  /** The node defines other names too, as in `a, b = 1, 2`. */
  shared: boolean;
}

const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function', 'class'];

export const assignedTo = (node: Node): Node | null =>
  node.childForFieldName('value') ?? node.childForFieldName('right');

export const holdsFunction = (node: Node): boolean => FUNCTIONS.includes(assignedTo(node)?.type ?? '');

/** Rust's `impl` gives its functions their type's name, but is a use of that type and not its definition. */
export const isOnlyScope = ({ node }: Definition): boolean => node.type === 'impl_item';

/** In the order of the file. */
export function definitionsIn(root: Node, syntax: Syntax): Definition[] {
  const found: Definition[] = [];
  const open: { node: Node; path: string[]; depth: number; local: boolean }[] = [];
  for (const node of root.descendantsOfType([...syntax.definitions, ...syntax.variables, ...syntax.closures])) {
    let outer = open.at(-1);
    for (; outer && !holds(outer.node, node); outer = open.at(-1)) open.pop();
    const { path = [], depth = 0, local = false } = outer ?? {};

    const isVariable = syntax.variables.includes(node.type);
    const counts = isVariable ? !local || holdsFunction(node) : syntax.definitions.includes(node.type);
    const names = counts ? namesOf(node) : [];
    const shared = names.length > 1 || (isVariable && assignedTo(node)?.type === 'assignment');
    const own = names.map((name) => ({ node, name, path: [...path, ...ownerOf(node), name.text], depth, shared }));
    found.push(...own);
    open.push({
      node,
      path: own[0]?.path ?? path,
      depth: depth + Math.min(own.length, 1),
      local: local || syntax.closures.includes(node.type),
    });
  }
  return found;
}

/** Those whose path ends in `wanted`. One inside another, such as a Java constructor, needs its longer path. */
export function matching(definitions: Definition[], wanted: string[]): Definition[] {
  const matches: Definition[] = [];
  for (const one of definitions) {
    if (isOnlyScope(one) || one.path.slice(-wanted.length).join('.') !== wanted.join('.')) continue;
    const last = matches.at(-1);
    if (!last || !holds(last.node, one.node)) matches.push(one);
  }
  return matches;
}

function namesOf(node: Node): Node[] {
  return nameCandidates(node).filter((name): name is Node => name?.type.endsWith('identifier') === true);
}

function nameCandidates(node: Node): (Node | null | undefined)[] {
  const field = (name: string) => node.childForFieldName(name);
  switch (node.type) {
    case 'impl_item':
      return [typeName(field('type'))];
    case 'field_definition':
      return [field('property')];
    case 'pair':
      return holdsFunction(node) ? [field('key')] : [];
    case 'property_signature':
      // The members of a parameter's type are not worth a line each.
      return node.parent?.type === 'interface_body' ? [field('name')] : [];
    case 'assignment_expression': {
      const atTop = holdsFunction(node) && node.parent?.parent?.type === 'program';
      return atTop ? [field('left')?.childForFieldName('property')] : [];
    }
    case 'assignment':
      return node.parent?.type === 'expression_statement' ? [field('left')] : [];
    case 'type_alias_statement':
      return [field('left')?.descendantsOfType('identifier')[0]];
    default:
      return node.childrenForFieldName('name');
  }
}

/** The type that a definition names as its owner without standing in it: Go's receiver, or `A.prototype.b = ...`. */
function ownerOf(node: Node): string[] {
  if (node.type === 'assignment_expression') {
    const owner = node.childForFieldName('left')?.childForFieldName('object')?.text.split('.') ?? [];
    return owner.filter((part) => !['module', 'exports', 'prototype'].includes(part));
  }
  const receiver = typeName(node.childForFieldName('receiver'));
  return receiver ? [receiver.text] : [];
}

function typeName(type: Node | null): Node | undefined {
  return type?.descendantsOfType('type_identifier')[0];
}
