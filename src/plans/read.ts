import { PATTERNS, type Pattern } from '../core/job/plan.ts';
import { withoutHiddenText } from '../core/text/markdown.ts';
import { field } from './fields.ts';
import { type Bundle, fold } from './fold.ts';
import { noTasks, readMarkdown, titleOf } from './formats/detect.ts';
import { readIssue } from './formats/issue.ts';
import { superpowersHeadings, swallowedHeadings } from './formats/superpowers.ts';
import { readWorkers } from './formats/workers.ts';
import { groupsOf } from './groups.ts';
import type { PlanFile, Problem, TextFile } from './model.ts';
import { putInOrder } from './order.ts';
import { type Outline, outlineOf, type Range, textOf } from './outline.ts';
import type { Reading } from './reading.ts';
import { MAX_PLAN_BYTES, Refusal, refuseTooMany } from './refusal.ts';
import { uncountedIn } from './uncounted.ts';

/** Stands where a file's path would, for a checklist in an issue. */
export const ISSUE_PATH = 'the issue';

/** `bundles` are the sections of each of the file's groups. Their offsets leave out a byte-order mark. */
export interface Parsed {
  file: PlanFile;
  bundles: Bundle[];
}

export function readPlanFile(source: TextFile): PlanFile | Problem {
  const parsed = parsePlan(source);
  return 'problem' in parsed ? parsed : parsed.file;
}

/** Null if the body has no task boxes. To tick it, give `tickGroups` the path ISSUE_PATH. */
export function readChecklist(issueBody: string): PlanFile | Problem | null {
  // A plan's limits are no reason to refuse an issue that holds no plan.
  if (!/\[[ xX~/\u00A0-]\]/.test(issueBody)) return null;
  const read = (text: string): PlanFile | Problem => readPlanFile({ path: ISSUE_PATH, text });
  let file = read(issueBody);
  // Anyone can write an issue, so what it hides is removed by the full parser, which is too slow for a large file.
  const visible = withoutHiddenText(issueBody);
  if (!('problem' in file) && visible !== issueBody) file = read(visible);
  return 'problem' in file || file.tasks.length > 0 ? file : null;
}

export function parsePlan({ path, text }: TextFile): Parsed | Problem {
  try {
    if (Buffer.byteLength(text) > MAX_PLAN_BYTES)
      throw new Refusal(1, 'The plan is larger than 2 MB. Split it into several files.');
    if (text.includes('\0')) throw new Refusal(1, 'This is not UTF-8 text. Save it as UTF-8.');
    // Text pasted from a web page has no-break spaces. One character for one keeps the offsets.
    return parse(path, text.replace(/^\uFEFF/, '').replaceAll('\u00A0', ' '));
  } catch (error) {
    if (error instanceof Refusal) return { problem: `${path}:${error.line}: ${error.message}` };
    throw error;
  }
}

function parse(path: string, text: string): Parsed {
  if (path === ISSUE_PATH) {
    const outline = outlineOf(text);
    return assemble(path, { ...readIssue(outline), title: 'The checklist in the issue' }, outline);
  }
  if (/\.json$/i.test(path) || /^\s*\{\s*"/.test(text)) return assemble(path, readWorkers(text));
  let outline = outlineOf(text);
  const swallowed = swallowedHeadings(outline, superpowersHeadings(outline));
  if (swallowed.length > 0) outline = outlineOf(text, swallowed);
  const reading = readMarkdown(outline, path.replaceAll('\\', '/'));
  if (reading.sections.length === 0) throw noTasks(outline);
  return assemble(path, reading, outline);
}

function assemble(path: string, reading: Reading, outline?: Outline): Parsed {
  const { format, sections, seedPaths = [], testUrl } = reading;
  const tasks = sections.flatMap(({ units }) => units.map(({ task }) => task));
  refuseTooMany(tasks);
  const ranges = sections.flatMap((section) => section.ranges);
  const around = outline ? textOf(outline, { start: 0, end: outline.source.length }, ranges) : '';
  const pattern = outline && namedPattern(outline, ranges);
  // Phases and numbered sections build on each other whatever the pattern.
  const sideBySide = pattern === 'fan-out' && ['forge', 'superpowers', 'checklist'].includes(format);
  const bundles = fold(putInOrder(sections, sideBySide));
  const file = {
    path,
    format,
    title: reading.title || titleOf(outline, path),
    tasks,
    groups: groupsOf(bundles),
    uncounted: outline ? uncountedIn(outline, reading) : [],
    contract: reading.contract ?? around,
    seedPaths,
    ...(pattern && { pattern }),
    ...(testUrl && { testUrl }),
  };
  return { file, bundles };
}

/** `Pattern: tdd`, outside the tasks. "Pattern: single source of truth" names none. */
function namedPattern(outline: Outline, tasks: readonly Range[]): Pattern | undefined {
  const starts = [0, ...tasks.map(({ end }) => end)];
  const gaps = starts.map((start, index) => ({ start, end: tasks[index]?.start ?? outline.source.length }));
  const values = gaps.flatMap((gap) => field(outline, gap, /^(orchestration |dispatch |execution )?pattern$/i));
  const names = values.map(
    (value) => /^[`*"']*([a-z]+(?:[- ]?out)?)(?:-agent|-loop)?[`*"']*(?:$|[.,;]| [(–—-])/i.exec(value)?.[1],
  );
  return names.flatMap(
    (name) => PATTERNS.find((known) => known === name?.toLowerCase().replace(/ ?(?<!-)out$/, '-out')) ?? [],
  )[0];
}
