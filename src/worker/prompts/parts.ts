import type { Job, TaskJob, WorkSettings } from '../../core/job/job.ts';
import type { Domain } from '../../core/job/team.ts';
import { bullets, nameSome, paragraphs } from '../../core/text/text.ts';
import type { Bench } from '../bench.ts';

export function contextFor({ planFile, seeds }: Bench, instructions: string | null, contract: string | null): string {
  const seeded = seeds.map(({ path }) => path);
  const reserved = paragraphs(
    planFile &&
      `The plan is ${planFile}. The harness ticks a task's boxes in it, so never edit it, and do not expect a change to. Your edits to it are dropped.`,
    seeded.length > 0 &&
      `These are seeded from the maintainer's uncommitted files: ${nameSome(seeded, 100)}. Every working copy has them, the checks' too, but they are never committed and your edits to them are dropped. Do not copy what they hold into other files.`,
  );
  return paragraphs(
    section("The repository's instructions", instructions),
    section('The contract', contract),
    section('Files that are not yours to change', reserved),
  );
}

export function taskSection({ task }: TaskJob): string {
  return section(
    `Task ${task.id}: ${task.title}`,
    paragraphs(
      task.description,
      task.files.length > 0 && `Files:\n${bullets(task.files)}`,
      `Acceptance criteria:\n${task.acceptance.map((criterion, index) => `${index + 1}. ${criterion}`).join('\n')}`,
    ),
  );
}

export function guidanceSection(guidance: string[]): string {
  return section('Guidance from a maintainer, oldest first', bullets(guidance));
}

export function checksSection({ setup, checks }: WorkSettings): string {
  const commands = checks.map(({ name, run }) => `${name}: ${run}`);
  return section('The checks that must pass', paragraphs(setup && `After this setup: ${setup}`, bullets(commands)));
}

export function domainsSection(domains: Domain[]): string {
  const notes = domains.map(({ name, paths, notes }) => notes && `${name} (${paths.join(', ')}):\n${notes}`);
  return section("The maintainers' notes on this part of the code", paragraphs(...notes));
}

export function publicSection({ isPublic }: Job, reader: 'writer' | 'judge'): string {
  const place =
    reader === 'judge'
      ? 'put it only in a finding marked `security`, which is then withheld, or, if you cannot mark findings, nowhere. Keep it out of your summary, notes and commands. A security finding about the change itself must name a line that the change adds, or one next to a line that it removes, or it is withheld too.'
      : 'and the request does not already name it, mention it nowhere: not in your report, a comment or a test.';
  const opening = 'Anyone can read what you report. If you notice a security weakness in code that was here already,';
  return section('This repository is public', isPublic && `${opening} ${place}`);
}

/** A fence that the text cannot close, so that it cannot pose as another part of the prompt. */
export function quoted(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

export const section = (title: string, body: string | false | null): string => (body ? `# ${title}\n\n${body}` : '');
