import type { Section, Unit } from './reading.ts';
import { Refusal } from './refusal.ts';
import { uniqueNames } from './wording.ts';

/** The order given, with each after those that it needs, and the first cycle that prevents that. */
function sorted<Node>(
  nodes: readonly Node[],
  needsOf: (node: Node) => Iterable<Node>,
): { order: Node[]; cycle?: Node[] } {
  const order = new Set<Node>();
  const path = new Set<Node>();
  let cycle: Node[] | undefined;
  const visit = (node: Node): void => {
    if (order.has(node)) return;
    if (path.has(node)) {
      cycle ??= [...[...path].slice([...path].indexOf(node)), node];
      return;
    }
    path.add(node);
    for (const need of needsOf(node)) visit(need);
    path.delete(node);
    order.add(node);
  };
  for (const node of nodes) visit(node);
  return { order: [...order], cycle };
}

const REFERENCE = /(?<![\w.#])(?:T-?)?\d\w*(?:\.\w+)*(?:-(?!T?\d)\w+)*|[-–]|\b(?:to|through)\b/g;

/** T7, T007 and 7 are one id. */
function keyOf(id: string): string {
  return id.toLowerCase().replace(/^t?-?0*(?=\d)/, '');
}

/** The units that each one says it depends on. Of two with one id, the nearest before is meant. */
function statedNeeds(units: readonly Unit[]): Map<Unit, Set<Unit>> {
  const positions = new Map(units.map(({ task }, index) => [keyOf(task.id), index] as const).reverse());
  return new Map(
    units.map((unit, index) => {
      const needs = new Set<Unit>();
      const wantsT = unit.box && unit.task.id.startsWith('T');
      let previous: number | undefined;
      let rangeFrom: number | undefined;
      for (const word of unit.dependsOn.slice(0, 2000).match(REFERENCE) ?? []) {
        if (!/\d/.test(word)) {
          rangeFrom = previous;
          continue;
        }
        previous = wantsT && !word.startsWith('T') && rangeFrom === undefined ? undefined : positions.get(keyOf(word));
        if (previous === undefined && !unit.box && /^T\d/.test(word)) {
          throw new Refusal(
            unit.task.line,
            `${unit.task.id} depends on ${word}, which is not a task. Correct the id, or remove it.`,
          );
        }
        if (previous !== undefined)
          for (const need of units.slice(Math.min(rangeFrom ?? previous, previous), previous + 1)) needs.add(need);
        rangeFrom = undefined;
      }
      positions.set(keyOf(unit.task.id), index);
      // A box's prose may name the box itself; a "Depends on" field that does is a mistake.
      if (unit.box) needs.delete(unit);
      return [unit, needs];
    }),
  );
}

/** Makes the units' ids unique, fills in every `needs`, and returns the sections in the order of running. */
export function putInOrder(sections: readonly Section[], sideBySide: boolean): Section[] {
  const units = sections.flatMap((section) => section.units);
  const stated = statedNeeds(units);
  const needsOf = (unit: Unit): Unit[] => [...(stated.get(unit) ?? [])];
  const unique = uniqueNames();
  for (const { task } of units) task.id = unique(task.id);
  const { cycle } = sorted(units, needsOf);
  if (cycle?.[0]) {
    const ids = cycle.map(({ task }) => task.id).join(' needs ');
    throw new Refusal(cycle[0].task.line, `The tasks form a cycle: ${ids}. Remove one link, or merge them.`);
  }
  const homes = new Map(sections.flatMap((section) => section.units.map((unit) => [unit, section] as const)));
  for (const section of sections) {
    for (const unit of section.units) unit.task.needs = needsOf(unit).map(({ task }) => task.id);
    const named = section.units.flatMap(needsOf).map((need) => homes.get(need) ?? section);
    section.needs = [...new Set([...section.needs, ...named])].filter((need) => need !== section);
  }
  const { order } = sorted(sections, (section) => section.needs);
  addConventions(order, sideBySide);
  return order;
}

function addConventions(order: readonly Section[], sideBySide: boolean): void {
  /** Those that nothing waits for yet: to wait for them is to wait for all. */
  const ends = new Set<Section>();
  let barrier: Section[] = [];
  for (const section of order) {
    const waitsFor = sideBySide && section.waitsFor === 'all' ? 'named' : section.waitsFor;
    const implied = { all: () => [...ends], barrier: () => barrier, named: () => [] }[waitsFor]();
    section.needs = [...new Set([...implied, ...section.needs])];
    for (const need of section.needs) ends.delete(need);
    ends.add(section);
    if (waitsFor === 'all') barrier = [section];
  }
}
