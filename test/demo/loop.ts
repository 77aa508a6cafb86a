import { report } from '../stand-ins/model/index.ts';
import { BOARD_WORKFLOW, describeBoard, giveBoard, writesNote } from './notes.ts';

const PROMISE = 'every note is one line';

/** A loop empties its own task, a follow-up, the board's Ready column and a task file. */
export const loop = {
  sample: 'notes',
  files: { ...BOARD_WORKFLOW, 'TODO.md': '# To do\n\n- [x] Start the notes\n- [ ] Write the note on thanks\n' },
  issue: { title: 'Write the note on features', body: 'One line.' },

  script(model) {
    writesNote(model, 'T1', 'features', {
      followUps: [{ title: 'Write the note on limits', description: 'One line.' }],
    });
    writesNote(model, 'U1', 'limits');
    writesNote(model, 'I2', 'fixes');
    writesNote(model, undefined, 'thanks');
    model.script({ role: 'code-reviewer' }, [
      report({ summary: 'Each note is one line.', verdict: 'approve', findings: [] }),
    ]);
  },

  async play({ github, maintainer, issue, say }) {
    const project = giveBoard(github, { options: ['Ready', 'Todo', 'In Progress', 'Done'] });
    const queued = await maintainer.openIssue({ title: 'Write the note on fixes', body: 'One line.' });
    await maintainer.addCard(project, { issue: queued }, 'Ready');
    let shown = '';
    github.onHappening(({ kind, text }) => {
      const line = kind === 'comment-edited' && /^\*\*Iteration:.*/m.exec(text)?.[0].replaceAll('**', '');
      if (!line || line === shown) return;
      shown = line;
      say(line);
    });

    const options = `--flow solo --github-project ${project.id} --task-file TODO.md --completion-promise "${PROMISE}"`;
    await maintainer.comment(issue, `/orchestrate loop ${options}`);
    await github.idle();
    say(describeBoard(github, project));
    return project;
  },
};
