import type { FinishJob } from '../../core/job/job.ts';
import { bullets, paragraphs } from '../../core/text/text.ts';
import { issueSection } from './issue.ts';
import { guidanceSection, publicSection, quoted, section } from './parts.ts';

const WHAT_BLOCKS =
  'Each blocking finding becomes work for someone who has only its text, so make it stand alone, with a path and line where it has one. The verdict is `changes` if you have one, else `approve`.';

export const WHOLE_CHANGE_BRIEF = `Every task for the issue below has ended, and the checks pass. Review the whole change, for what no review of a single task could see: parts that do not fit together, a caller that one task left behind when another changed what it calls, the same thing built twice, a later task undoing an earlier one, leftovers, documents that no longer match, and commits that belong to no task. A finding outside the diff may block only if this change causes it. ${WHAT_BLOCKS}`;

export function criteriaBrief(promise: string | null): string {
  return paragraphs(
    `Every task for the issue below has ended, and the checks pass. Establish whether the issue itself is met. Find its own acceptance criteria or, where it lists none, each thing that it asks for, as a maintainer's guidance amends them. Hold each against the code as it stands: the plan, the contract, a task's title and a ticked box are claims, not evidence. One that is not met is a blocking finding, which quotes it and says what is missing. Nothing else blocks in this round. ${WHAT_BLOCKS}`,
    promise &&
      section(
        'The completion promise',
        `This statement is one more criterion. Unless you find it true of the code as it stands, it is a blocking finding that quotes it.\n${quoted(promise)}`,
      ),
  );
}

/** What both rounds are told, after their briefs. */
export function finishPrompt(job: FinishJob, sections: string[]): string {
  const listed = (skipped: boolean): string =>
    bullets(job.tasks.filter((task) => task.skipped === skipped).map(({ id, title }) => `${id}: ${title}`));
  const skipped = listed(true);
  return paragraphs(
    issueSection(job.issue),
    guidanceSection(job.guidance),
    section('The tasks', listed(false)),
    section(
      'Skipped by a maintainer',
      skipped && `These were left out on purpose. That their work is absent is no finding.\n${skipped}`,
    ),
    ...sections,
    publicSection(job, 'judge'),
  );
}
