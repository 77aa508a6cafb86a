import { type Finding, unneeded, untried } from '../finding.ts';

/** What GitHub's docs leave open, and no probe tries. */
export const NOT_PROBED: Finding[] = [
  unneeded('custom refs', 'Orchestrate uses only branches.'),
  untried(
    'deleting branches',
    "Orchestrate deletes a landed task's branch with `updateRefs`, so that a late push keeps it. If a workflow's token may not, every such branch stays.",
    'See whether the branches of a first run go.',
  ),
  unneeded(
    'held runs',
    'It never approves the held runs of its own pull requests, and lands by a fast-forward, which they cannot block.',
  ),
  unneeded('which writes count', "It counts every write against GitHub's 500 an hour, and waits when told to."),
  unneeded('`mergeable`', 'It merges with git, and never reads that field.'),
  unneeded('repeated sub-issues', 'It makes a sub-issue with its parent, and never adds one afterwards.'),
  unneeded('the limit on blockers', 'It does without a link that GitHub turns down.'),
  unneeded("Apps on a user's project", 'It asks for a classic token there.'),
  unneeded('closing references', 'It closes issues itself, and never calls `addCloseIssueReferences`.'),
  unneeded('bubblewrap on `ubuntu-slim`', 'Only `control` runs there, and it has no sandbox.'),
  unneeded('`cache-mode`', 'Its workflow has no cache.'),
  unneeded(
    'policies on outside commenters',
    "It takes no outsider's command, whether their comment starts a run or not.",
  ),
  untried(
    'the App',
    'Its tokens and signed webhooks need a registered App and a public address.',
    'Install it here, as docs/app.md says, and start a run.',
  ),
];
