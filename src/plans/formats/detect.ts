import { posix } from 'node:path';
import type { Numbered } from '../box-units.ts';
import type { Outline } from '../outline.ts';
import type { Reading } from '../reading.ts';
import { Refusal, refuseTooMany } from '../refusal.ts';
import { gist } from '../wording.ts';
import { readBoxes } from './checklist.ts';
import { forgeHeadings, isContract, isTasks, readForge } from './forge.ts';
import { REQUIREMENTS, readKiro } from './kiro.ts';
import { decimalBoxes, readOpenspec, readUnnumbered } from './openspec.ts';
import { readSpeckit, speckitBoxes } from './speckit.ts';
import { readWorkflow, workflowHeadings } from './specswarm.ts';
import { readSuperpowers, superpowersHeadings } from './superpowers.ts';

export function titleOf(outline: Outline | undefined, path: string): string {
  const heading = outline?.headings.find(({ depth }) => depth === 1);
  const title = gist(heading?.text ?? '').replace(/^(tasks|(implementation )?plan)\s*[:–—-]\s*/i, '');
  const { dir, name } = posix.parse(path);
  const isGeneric = /^((implementation )?(tasks|plan)|)$/i.test(title);
  return isGeneric ? (name === 'tasks' && posix.basename(dir)) || title || name : title;
}

/** The text decides the format. The path only settles what the text leaves open. */
export function readMarkdown(outline: Outline, path: string): Reading {
  const [workflow, ...moreWorkflows] = workflowHeadings(outline);
  const hasContract = outline.headings.some((heading) => heading.depth > 1 && isContract(heading));
  if (workflow && !hasContract && isWorkflow(outline)) return readWorkflow(outline, [workflow, ...moreWorkflows]);

  const tHeadings = forgeHeadings(outline);
  const taskHeadings = superpowersHeadings(outline);
  const hasTasksHeading = outline.headings.some(isTasks);
  const readContract = (): Reading => readForge(outline, tHeadings, titleOf(outline, path));
  if (hasContract && tHeadings.length > 0) return readContract();

  const topLevel = outline.boxes.filter((box) => !box.parent).length;
  const prevails = (found: Numbered[]): boolean =>
    found.length > 0 && (found.length * 2 >= topLevel || (found.length > 2 && /(^|\/)tasks\.md$/.test(path)));
  const [tBoxes, decimals] = [speckitBoxes(outline), decimalBoxes(outline)];
  if (prevails(tBoxes) && tBoxes.length >= decimals.length) return readSpeckit(outline, tBoxes);
  const areSteps =
    taskHeadings.length > 0 &&
    (/superpowers:|\*\*Files:/.test(outline.source) || !decimals.some(({ id }) => id.includes('.')));
  if (prevails(decimals) && !areSteps)
    return (isKiro(outline, decimals, path) ? readKiro : readOpenspec)(outline, decimals);

  refuseTooMany(taskHeadings.map(({ heading }) => heading));
  if (taskHeadings.length > 0 && !(hasContract && hasTasksHeading)) return readSuperpowers(outline, taskHeadings);
  const expectsContract = hasTasksHeading || path.includes('.claude/plans/');
  if (hasContract || (tHeadings.length > 0 && (expectsContract || topLevel === 0))) return readContract();
  if (topLevel > 0) return /(^|\/)openspec\/.*tasks\.md$/.test(path) ? readUnnumbered(outline) : readBoxes(outline);
  if (path.includes('.claude/plans/')) return readContract();
  throw noTasks(outline);
}

function isWorkflow({ headings, boxes }: Outline): boolean {
  const part = /^(description|files to modify|changes required|expected outcome|validation|test url)\b/i;
  return boxes.length === 0 || headings.some(({ text }) => part.test(gist(text)));
}

function isKiro(outline: Outline, found: readonly Numbered[], path: string): boolean {
  if (/(^|\/)(\.kiro|openspec)\//.test(path)) return path.includes('.kiro/');
  return found.some(({ id, box }) => !id.includes('.') || box.optional) || outline.source.search(REQUIREMENTS) >= 0;
}

export function noTasks(outline: Outline): Refusal {
  const line = outline.headings.find(isTasks)?.line ?? 1;
  const forms = '"- [ ] Title", as "### Task 1: Title", or as "#### T1 Title" under "## Contract" and "### Tasks"';
  return new Refusal(line, `The file has no tasks. Outside code fences and comments, write each as ${forms}.`);
}
