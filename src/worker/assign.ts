import type { Assignment, Ending } from '../agents/agent.ts';
import type { Job } from '../core/job/job.ts';
import { type Role, writes } from '../core/job/team.ts';
import { type Bench, Stopped, stopFor } from './bench.ts';

export function roleNamed({ roles }: Job, name: string): Role {
  const role = Object.hasOwn(roles, name) ? roles[name] : undefined;
  if (!role) throw new Stopped({ reason: 'blocked', message: `The role ${name} is gone. Restore it, then retry.` });
  return role;
}

/** Never throws, so that the caller can save what the agent left, and wait for those that run beside it. */
export async function assign<Report>(bench: Bench, assignment: Assignment<Report>): Promise<Ending<Report>> {
  try {
    bench.stopIfLate();
    const { browser } = bench;
    return await bench.engine.run(browser && writes(assignment.role) ? await browser.equip(assignment) : assignment);
  } catch (error) {
    return { kind: 'stopped', stop: stopFor(error) };
  }
}
