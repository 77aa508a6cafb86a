import { field } from '../fields.ts';
import { CRITERIA, filesIn, headingSection, promisedFiles, type TaskHeading } from '../heading-units.ts';
import { bodyOf, type Heading, type Outline, textOf, within } from '../outline.ts';
import { type Reading, type Section, section, unit } from '../reading.ts';
import { Refusal } from '../refusal.ts';
import { afterId, gist } from '../wording.ts';

const TASK = /^[^\p{L}\d]{0,9}(?:\[[ x]\] )?(T\d{1,6}(?:[.-]?\w){0,60})(?::?\*\*)?/u;

export const isContract = ({ text }: Heading): boolean => /^(sprint )?contract($|\s*[:(–—]| -)/i.test(gist(text));
export const isTasks = ({ text }: Heading): boolean => /^tasks($|\s*[:(])/i.test(gist(text));

export function forgeHeadings(outline: Outline): TaskHeading[] {
  return outline.headings.flatMap((heading) => {
    const [written, id] = TASK.exec(heading.text) ?? [];
    const isTitle = heading === outline.headings[0] && heading.depth === 1;
    return written && id && !isTitle ? [{ heading, id, title: afterId(heading.text, written) }] : [];
  });
}

export function readForge(outline: Outline, tasks: TaskHeading[], title: string): Reading {
  const lists = outline.headings.filter((heading) => isTasks(heading) && heading.depth > 1);
  refuseMisplaced(outline, tasks, lists);
  const contract = outline.headings.find((heading) => isContract(heading) && heading.depth === 2);
  if (!contract) {
    const line = (outline.headings.find(isContract) ?? lists[0])?.line ?? 1;
    throw new Refusal(
      line,
      'The plan has no "## Contract" section. Add one that says what must hold when the work is done.',
    );
  }
  const sections = tasks.map((task, index) => {
    const list = task.heading.path.at(-2) ?? task.heading;
    return headingSection(outline, task, Math.min(list.end, tasks[index + 1]?.heading.start ?? list.end));
  });
  const terms = textOf(outline, bodyOf(contract), within(lists, contract));
  if (!terms)
    throw new Refusal(contract.line, 'The Contract is empty. Say there what must hold when the work is done.');
  const around = textOf(
    outline,
    whole(outline),
    [contract, ...sections.flatMap(({ ranges }) => ranges)].sort((a, b) => a.start - b.start),
  );
  return {
    format: 'forge',
    sections: tasks.length > 0 ? sections : [wholePlan(outline, contract, title)],
    contract: tasks.length > 0 ? `${terms}\n\n${around}`.trim() : terms,
    whyNot: () => 'it is outside every task, so it is part of the contract',
  };
}

function whole({ source }: Outline): { start: number; end: number } {
  return { start: 0, end: source.length };
}

function refuseMisplaced(outline: Outline, tasks: readonly TaskHeading[], lists: readonly Heading[]): void {
  for (const { depth, line, text } of lists) {
    if (depth !== 3)
      throw new Refusal(line, `"${'#'.repeat(depth)} ${gist(text)}" is at the wrong level. Write "### Tasks".`);
  }
  for (const { heading, id } of tasks) {
    if (heading.depth !== 4) {
      throw new Refusal(
        heading.line,
        `"${'#'.repeat(heading.depth)} ${id}" is at the wrong level. Write "#### ${id}", under "### Tasks".`,
      );
    }
    const above = heading.path.at(-2);
    if (!above || !isTasks(above))
      throw new Refusal(heading.line, `${id} is not under "### Tasks". Put that heading above it.`);
  }
  for (const list of lists) {
    const nearMiss = within(outline.passages, list).find(({ kind, text, depth }) =>
      kind === 'heading'
        ? /^(task ?\d|t[ -]\d|t\d)/i.test(gist(text)) && !TASK.test(text)
        : kind === 'prose' && depth === 0 && /^#+T\d/m.test(text),
    );
    if (nearMiss)
      throw new Refusal(nearMiss.line, 'This looks like a task, but is not one. Write it as "#### T1 Title".');
    if (!within(outline.headings, bodyOf(list)).some(({ text }) => TASK.test(text))) {
      throw new Refusal(
        list.line,
        '"### Tasks" has no tasks. Add "#### T1 Title" under it, or remove it to run the plan as one task.',
      );
    }
  }
}

function wholePlan(outline: Outline, contract: Heading, title: string): Section {
  const { boxes } = outline;
  const listed = within(outline.passages, contract).filter(({ kind, depth }) => kind === 'prose' && depth === 1);
  const criteria = [...new Set([...listed.map(({ text }) => text), ...field(outline, whole(outline), CRITERIA)])];
  const done = boxes.length > 0 && boxes.every((box) => box.done);
  const task = { id: 'T1', title, done, files: filesIn(outline, whole(outline)), line: outline.headings[0]?.line ?? 1 };
  return section({
    name: 'T1',
    title,
    units: [
      unit(task, {
        text: textOf(outline, whole(outline)),
        steps: boxes,
        criteria,
        promised: promisedFiles(outline, whole(outline)),
      }),
    ],
  });
}
