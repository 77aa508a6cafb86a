import { unzipSync } from 'fflate';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { browser } from '../demo/browser.ts';
import { story } from '../kit/story.ts';
import { imagesIn } from '../stand-ins/model/images.ts';

test('a page that throws goes to the debugger, and the mended one is pictured, judged and linked', async () => {
  const world = await story({ sample: browser.sample, body: browser.issue.body });
  const { github, model } = world;
  browser.script(model);
  await browser.play(world);
  world.expectReady();

  const [, mending, judging] = model.conversations;
  const thrown =
    "Uncaught exception on http://localhost:4173/: TypeError: Cannot read properties of null (reading 'toFixed')";
  expect(mending.prompt).toContain(thrown);
  expect(mending.toolResults[0]).toContain(thrown);
  expect(mending.toolResults[0]).toContain('Rye loaf: 4.50');
  const widths = ({ requests }) =>
    requests[0].body.messages[0].content
      .flatMap(imagesIn)
      .map(({ source }) => imageSize(Buffer.from(source.data, 'base64')).width);
  expect(model.conversations.map(widths)).toEqual([[], [1280, 390], [1280, 390]]);
  expect(judging.system).toContain('say "ask us"');

  const run = github.checkRuns(world.branch).find(({ name }) => name === 'orchestrate/browser');
  expect(run.conclusion).toBe('success');
  expect(run.summary).toContain('A model judged the screenshots: Three rows');
  const link = /\*\*Screenshots:\*\* `(.*?)`.*\(\.\.\/actions\/runs\/(\d+)#artifacts\)/;
  const [, name, workflowRun] = link.exec(world.finalPull().body);
  const { zip } = github.artifacts(Number(workflowRun)).find((one) => one.name === 'orchestrate-screenshots');
  expect(imageSize(unzipSync(zip)[name])).toMatchObject({ type: 'jpg', width: 1280 });
});
