import { type Agent, writes } from '../../core/job/team.ts';
import { paragraphs } from '../../core/text/text.ts';
import { quoted } from '../../sandbox/quoted.ts';
import type { Assignment, Ending } from '../agent.ts';
import { failed, OUT_OF_TIME, stopped } from '../endings.ts';
import { narrate } from '../narrate.ts';
import { describeExit, runProgram } from '../outside/program.ts';
import { untilValid } from '../outside/tries.ts';
import type { Workshop } from '../workshop.ts';

/** The shell's statuses for a program that cannot be run, and one that is not there. */
const CANNOT_START = [126, 127];
const PLANNERS = ['planner', 'architect'];

/** Any program that reads a prompt and prints a handoff. It gets no key and costs nothing. */
export function runCommand<Report>(
  { sandbox, deadline, log }: Workshop,
  { run }: Extract<Agent, { engine: 'command' }>,
  assignment: Assignment<Report>,
): Promise<Ending<Report>> {
  const { role, casting, task, attempt, context, prompt, report } = assignment;
  const env = { ORCHESTRATE_ROLE: role.name, ORCHESTRATE_TASK: task ?? '', ORCHESTRATE_ATTEMPT: String(attempt) };
  const script = `exec bash -c ${quoted(run)}`;
  // A judge that gives no verdict has not approved, and is not asked until it does.
  const isJudge = !writes(role) && !(task === null && PLANNERS.includes(role.name));

  return narrate(assignment, log, () =>
    untilValid(assignment, { deadline, again: (unreadable) => !(unreadable && isJudge) }, async (feedback) => {
      const stdin = `${paragraphs(role.prompt, context, prompt, feedback, report.asText.instructions)}\n`;
      const ran = await runProgram(sandbox, deadline, { ...assignment, script, stdin, env });
      if (ran.timedOut) return OUT_OF_TIME;
      if (ran.exitCode === 0) return { kind: 'handed in', text: ran.stdout, read: report.asText.read };
      if (!CANNOT_START.includes(ran.exitCode ?? 0)) return failed(`The agent's command ${describeExit(ran)}`);
      const fix = `Mend \`agents.${casting.name}.run\` in .github/orchestrate.yml, or install its program.`;
      return stopped('blocked', `The agent's command could not be started. ${fix} It ${describeExit(ran)}`);
    }),
  );
}
