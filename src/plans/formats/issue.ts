import type { Box, Outline } from '../outline.ts';
import type { Reading } from '../reading.ts';
import { gist } from '../wording.ts';
import { readBoxes } from './checklist.ts';

const CRITERIA =
  /^(acceptance( criteria| tests)?|(success|exit|completion) criteria|definition of done|(.* )?done when|dod|ac|expected (behaviou?r|outcome|results?))($|\s*[:(/])/i;
const FORM =
  /^(code of conduct|terms|pre-?(flight|submission)\b.*|before (you )?(submit|fil|open|post).*|confirmations?|acknowledge?ments?|validations|(issue|change) type|type of \w+|(affected )?(platforms?|browsers?|operating systems?|os|environments?)( affected)?|priority|severity|contribution|(is|are|have|has|did|do|does|would|will|can|which) .*\?)\W*$/i;
const DECLARATION =
  /^(i|i['’](ve|m|d|ll)|we have|my (issue|request|report)|this (is|issue|bug|request)|searched|checked)\s|^(yes|no)($|[,.!])|^(follow|agree to|read) (our|the|this project's) \[?(code of conduct|contribut)|^我(已|同意|确认|愿意)/i;

const WORK =
  /\b((sub-?)?tasks?|to[- ]?dos?|to be done|plan|steps(?! to repro)|work|implementation|checklist|phase \d|milestones?|roadmap|deliverables|action items)\b/i;
const REFERENCE = /^(([\w.-]+\/[\w.-]+)?#\d+|https:\/\/\S+\/issues\/\d+)/;

/** An issue's boxes, less those of its template and its acceptance criteria. */
export function readIssue(outline: Outline): Reading {
  return readBoxes(outline, (box: Box) => {
    const captions = [box.headings.at(-1)?.text ?? '', box.caption.split('\n').at(-1) ?? ''].map(gist);
    const isOwnList = /^(tasks|to-?do|plan|steps)\W*$/i.test(captions[1] ?? '');
    const above = isOwnList ? [] : [...captions, ...box.headings.map(({ text }) => gist(text))];
    if (above.some((words) => CRITERIA.test(words))) return 'it is an acceptance criterion';
    const isForm = !isOwnList && captions.some((words) => FORM.test(words));
    if (isForm || DECLARATION.test(gist(box.text))) return "it is part of the issue's template";
    // Issue forms put boxes under any heading at all, and a wrong guess spends money. The planner reads the rest.
    const isWork = box.headings.length === 0 || isOwnList || above.some((words) => WORK.test(words));
    return isWork || REFERENCE.test(box.text) ? '' : 'its heading does not name it as work';
  });
}
