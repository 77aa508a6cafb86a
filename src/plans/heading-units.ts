import { field } from './fields.ts';
import { expectsFailure, type Kind, kindOf, startsWriting } from './kinds.ts';
import { type Heading, type Outline, type Range, textOf, within } from './outline.ts';
import { isTestPath, pathsIn } from './paths.ts';
import { promisedIn } from './promised.ts';
import { type Section, section, unit } from './reading.ts';
import { gist } from './wording.ts';

export interface TaskHeading {
  heading: Heading;
  id: string;
  title: string;
}

const MARKED_DONE = /\[x\]|[([](done|completed?)[)\]]/i;
const FILES = /^(files?( to \w+| touched| changed)?( \(\w+\))?|create|modify|delete)$/i;
const NOTHING = /^(none|nothing|n\/a|no\b|[-–—]$)/i;
export const CRITERIA = /^((success|acceptance)( criteria)?|done when)$/i;

export function filesIn(outline: Outline, range: Range): string[] {
  const values = field(outline, range, FILES);
  return [...new Set(values.flatMap((value) => pathsIn(value, true)))];
}

export function promisedFiles(outline: Outline, range: Range): string[] {
  // Read apart, since a label inside the list would end it.
  const labels = [
    /^files?( to (?!delete|remove|read|reference)\w+| touched| changed)?( \((?!optional)\w+\))?$/i,
    /^create$/i,
  ];
  return [...new Set(labels.flatMap((label) => promisedIn(field(outline, range, label))))];
}

/** The section of a task that is a heading, with its text up to `end`. */
export function headingSection(outline: Outline, { heading, id, title }: TaskHeading, end: number): Section {
  const body = { start: heading.bodyStart, end };
  const boxes = within(outline.boxes, body);
  const prose = within(outline.passages, body).filter(({ kind }) => kind === 'prose' || kind === 'heading');
  const steps = prose.filter(({ isBox, text }) => isBox || /^step \d/i.test(gist(text))).map(({ text }) => gist(text));
  const files = filesIn(outline, body);
  const depends = field(outline, body, /^(depends( on)?|dependencies|needs|blocked by|after)$/i);
  const inTitle = /\((?:depends on|after|needs) ([^)]{1,200})\)/i.exec(title)?.slice(1) ?? [];
  const dependsOn = [...depends.filter((value) => !NOTHING.test(value)), ...inTitle].join(', ');
  const isMarked =
    MARKED_DONE.test(heading.text) || /^\W*(done|completed?)\W*$/i.test(field(outline, body, /^status$/i)[0] ?? '');
  const done = boxes.length > 0 ? boxes.every((box) => box.done) : isMarked;
  const onlyTests = files.length > 0 && files.every(isTestPath);
  const lines = prose.flatMap(({ text }) => text.split('\n')).map(gist);
  const red =
    endsFailing(lines) || (expectsFailure(title) && (onlyTests || files.length === 0) && !lines.some(turnsGreen));
  const task = { id, title, done, files, line: heading.line, ...(steps.length > 0 && { steps }) };
  const parts = {
    kind: kindOfTask(title, steps, files.length > 0 && !onlyReadsFiles(outline, body)),
    text: textOf(outline, body).replace(/\n+-{3,}$/, ''),
    steps: boxes,
    promised: promisedFiles(outline, body),
    criteria: field(outline, body, CRITERIA),
  };
  const saysNothing = depends.length > 0 && dependsOn === '';
  return section({
    name: id,
    title: title || id,
    units: [unit(task, { ...parts, dependsOn, onlyTests: red, red })],
    waitsFor: saysNothing || /\b(T|tasks? ?)\d|^\d/i.test(dependsOn) ? 'named' : 'all',
    ranges: [{ start: heading.start, end }],
  });
}

function onlyReadsFiles(outline: Outline, body: Range): boolean {
  return field(outline, body, FILES).every((value) => /^(test|verify|read|reference|run|none|no)\b/i.test(gist(value)));
}

function kindOfTask(title: string, steps: readonly string[], changesFiles: boolean): Kind {
  const kind = kindOf(title, steps);
  if (changesFiles) return kind === 'deferred' ? kind : 'work';
  const verifies = /^(\S+ ){0,3}(verif(y|ication)|smoke test)\b/i.test(gist(title)) && steps.length > 0;
  const onlyRuns = steps.every((step) => kindOf(step) !== 'work') && !startsWriting(title);
  return kind === 'work' && verifies && onlyRuns ? 'check' : kind;
}

function turnsGreen(line: string): boolean {
  return /^expected\W{1,4}(?!.*\bfail).*\bpass|^(step \d+\w?[:.] )?(implement|write (the )?(minimal )?impl|(re-?)?run .*\b(pass|green))/i.test(
    line,
  );
}

/** Whether the last that the task says of its tests is that they fail. */
function endsFailing(lines: readonly string[]): boolean {
  const failing = lines.findLastIndex(
    (line) => /^expected\W{1,4}(\S+ ){0,3}fail/i.test(line) && !/\b(no|0|zero) /i.test(line.slice(0, 20)),
  );
  const after = lines.slice(failing + 1);
  const goesOn = (line: string): boolean =>
    turnsGreen(line) || (/^step \d/i.test(line) && kindOf(line) === 'work' && !/commit/i.test(line));
  return failing >= 0 && !after.some(goesOn);
}
