import type { TaskJob } from '../../core/job/job.ts';
import { writes } from '../../core/job/team.ts';
import { roleNamed } from '../assign.ts';
import type { Phase } from '../prompts/writing.ts';

export interface Writing {
  kind: 'write';
  role: string;
  phase: Phase | null;
}

export interface Judging {
  kind: 'advise' | 'judge';
  roles: string[];
}

export type Stage = Writing | Judging;

const TEST_WRITER = 'test-writer';

/**
 * The job's steps, with those that tests-first adds. It always ends in judging, so that the last judges have seen the
 * final tree. With no judges, that stage is the checks alone.
 */
export function courseOf(job: TaskJob): Stage[] {
  const isWriter = (name: string): boolean => writes(roleNamed(job, name));
  const firstWriter = job.steps.findIndex((step) => step.some(isWriter));
  const steps = job.steps.map((roles, index): Stage => {
    const role = roles.find(isWriter);
    return role ? { kind: 'write', role, phase: null } : { kind: index < firstWriter ? 'advise' : 'judge', roles };
  });
  const stages = job.testsFirst ? withTestsFirst(steps, job.testsFirst) : steps;
  const last = stages.findLast(({ kind }) => kind === 'judge') ?? { kind: 'judge', roles: [] };
  return stages.at(-1) === last ? stages : [...stages, last];
}

function withTestsFirst(steps: Stage[], kind: 'tdd' | 'bugfix'): Stage[] {
  const writers = steps.filter((stage) => stage.kind === 'write');
  const [first] = writers;
  if (!first) return steps;
  const tester = writers.find(({ role }) => role === TEST_WRITER) ?? first;
  const coder = writers.find(({ role }) => role !== TEST_WRITER);
  const write = (role: string, phase: Phase): Writing => ({ kind: 'write', role, phase });
  // A test-writer leaves the product's code alone, so a flow with no other writer needs one.
  const role = coder?.role ?? 'worker';

  const start = steps.indexOf(first);
  const rest = steps.slice(start).filter((stage) => stage !== tester && stage !== coder);
  const neighbours = rest.findIndex((stage) => stage.kind !== 'write');
  if (kind === 'tdd') rest.splice(neighbours < 0 ? rest.length : neighbours, 0, write(role, 'tidy'));
  return [...steps.slice(0, start), write(tester.role, 'tests'), write(role, 'code'), ...rest];
}
