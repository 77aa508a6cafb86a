import type { Bundle } from './fold.ts';
import { expectsFailure, type Kind, kindOf, WHY } from './kinds.ts';
import type { Aside, Group } from './model.ts';
import type { Box } from './outline.ts';
import type { Unit } from './reading.ts';
import { oneLine, slug, uniqueNames } from './wording.ts';

const MAX_ID_LENGTH = 20;

export function isForAgent({ kind }: Unit): boolean {
  return kind === 'work' || kind === 'check';
}

/** A step that a run leaves unticked. Committing is not one: the run does that for the task. */
export function isHeldStep(step: Box): boolean {
  return !step.done && (step.optional || kindOf(step.text) === 'person');
}

export function groupsOf(bundles: readonly Bundle[]): Group[] {
  const unique = uniqueNames(MAX_ID_LENGTH);
  const ids = bundles.map((bundle) => unique(slug(bundle[0].name)));
  const homes = new Map(bundles.flatMap((bundle, index) => bundle.map((section) => [section, ids[index]] as const)));
  return bundles.map((bundle, index) => {
    const id = ids[index] ?? '';
    const needs = new Set(bundle.flatMap((section) => section.needs.flatMap((need) => homes.get(need) ?? [])));
    needs.delete(id);
    return groupOf(bundle, id, [...needs]);
  });
}

/** The units with something left for a run. One that stays unticked only for a person's step has nothing left. */
function openUnits(units: readonly Unit[]): Unit[] {
  const others = new Set(units.filter((unit) => !isForAgent(unit)).map(({ box }) => box));
  const own = new Set(units.map(({ box }) => box));
  const isHeld = (box: Box): boolean => (own.has(box) ? others.has(box) && !box.done : isHeldStep(box));
  const waitsForPerson = (boxes: readonly Box[]): boolean =>
    boxes.some((box) => !isHeld(box)) &&
    boxes.some((box) => !box.done) &&
    boxes.every((box) => box.done || isHeld(box) || waitsForPerson(box.children));
  return units.filter(
    (unit) => isForAgent(unit) && !unit.task.done && !waitsForPerson(unit.box?.children ?? unit.steps),
  );
}

function groupOf(bundle: Bundle, id: string, needs: string[]): Group {
  const units = bundle.flatMap((section) => section.units);
  const open = openUnits(units);
  const work = open.filter(({ kind }) => kind === 'work');
  const done = work.length === 0;
  const unfinished = units.filter(({ task }) => !task.done);
  const asides = (kinds: Exclude<Kind, 'work'>[], from = unfinished): Aside[] =>
    from.flatMap((unit) =>
      kinds
        .filter((kind) => kind === unit.kind)
        .map((kind) => ({ line: unit.task.line, text: labelOf(unit), why: WHY[kind] })),
    );
  const heldSteps = unfinished.filter(isForAgent).flatMap(({ steps }) => steps.filter(isHeldStep));
  const stepAsides = (kind: 'person' | 'optional'): Aside[] =>
    heldSteps
      .filter(({ optional }) => optional === (kind === 'optional'))
      .map(({ line, text }) => ({ line, text, why: WHY[kind] }));
  const titled = bundle.find((section) => section.units.some((unit) => unit.kind === 'work' && !unit.onlyTests));
  const issue = units.find(({ task }) => task.issue)?.task.issue;
  const forPerson = [
    ...asides(['person', 'delivery']),
    ...(done ? asides(['check'], open) : []),
    ...stepAsides('person'),
  ];
  const leftOut = [...asides(['optional', 'deferred']), ...stepAsides('optional')];
  return {
    id,
    title: (titled ?? bundle[0]).title || id,
    description: describe(bundle, new Set(open), [...forPerson, ...leftOut]),
    acceptance: acceptanceOf(bundle, open),
    files: [...new Set(work.flatMap(({ task }) => task.files))],
    promised: [...new Set(work.filter((unit) => open.includes(unit)).flatMap(({ promised }) => promised))],
    needs,
    taskIds: units.map(({ task }) => task.id),
    line: units[0]?.task.line ?? 1,
    done,
    forPerson: forPerson.sort((a, b) => a.line - b.line),
    leftOut,
    ...(issue && { issue }),
  };
}

function labelOf({ task, box }: Unit): string {
  return box ? box.text : `${task.id} ${task.title}`;
}

function describe(bundle: Bundle, open: ReadonlySet<Unit>, notForAgent: readonly Aside[]): string {
  const parts = bundle.flatMap(({ title, intro, units }) => {
    const toDo = units.filter((unit) => open.has(unit)).map(({ box, text }) => (box ? `- ${text}` : text));
    return [bundle.length > 1 ? `## ${title}` : '', intro, intro && toDo.length > 0 ? 'To do:' : '', toDo.join('\n')];
  });
  const list = (caption: string, lines: string[]): string =>
    lines.length > 0 ? `${caption}\n- ${lines.join('\n- ')}` : '';
  const finished = bundle.flatMap(({ units }) => units.filter(({ task }) => task.done));
  return [
    ...parts,
    list(
      'Not part of this task:',
      notForAgent.map(({ text }) => text),
    ),
    list('Already done:', finished.map(labelOf)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function acceptanceOf(bundle: Bundle, open: readonly Unit[]): string[] {
  const ofCheck = ({ box, text, task }: Unit): string[] => (box ? [text] : [task.title]);
  const stated = [
    ...open.flatMap((unit) => [...unit.criteria, ...(unit.kind === 'check' ? ofCheck(unit) : [])]),
    ...bundle.flatMap(({ criteria }) => criteria),
  ];
  // "See that the new tests fail" is true only halfway through, so it stays a step.
  const lasting = stated
    .map(oneLine)
    .filter((criterion) => criterion && !expectsFailure(criterion) && kindOf(criterion) !== 'person');
  return [...new Set(['Everything that the description asks for is done.', ...lasting])];
}
