import { posix } from 'node:path';
import type { Handoff } from '../../core/job/handoff.ts';
import type { IssueText, PlanJob, ReviewJob } from '../../core/job/job.ts';
import { bullets, fit, paragraphs } from '../../core/text/text.ts';
import { handoffsSection } from './handoffs.ts';
import { checksSection, domainsSection, guidanceSection, publicSection, quoted, section } from './parts.ts';

const LISTING_CHARACTERS = 12_000;

const EACH_TASK_PROVES =
  'Every task must add a test that fails without its change and passes with it, and the harness checks this. So plan no task that only prepares, refactors, adds tests or documents: put that work in the task whose behaviour it serves.';

const PROPOSE =
  "This repository has no checks, and nothing lands without them. In `proposal`, give the setup command that installs what is needed (null for none) and one to five checks, with the project's tests among them. A person approves them once. They run in bash at the root of a clean copy, with a fresh home folder and no right to install system packages. Every task must pass them all, so the first must create whatever they run, and a real test. Setup must work without a lockfile if there is none yet. A check that cannot fail (`true`, `echo`, `|| true`, `--passWithNoTests`) is refused.";

export function planPrompt(job: PlanJob, files: string[]): string {
  if (job.proposes && job.proposes !== 'too') return proposalPrompt(job, job.proposes.forPlan, files);
  const domains = job.settings.team.domains.map(({ name, paths }) => `${name}: ${paths.join(', ')}`);
  return paragraphs(
    'Plan the work for this issue: a summary, a contract and the tasks. Your copy is read-only, with nothing installed. Which roles write, test and review each task is settled elsewhere, so plan the work and not their steps.',
    job.testsFirst && EACH_TASK_PROVES,
    job.proposes && `${PROPOSE} Let every other task need that first one.`,
    issueSection(job.issue),
    guidanceSection(job.guidance),
    checksSection(job.settings),
    section(
      'Domains',
      domains.length > 0 && `A task whose files span several is done one domain at a time.\n${bullets(domains)}`,
    ),
    publicSection(job, 'writer'),
    section('Files', quoted(listing(files))),
  );
}

function proposalPrompt(job: PlanJob, plan: string, files: string[]): string {
  return paragraphs(
    'The plan below is settled, so make none. Propose only how its work is to be checked, with the language and tools that it names. Your copy is read-only, with nothing installed.',
    PROPOSE,
    section('The plan', quoted(plan)),
    guidanceSection(job.guidance),
    checksSection(job.settings),
    section('Files', quoted(listing(files))),
  );
}

export function surveyPrompt(job: ReviewJob, files: string[], handoffs: Handoff[]): string {
  return paragraphs(
    'Examine the code as it stands, with the request below as your question. Nothing will be changed or planned: your report goes to a maintainer. Answer in your summary, and give each finding its path and line. Mark one as blocking only if it needs mending before the code is relied on; the verdict is `changes` if any does, else `approve`. Add to what earlier roles found, without repeating it.',
    issueSection(job.issue),
    guidanceSection(job.guidance),
    domainsSection(job.settings.team.domains),
    handoffsSection(job, handoffs),
    publicSection(job, 'judge'),
    section('Files', quoted(listing(files))),
  );
}

export function issueSection({ number, title, body }: IssueText): string {
  return section(number === null ? 'The request' : `Issue ${number}`, quoted(`${title}\n\n${body}`));
}

/** Every path if they fit; otherwise folders with a count stand for the deepest ones. */
function listing(files: string[]): string {
  let text = files.join('\n');
  for (let depth = 4; depth >= 1 && text.length > LISTING_CHARACTERS; depth--) {
    const counts = new Map<string, number>();
    for (const file of files) {
      const parts = file.split('/');
      const shown = parts.length > depth ? posix.join(...parts.slice(0, depth), '/') : file;
      counts.set(shown, (counts.get(shown) ?? 0) + 1);
    }
    text = [...counts].map(([path, count]) => (path.endsWith('/') ? `${path} (${count} files)` : path)).join('\n');
  }
  return fit(text, LISTING_CHARACTERS);
}
