import { filesIn, promisedFiles } from '../heading-units.ts';
import { bodyOf, type Heading, type Outline, textOf, within } from '../outline.ts';
import { type Reading, section, unit } from '../reading.ts';
import { Refusal } from '../refusal.ts';
import { gist } from '../wording.ts';

const WORK = /^(description|files to modify|changes required)\b/i;
const CRITERIA = /^(expected outcome|validation)\b/i;

export function workflowHeadings({ headings }: Outline): Heading[] {
  return headings.filter(({ depth, text }) => depth === 1 && /^test:/i.test(text));
}

export function readWorkflow(outline: Outline, [heading, second]: [Heading, ...Heading[]]): Reading {
  if (second)
    throw new Refusal(second.line, 'A workflow file holds one "# Test:". Move this one to a file of its own.');
  const parts = (name: RegExp): Heading[] =>
    outline.headings.filter(({ path }) => path.findIndex(({ text }) => name.test(gist(text))) === path.length - 1);
  if (!parts(WORK).some((part) => textOf(outline, bodyOf(part)))) {
    throw new Refusal(
      heading.line,
      'The workflow does not say what to do. Add "## Description" or "## Changes Required".',
    );
  }
  const title = heading.text.slice('test:'.length).trim();
  const criteria = parts(CRITERIA).flatMap((part) => {
    const prose = within(outline.passages, part).filter(({ kind }) => kind === 'prose');
    const listed = prose.filter(({ depth }) => depth > 0);
    return (listed.length > 0 ? listed : prose).map(({ text }) => text);
  });
  const [address] = parts(/^test url\b/i).map((part) => textOf(outline, bodyOf(part)));
  const testUrl = /https?:\/\/[^\s`<>)]{1,2000}/.exec(address ?? '')?.[0].replace(/[.,]$/, '');
  const task = { id: 'T1', title, files: filesIn(outline, heading), line: heading.line };
  const text = [...parts(WORK).map((part) => textOf(outline, part)), ...(testUrl ? [`Test URL: ${testUrl}`] : [])].join(
    '\n\n',
  );
  return {
    format: 'specswarm',
    title,
    sections: [
      section({
        name: 'T1',
        title,
        units: [unit(task, { text, criteria, promised: promisedFiles(outline, heading) })],
        ranges: parts(WORK),
      }),
    ],
    ...(testUrl && { testUrl }),
    whyNot: ({ headings }) =>
      headings.some(({ text }) => CRITERIA.test(gist(text)))
        ? 'it is an acceptance criterion'
        : 'a workflow is one task',
  };
}
