import { expect, test } from 'vitest';
import { note, report, story, write } from '../kit/story.ts';
import { laptop } from '../local/kit.ts';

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

test("a command agent's lesson reaches a later local run", async () => {
  const agent = `prompt=$(cat); case "$prompt" in
    *'${LESSON}'*) echo hinted > notes/a.txt ;;
    *'Lesson: ...'*) echo mended > notes/a.txt; echo 'Lesson: ${LESSON}' ;;
    *) echo BUG > notes/a.txt ;; esac`;
  const { orchestrate, git } = await laptop({ agent });
  await orchestrate('run', 'write a note');
  await orchestrate('run', 'write another note');
  expect([1, 2].map((run) => git('show', `orchestrate/local-${run}:notes/a.txt`))).toEqual(['mended', 'hinted']);

  expect((await orchestrate('lessons')).stdout).toContain(`- 1: ${LESSON}`);
  expect((await orchestrate('forget', '1')).status).toBe(0);
  expect(await orchestrate('forget', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('no lesson 1') });
});
