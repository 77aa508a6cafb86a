import { WORKFLOW, WORKFLOW_PATH } from '../kit/world.ts';
import { report, write } from '../stand-ins/model/index.ts';

/** The workflow file, with the board's token given to the `control` job. */
export const BOARD_WORKFLOW = {
  [WORKFLOW_PATH]: WORKFLOW.replace(
    /mode: control.*/,
    `mode: control\n          project-token: $\{{ secrets.PROJECT_TOKEN }}`,
  ),
};

export function giveBoard(github, options) {
  github.secrets.PROJECT_TOKEN = github.classicToken('maintainer');
  return github.createProject(options);
}

export function writesNote(model, task, name, more = {}) {
  const steps = [
    write(`notes/${name}.txt`, `A note on ${name}.\n`),
    report({ summary: `Wrote the note on ${name}.`, ...more }),
  ];
  model.script({ role: 'worker', task }, steps);
}

export function describeBoard(github, project) {
  const row = ({ status, issue, title, fields }) =>
    `  ${(status ?? '').padEnd(12)}${issue ? `#${issue} ` : ''}${title}  ${Object.entries(fields).flat().join(' ')}`;
  return ['The board:', ...github.cards(project).map(row)].join('\n');
}
