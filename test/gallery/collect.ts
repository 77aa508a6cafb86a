import { controlSummary, withStep, workSummary } from '../../src/views/step-summary.ts';
import { openWorld } from '../sim/world.ts';

/** Plays one run, and gives each text that it wrote as `{ kind, title, body }`, with every revision of it. */
export async function collect({ title = 'Write some notes', body = 'Please.', turns = {}, acts, ...options }) {
  const world = openWorld(options);
  const { github, actions, bot } = world;
  const texts = new Map();
  const keep = (kind, heading, text) => texts.set(`${heading}\n${text}`, { kind, title: heading, body: text });
  world.watchers.push(({ kind, actor, action, thread, body: text, description }) => {
    if (actor !== bot) return;
    const isStatus = text?.startsWith('<!-- orchestrate:status.');
    if (kind === 'comment' || kind === 'review') keep(isStatus ? 'status' : 'comment', `A ${kind} on #${thread}`, text);
    if (kind === 'status') keep('gate', 'orchestrate/gate', description);
    if ((kind === 'pull' || kind === 'issue') && (action === 'opened' || action === 'edited')) {
      const one = github.issue(thread);
      keep(one.base === 'main' ? 'final' : kind, `${one.title} #${thread}`, one.body);
    }
  });
  const visits = new Map();
  world.onStep = (controller, step) => visits.set(controller, withStep(visits.get(controller), step));

  for (const [part, script] of Object.entries(turns)) world.scripts.add(part, ...script);
  const maintainer = world.as('maintainer');
  const issue = maintainer.openIssue({ title, body });
  for (const act of acts) {
    if (typeof act === 'string') maintainer.comment(issue, `/orchestrate ${act}`);
    else await act({ ...world, maintainer });
    await world.clock.run();
  }

  for (const check of [...github.checkRuns.values()].flat())
    keep('check', `${check.name}: ${check.title}`, check.summary);
  for (const { given, artifact } of actions.workers)
    if (given && artifact) keep('work', 'The work job', workSummary({ job: given, result: JSON.parse(artifact) }));
  for (const [{ hint, errors }, visit] of visits)
    keep('control', 'The control job', controlSummary({ hint, visits: [visit], errors }));
  return [...texts.values()];
}
