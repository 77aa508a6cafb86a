import { type Handoff, renderHandoff } from '../../core/job/handoff.ts';
import type { Job, TaskJob } from '../../core/job/job.ts';
import { writes } from '../../core/job/team.ts';
import { fit, paragraphs } from '../../core/text/text.ts';
import { quoted, section } from './parts.ts';

const SECTION_CHARACTERS = 24_000;
/** A tidy-up or a fix says little of the work itself, so one writer's handoff does not replace the one before. */
const WRITERS_KEPT = 5;

export function handoffsSection(job: Job, handoffs: Handoff[]): string {
  return section('Handoffs so far, oldest first', renderLatest(job, handoffs, SECTION_CHARACTERS));
}

export function neededSection(job: TaskJob): string {
  const share = Math.floor(SECTION_CHARACTERS / job.needed.length);
  const tasks = job.needed.map(({ task, title, handoffs }) => {
    const told = renderLatest(job, handoffs, share);
    return `${task}: ${title}\n${told || 'It was skipped or left no handoff. Do not assume that its work is there.'}`;
  });
  return section('Handoffs from the tasks that this one needs', paragraphs(...tasks));
}

/** The last few from writers and the last from each judge. What a short one leaves of its share goes to the longer. */
function renderLatest({ roles }: Job, handoffs: Handoff[], limit: number): string {
  const written = handoffs.filter(({ from }) => writes(roles[from] ?? { tools: [] })).slice(-WRITERS_KEPT);
  const lastOfEach = new Set(new Map(handoffs.map((handoff) => [handoff.from, handoff])).values());
  const texts = handoffs.filter((one) => written.includes(one) || lastOfEach.has(one)).map(renderHandoff);
  let [room, left] = [limit, texts.length];
  for (const length of texts.map((text) => text.length).sort((a, b) => a - b)) {
    if (length * left > room) break;
    room -= length;
    left--;
  }
  const longest = left > 0 ? Math.max(40, Math.floor(room / left)) : limit;
  return paragraphs(...texts.map((text) => quoted(fit(text, longest))));
}
