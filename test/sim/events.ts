import { isBot } from './repository.ts';

/** The hint with which a happening starts a controller, or null if it starts none. */
export function hintFor({ github, bot, settings }, happening) {
  const { actor, thread, comment = null } = happening;
  if (!thread || actor === bot || settings.dropEvents) return null;
  return startsWorkflow(happening, github.threads.get(thread)) ? { kind: 'thread', thread, comment } : null;
}

/** The `on` and the `control` job's `if` in templates/orchestrate.yml, whose comparisons ignore case. */
function startsWorkflow({ kind, action, actor, label, body }, { labels }) {
  if (kind === 'comment') return action === 'created' && /\/orchestrate/i.test(body) && !isBot(actor);
  if (kind !== 'issue') return false;
  if (action === 'labeled') return /^orchestrate:/i.test(label);
  return ['closed', 'reopened', 'edited'].includes(action) && /orchestrate\//i.test(labels.join());
}
