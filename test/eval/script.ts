import { report, together, write } from '../stand-ins/model/index.ts';

/** Each script's name, and which of a task's two solutions it writes. */
export const SCRIPTS = { solves: 'reference', fails: 'careless' };

const WRITERS = ['worker', 'tdd-guide', 'test-writer', 'debugger', 'documenter'];
const JUDGES = ['code-reviewer', 'security-reviewer'];

const writing = (files) => [
  together(...Object.entries(files).map(([path, text]) => write(path, text))),
  report({ summary: 'Wrote what the script holds.' }),
];

/** Plays every role of any flow. Its judges approve whatever they see, and its debugger learns nothing. */
export function playScript(model, script, task, flow) {
  const always = (role, steps) => model.script({ role, always: true }, steps);
  const files = { ...task[SCRIPTS[script]], ...task.tests };
  const { title, body } = task;
  const planned = { id: 'T1', title, description: body, files: Object.keys(files), acceptance: [title], needs: [] };
  const approval = { summary: 'The script approves.', verdict: 'approve' };

  always(['planner', 'architect'], [report({ summary: title, contract: body, tasks: [planned] })]);
  if (flow === 'bugfix') model.script({ role: WRITERS }, writing(task.tests));
  always(WRITERS, writing(files));
  always(JUDGES, [report(approval)]);
  always('test-runner', [
    report({ ...approval, criteria: [{ number: 1, met: true, evidence: 'The script says so.' }] }),
  ]);
}
