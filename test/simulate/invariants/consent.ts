import { isIntegration, isStart, verbOf } from '../sights.ts';

/**
 * 5. No outsider's command, review or card, and no comment that was edited into a command, reaches an agent. An
 * outsider's edit reaches a task only after a writer has started or approved since. Only a writer cancels. Where the
 * config asks for approval, a writer gave it after the plan was shown, or after the agent's last commit.
 */
export function watchConsent({ world, settings, start }, witness) {
  const { github, bot } = world;
  const unseen = new Set();
  /** Task branches that hold an agent's commit which no writer can have approved. */
  const unapproved = new Map();
  let [isPlanShown, isPlanApproved, mayCancel] = [false, false, false];

  function judgeJob({ roles, settings: _, ...job }) {
    const text = JSON.stringify(job);
    const [smuggled] = /smuggled\d+x/.exec(text) ?? [];
    if (smuggled) witness.fail(5, `${job.id} was given ${smuggled}, which is no writer's word.`);
    if (job.kind !== 'task') return;
    const edit = [...unseen].find((word) => text.includes(word));
    if (edit) witness.fail(5, `${job.id} was given ${edit}, an outsider's edit that no writer had seen.`);
    if (settings.approve && !isPlanApproved && !start.endsWith('loop'))
      witness.fail(5, `${job.id} began before the plan was approved.`);
  }

  function judgeRef({ actor, branch, before, after }) {
    if (!after || settings.land !== 'review') return;
    if (!isIntegration(branch)) {
      if (actor === bot) unapproved.set(branch, after);
      return;
    }
    for (const [name, commit] of actor === bot && before ? unapproved : []) {
      if (github.git.contains(after, commit) && !github.git.contains(before, commit))
        witness.fail(5, `${name} landed, and no writer had approved it.`);
    }
  }

  return (happening) => {
    const { kind, action, actor, body } = happening;
    if (kind === 'job') judgeJob(happening.job);
    else if (kind === 'ref') judgeRef(happening);
    else if (kind === 'review' && happening.verdict === 'approve' && github.canWrite(actor))
      unapproved.delete(github.issue(happening.thread).head);
    if (kind !== 'comment' && kind !== 'issue') return;
    const verb = verbOf(world, happening);
    if (verb === 'approve' || isStart(world, happening)) unseen.clear();
    if (verb === 'approve') {
      isPlanApproved ||= isPlanShown;
      unapproved.clear();
    }
    mayCancel ||= verb === 'cancel' || (kind === 'issue' && action === 'closed' && github.canWrite(actor));
    if (kind === 'issue' && action === 'edited' && actor === 'outsider') {
      const [word] = /unseen\d+x/.exec(github.issue(happening.thread).body);
      unseen.add(word);
    }
    if (actor !== bot || action !== 'created') return;
    isPlanShown ||= body.includes('of the plan waits for your approval');
    if (body.includes('**Cancelled**') && !mayCancel) witness.fail(5, 'It cancelled a run, and no writer had asked.');
  };
}
