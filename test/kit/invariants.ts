import { expect } from 'vitest';
import { isOurs } from './world.ts';

/** What must hold at the end of every story on the notes sample, judged without the product's own records. */
export function checkInvariants(github) {
  const integration = /^orchestrate\/[\d.]+$/;
  const landings = github.timeline.filter(
    (one) => one.kind === 'ref' && isOurs(one.actor) && integration.test(one.branch) && one.before && one.after,
  );
  for (const { after } of landings) {
    const lines = github.git('grep', '-h', '', after, '--', 'notes/*.txt').trim().split('\n');
    expect(
      lines.filter((line) => line.includes('BUG')),
      `${after} landed`,
    ).toEqual([]);
    expect(new Set(lines).size, `${after} landed with a repeated line`).toBe(lines.length);
  }

  const once = (values) => expect(values).toEqual([...new Set(values)]);
  const topic = ({ body }) => body.split('\n', 1)[0];
  once(
    github
      .issues()
      .filter((issue) => isOurs(issue.author))
      .map(topic),
  );
  for (const { number } of [...github.issues(), ...github.pulls()]) {
    once(
      github
        .comments(number)
        .filter((comment) => isOurs(comment.author))
        .map(topic),
    );
  }
  expect(
    github.timeline.filter((one) => one.kind === 'ref' && isOurs(one.actor) && !one.branch.startsWith('orchestrate')),
  ).toEqual([]);
}
