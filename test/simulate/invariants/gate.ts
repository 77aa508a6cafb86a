import { GATE_CONTEXT } from '../../../src/views/status.ts';
import { faultIn } from '../../sim/worker/bench.ts';
import { STALE_MS } from '../faults.ts';
import { branchOf, isIntegration, isLive, issueOfBranch, liveIssues } from '../sights.ts';

/**
 * 2. GitHub cannot make a write depend on a reading. So: the gate turns green only on a tree that passed, and only if
 * nothing was open at some moment of the pass that did it. And a controller that meets no fault, and begins after
 * something was opened, does not leave the gate green.
 */
export function watchGate({ world, settings, ci, holdingCards }, witness) {
  const { github, board, actions } = world;
  const passed = new Set();
  /** By issue: since when something has been open without a gap. */
  const opened = new Map();
  const observers = new Set();
  const faulted = new Set();
  let greenAt = 0;

  function openItem(issue) {
    const sub = github.issues().find(({ parent, state }) => parent === issue && state === 'open');
    if (sub) return `#${sub.number}`;
    const card = holdingCards.find((one) => one.issue === issue && board.card(one.id).status !== 'Done');
    return card ? `the card ${card.id}` : null;
  }

  function judgeGreen(commit) {
    const { tree, files } = github.git.commits.get(commit);
    if (!passed.has(tree) || faultIn(files))
      witness.fail(2, `The gate turned green on ${commit}, which has not passed.`);
    if (settings.require && ci.state !== 'passed') witness.fail(2, `The gate turned green with e2e ${ci.state}.`);
    for (const [branch, head] of github.refs) {
      const issue = head === commit && isIntegration(branch) && issueOfBranch(branch);
      if (opened.get(issue) < witness.knownUntil('reader.survey'))
        witness.fail(2, `The gate turned green while ${openItem(issue)} was open.`);
    }
  }

  function judgePass({ id, startedAt, hint }) {
    if (!observers.has(id) || faulted.has(id) || greenAt >= startedAt) return;
    for (const issue of liveIssues(world)) {
      const branch = branchOf(world, issue);
      const isConcerned = hint.kind === 'sweep' || hint.thread === issue;
      const isGreen = branch && github.status(branch, GATE_CONTEXT)?.state === 'success';
      const isMerged = isGreen && github.pulls().some(({ head, state }) => head === branch && state === 'merged');
      if (isConcerned && isGreen && !isMerged && opened.get(issue) < startedAt - STALE_MS)
        witness.fail(2, `${id} left the gate green while ${openItem(issue)} was open.`);
    }
  }

  return ({ kind, at, by, name, action, ...happening }) => {
    if (kind === 'call') {
      if (name === 'reader.observe') observers.add(by);
      if (happening.fault) faulted.add(by);
    } else if (kind === 'fault') faulted.add(by);
    else if (kind === 'checks' && happening.passed) passed.add(happening.tree);
    else if (kind === 'status' && happening.state === 'success') {
      greenAt = at;
      judgeGreen(happening.commit);
    } else if (kind === 'process' && name === 'control' && action === 'success')
      judgePass(actions.controllers.findLast(({ id }) => id === by));
    else if (kind === 'issue' || kind === 'card') {
      for (const issue of new Set([...liveIssues(world), ...opened.keys()])) {
        if (!isLive(world, issue) || !openItem(issue)) opened.delete(issue);
        else if (!opened.has(issue)) opened.set(issue, at);
      }
    }
  };
}
