import { report } from '../stand-ins/model/index.ts';
import { BOARD_WORKFLOW, describeBoard, giveBoard, writesNote } from './notes.ts';

const planned = (id, name) => ({
  id,
  title: `Write the note on ${name}`,
  description: `One line on ${name}.`,
  files: [`notes/${name}.txt`],
  acceptance: ['The note exists.'],
  needs: id === 'T1' ? [] : ['T1'],
});

/** A card added by hand holds the gate; the issue, closed early, is reopened. */
export const board = {
  sample: 'notes',
  files: BOARD_WORKFLOW,
  issue: { title: 'Write the release notes', body: 'One note on the features, and one on the fixes.' },

  script(model) {
    const tasks = [planned('T1', 'features'), planned('T2', 'fixes')];
    model.script({ role: 'planner' }, [report({ summary: 'Two notes.', contract: 'One line in each.', tasks })]);
    writesNote(model, 'T1', 'features');
    writesNote(model, 'T2', 'fixes');
  },

  async play({ github, maintainer, issue, say }) {
    const project = giveBoard(github);
    const firstPull = new Promise((resolve) => github.onHappening(({ kind }) => kind === 'pull-opened' && resolve()));
    await maintainer.comment(issue, `/orchestrate plain --project ${project.url}`);
    await Promise.race([firstPull, github.idle()]);
    const card = await maintainer.addCard(project, { title: 'Tell the mailing list' }, 'Todo');
    await github.idle();
    say(describeBoard(github, project));

    await maintainer.closeIssue(issue, 'completed');
    await github.idle();

    await maintainer.moveCard(project, card, 'Done');
    say(describeBoard(github, project));
    await github.schedule();
    await github.idle();
    return project;
  },
};
