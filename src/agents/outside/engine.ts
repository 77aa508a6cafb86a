import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Agent } from '../../core/job/team.ts';
import { paragraphs } from '../../core/text/text.ts';
import { quoted } from '../../sandbox/quoted.ts';
import { removeUsed } from '../../sandbox/remove.ts';
import { type Assignment, type Ending, headingOf } from '../agent.ts';
import { failed, OUT_OF_TIME, type Stopped } from '../endings.ts';
import { listenForFirstWords } from '../first-words.ts';
import { type Log, narrate } from '../narrate.ts';
import type { Dialect } from '../proxy/dialect.ts';
import type { Door } from '../proxy/door.ts';
import { openVisit } from '../proxy/visit.ts';
import type { Workshop } from '../workshop.ts';
import { type Installed, install } from './install.ts';
import type { Kind } from './kind.ts';
import { describeExit, runProgram } from './program.ts';
import { type HandedIn, untilValid } from './tries.ts';

type OutsideAgent = Extract<Agent, { engine: 'claude-code' | 'codex' }>;

const KINDS: Record<OutsideAgent['engine'], () => Promise<Kind>> = {
  'claude-code': async () => (await import('../claude-code/kind.ts')).claudeCode,
  codex: async () => (await import('../codex/kind.ts')).codex,
};
const MAX_SAID_CHARACTERS = 1000;

interface Ready extends Installed {
  kind: Kind;
  dialect: Dialect;
}

export interface OutsideEngine {
  run<Report>(agent: OutsideAgent, assignment: Assignment<Report>): Promise<Ending<Report>>;
  close(): Promise<void>;
}

/** Claude Code and Codex. They run in the sandbox and reach their model through the proxy alone. */
export function createOutsideEngine(workshop: Workshop, door: Door, scratch: string): OutsideEngine {
  const { sandbox, keyring, deadline } = workshop;
  const root = join(scratch, `engines-${randomUUID()}`);
  const prepared = new Map<string, Promise<Ready | Stopped>>();

  async function prepare({ engine, version }: OutsideAgent): Promise<Ready | Stopped> {
    const kind = await KINDS[engine]();
    const dialect = await kind.connect(keyring);
    if ('stop' in dialect) return dialect;
    const installed = await install(workshop, { ...kind, version: version ?? kind.version }, join(root, randomUUID()));
    return 'stop' in installed ? installed : { ...installed, kind, dialect };
  }

  async function runOnce<Report>(
    ready: Ready,
    assignment: Assignment<Report>,
    feedback: string,
    log: Log,
  ): Promise<HandedIn | Ending<never>> {
    const { kind, dialect } = ready;
    const { role, casting, context, prompt, onFirstWords } = assignment;
    if (!casting.model) throw new Error(`${kind.title} was cast without a model.`);
    const servers = role.tools.includes('mcp') ? workshop.mcp : [];
    const { dir, home } = sandbox.inside(assignment);
    // Codex refuses to keep its helpers in the temporary folder.
    const folder = `${home}/.agent-${randomUUID()}`;
    // A later try starts with the work done.
    const overhear = onFirstWords && !feedback ? listenForFirstWords(onFirstWords) : undefined;
    const visit = openVisit({ ...workshop, log }, door, dialect, casting.model, overhear);
    try {
      const { files, script, env } = kind.launch({
        role,
        report: assignment.report.schema,
        instructions: paragraphs(role.prompt, context, 'Only your report gets an answer.').toWellFormed(),
        model: casting.model,
        mcp: Object.fromEntries(
          servers.map(({ name, run, env }) => [name, { command: 'bash', args: ['-c', run], env }]),
        ),
        proxy: visit,
        command: [process.execPath, ready.entry],
        folder,
        dir,
      });
      const own = quoted(folder);
      const written = Object.entries(files).map(([name, text]) => `printf %s ${quoted(text)} > ${own}/${name}`);
      const ran = await runProgram(sandbox, deadline, {
        ...assignment,
        script: [
          'set -eo pipefail',
          `mkdir ${own}`,
          `trap ${quoted(`rm -rf ${own} || true`)} EXIT`,
          ...written,
          script,
        ].join('\n'),
        stdin: paragraphs(headingOf(assignment), prompt, feedback),
        visible: [...(assignment.visible ?? []), ready.folder, process.execPath],
        env,
      });
      const letDown = await visit.end();
      if (ran.timedOut) return OUT_OF_TIME;
      const output = kind.readOutput(ran.stdout);
      if (ran.exitCode === 0 && 'report' in output) return { kind: 'handed in', text: output.report, read: JSON.parse };
      const said = 'said' in output && output.said ? ` It last said: ${output.said.slice(0, MAX_SAID_CHARACTERS)}` : '';
      const exit = ran.exitCode === 0 ? 'ended without a report.' : describeExit(ran);
      return letDown ?? failed(`${kind.title} ${exit}${said}`.toWellFormed());
    } finally {
      await visit.end();
    }
  }

  return {
    run: (agent, assignment) =>
      narrate(assignment, workshop.log, async (log) => {
        const id = `${agent.engine}@${agent.version}`;
        const preparing = prepared.get(id) ?? prepare(agent);
        prepared.set(id, preparing);
        const ready = await preparing;
        if ('stop' in ready) return ready;
        return untilValid(assignment, { deadline, again: () => true }, (feedback) =>
          runOnce(ready, assignment, feedback, log),
        );
      }),
    close: () => removeUsed(root),
  };
}
