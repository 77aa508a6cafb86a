import { bodyOf, type Outline, within } from '../outline.ts';
import type { Section, Unit } from '../reading.ts';
import { gist } from '../wording.ts';
import { type Claim, claimsIn, mentions } from './speckit-claims.ts';

export interface Phase {
  section: Section;
  phase: string | undefined;
  story: string | undefined;
}

export function phaseOf(heading: string): string | undefined {
  return /^phase (\d+(?:\.\d+)?[a-z]?|[a-z])\b/i.exec(gist(heading))?.[1];
}

export function storyOf(heading: string): string | undefined {
  return mentions(gist(heading)).find((name) => name.startsWith('US'));
}

const EVERYTHING = /\ball (?!depend)(\w+ ){0,2}(stories|phases)\b|\b(previous|prior|earlier) (user )?(stor|phase)/i;

/**
 * Spec-kit's rule is that stories run side by side after the phase before them, and every other phase waits for all
 * before it. What the file says of its stories is added. A drawing cannot be read, so where there is one, a story
 * that no sentence speaks of waits for everything before it.
 */
export function orderStories(outline: Outline, phases: readonly Phase[]): void {
  const byName = new Map<string, Phase>();
  for (const one of phases.toReversed()) {
    const names = [one.story, one.phase && `Phase${one.phase}`, ...one.section.units.map(({ task }) => task.id)];
    for (const name of names) if (name) byName.set(name, one);
  }
  // A story's second phase waits, like any other phase.
  const stories = new Set(phases.filter((one) => byName.get(one.story ?? '') === one));
  const storiesIn = (names: string[]): Phase[] =>
    names.flatMap((name) => byName.get(name) ?? []).filter((one) => stories.has(one));
  const passages = outline.headings
    .filter(({ path }) => path.findIndex(({ text, depth }) => depth > 1 && isAboutOrder(text)) === path.length - 1)
    .flatMap((heading) => within(outline.passages, bodyOf(heading)));
  const claims = [...passages.flatMap(claimsIn), ...[...stories].flatMap(ownClaim)];
  const spokenOf = new Set<Phase>();
  const waitForAll = new Set<Phase>();
  for (const { who, waitsFor } of claims) {
    const needs = new Set(storiesIn(mentions(waitsFor)));
    // A later story is mentioned for many reasons, so only the plainest words put it first.
    const isPlain = /^\W*depends on (US|user story )\d[^.;]{0,20}\W*$/i.test(waitsFor);
    for (const story of new Set(storiesIn(who.filter((name) => !name.startsWith('T'))))) {
      spokenOf.add(story);
      if (EVERYTHING.test(waitsFor)) waitForAll.add(story);
      for (const need of needs) if (isPlain || lineOf(need) < lineOf(story)) story.section.needs.push(need.section);
    }
  }
  const isDrawn = passages.some(({ kind, text }) => kind === 'code' && storiesIn(mentions(text)).length > 0);
  for (const story of stories) {
    if (!waitForAll.has(story) && (spokenOf.has(story) || !isDrawn)) story.section.waitsFor = 'barrier';
  }
  linkTasks(phases, claims);
}

function lineOf({ section }: Phase): number {
  return section.units[0]?.task.line ?? 0;
}

function ownClaim({ story = '', section }: Phase): Claim[] {
  const waitsFor = /^[*_> -]{0,4}(?:depends on|dependenc(?:y|ies)|prerequisites?)\b.{0,400}/im.exec(section.intro)?.[0];
  return waitsFor ? [{ who: [story], waitsFor }] : [];
}

/** "T012 depends on T008", or "T008 blocks T012", said away from the boxes. */
function linkTasks(phases: readonly Phase[], claims: readonly Claim[]): void {
  const units = new Map(phases.flatMap(({ section }) => section.units.map((unit) => [unit.task.id, unit] as const)));
  const links = new Map<Unit, Set<string>>();
  for (const { who, waitsFor } of claims) {
    const needs = mentions(waitsFor).flatMap((id) => units.get(id)?.task ?? []);
    for (const unit of who.flatMap((id) => units.get(id) ?? [])) {
      const ids = links.get(unit) ?? new Set();
      for (const { id, line } of needs) if (line < unit.task.line) ids.add(id);
      links.set(unit, ids);
    }
  }
  for (const [unit, ids] of links) unit.dependsOn = [unit.dependsOn, ...ids].join(', ');
}

function isAboutOrder(heading: string): boolean {
  return /^(\S+ ){0,3}(dependenc(y|ies)|(execution|completion) order)\b/i.test(gist(heading)) && !phaseOf(heading);
}
