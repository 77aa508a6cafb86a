import { expect, test } from 'vitest';
import { note, report, story, write } from '../kit/story.ts';

const LESSON = 'Notes are written in lower case.';

test('a task that fails twice alike is mended by the stronger model, shows its prompts and leaves a lesson', async () => {
  const repo = await story();
  const mends = [write('notes/T1.txt', 'note\n'), report({ summary: 'Began again.', lesson: LESSON })];
  repo.works('T1', note('T1', 'BUG'), note('T1', 'BUG'), mends);
  await repo.start();

  repo.expectReady();
  const { body } = repo.finalPull();
  expect(body).toMatch(
    /How the prompt changed for attempt 3<\/summary>\s+`+text\nModel: claude-opus-5-6.*clean start/s,
  );
  expect(body).toContain(`**Learnt from T1:** ${LESSON}`);
  expect(repo.model.requests.at(-1).body.model).toBe('claude-opus-5-6');
  await repo.type('/orchestrate forget 1');
  expect(repo.reply()).toContain(`Lesson 1 is forgotten: ${LESSON}`);
});
