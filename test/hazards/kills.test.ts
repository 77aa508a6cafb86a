import { expect, test } from 'vitest';
import { checkout } from '../demo/checkout.ts';
import { story } from '../kit/story.ts';
import { outcomeOf, watchControllers } from './kills-kit.ts';

/** The main story, with what a maintainer sees after each of their three acts. */
async function play({ kills }) {
  const repo = await story({ sample: checkout.sample, body: checkout.issue.body });
  const { github, model, maintainer } = repo;
  checkout.script(model);
  if (kills) repo.expectFailedJobs();
  const { points, after } = watchControllers(github, { kills });
  const outcomes = [];

  await after(() => repo.label('feature'));
  outcomes.push(outcomeOf(repo));
  expect(repo.reply(repo.pull('T2').number)).toContain('T2 needs you');

  await after(() => maintainer.comment(repo.pull('T2').number, `/orchestrate retry ${checkout.guidance}`));
  outcomes.push(outcomeOf(repo));
  repo.expectReady();
  expect(repo.status()).toContain(`**Spend:** $${model.costUsd().toFixed(2)} of $10.00.`);

  await after(() => maintainer.mergePull(repo.finalPull().number, 'squash'));
  outcomes.push(outcomeOf(repo));
  return { outcomes, points: [...points], requests: github.requests.filter(({ job }) => job === 'control') };
}

const kindsOf = (points) => new Set(points.map((point) => point.split(' ', 2).join(' ')));

test('a controller that is killed after every write of the main story changes nothing and costs nothing', {
  timeout: 30 * 60_000,
}, async () => {
  const [calm, killed] = await Promise.all([play({ kills: false }), play({ kills: true })]);

  const writes = calm.requests.filter(({ write }) => write).length;
  console.log(`Undisturbed: ${calm.requests.length} requests, ${writes} writes. Kills: ${killed.points.length}.`);
  expect(killed.outcomes).toEqual(calm.outcomes);
  expect(kindsOf(calm.points).difference(kindsOf(killed.points))).toEqual(new Set());
});
