import * as z from 'zod';
import type { Picture } from '../../agents/agent.ts';
import { BROWSER_CHECK } from '../../core/job/checks.ts';
import type { Failure } from '../../core/job/failures.ts';
import { DEFAULT_MODEL, priceOf } from '../../core/job/prices.ts';
import { type Casting, cast, type Role } from '../../core/job/team.ts';
import { bullets, paragraphs } from '../../core/text/text.ts';
import prompt from '../../roles/page-reviewer.md';
import { assign, roleNamed } from '../assign.ts';
import { Stopped } from '../bench.ts';
import { guidanceSection, quoted, section, taskSection } from '../prompts/parts.ts';
import type { Task } from '../task/task.ts';

const ROLE: Role = { name: 'page-reviewer', prompt, tools: [], model: null, effort: 'low' };
const NOT_JUDGED = 'The screenshots were not judged: that takes an Anthropic model, and this job has no key for one.';

const FORM = {
  schema: z.object({
    summary: z.string().min(1).max(1000).describe('What the pictures show'),
    issues: z.array(z.string().min(1).max(500)).max(10).describe('Empty if the page is as the task asks'),
  }),
  asText: { instructions: 'Print JSON with `summary` and `issues`.', read: JSON.parse },
};
type Judgement = z.infer<typeof FORM.schema>;

/** A picture is the job's own object, so the same pictures are paid for once. */
const judgements = new WeakMap<Picture, Judgement>();

/** Holds the screenshots of work that has passed its checks against the task, and adds the verdict to the check. */
export async function judgePictures(task: Task): Promise<Failure | null> {
  const { bench, job, result } = task;
  const { browser } = bench;
  const { work } = result;
  const check = work?.checks.find(({ name }) => name === BROWSER_CHECK);
  // The criteria of a closing round or a merge say nothing of the page.
  if (!browser || !work || !check || job.closing || job.mergesBase) return null;
  const pictures = browser.picturesOf(check);
  const [first] = pictures;
  if (!first) return null;

  const casting = castJudge(task);
  const judgement = casting && (judgements.get(first) ?? (await ask(task, casting, pictures, check.output)));
  if (judgement) judgements.set(first, judgement);
  const detail = bullets(judgement?.issues ?? []);
  const verdict = judgement ? `A model judged the screenshots: ${judgement.summary}` : NOT_JUDGED;
  const output = paragraphs(detail, verdict, check.output);
  const judged = { ...check, output, ...(detail && ({ outcome: 'failed', type: 'ui_issues' } as const)) };
  work.checks = work.checks.map((one) => (one === check ? judged : one));
  if (!detail) return null;
  browser.faulted = pictures;
  return { kind: 'checks', type: 'ui_issues', headline: 'The page does not look as the task asks.', detail };
}

/** Only the built-in agent takes pictures in. It has the code reviewer's model, or else the default one. */
function castJudge({ bench, job }: Task): Casting | null {
  const usual = cast(job.settings.team, roleNamed(job, 'code-reviewer'));
  const { hasAnthropicKey } = bench.engine;
  if (usual.agent.engine === 'anthropic' && (hasAnthropicKey || usual.agent.provider !== 'anthropic')) return usual;
  const price = job.settings.team.prices[DEFAULT_MODEL] ?? priceOf(DEFAULT_MODEL, {});
  if (!hasAnthropicKey || !price) return null;
  const agent = { engine: 'anthropic', model: null, provider: 'anthropic' } as const;
  return { name: ROLE.name, agent, model: { name: DEFAULT_MODEL, price } };
}

async function ask(
  { bench, job, ledger }: Task,
  casting: Casting,
  pictures: Picture[],
  seen: string,
): Promise<Judgement> {
  // A lone task's criteria are in the request, which the contract quotes.
  const context = section('The contract', job.contract);
  const empty = await bench.newFolder('empty');
  const ending = await assign(bench, {
    ...{ role: ROLE, casting, task: job.task.id, attempt: ledger.attempt, context, pictures, report: FORM },
    ...{ dir: empty, home: empty, readOnly: true, quiet: false },
    prompt: paragraphs(taskSection(job), guidanceSection(job.guidance), section("The browser's report", quoted(seen))),
  });
  if (ending.kind === 'reported') return ending.report;
  if (ending.kind === 'stopped') throw new Stopped(ending.stop);
  throw new Stopped({ reason: 'service', message: `The screenshots got no verdict. ${ending.reason}` });
}
