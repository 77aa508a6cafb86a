import { execa } from 'execa';
import { stringify } from 'yaml';
import { openWorld } from '../kit/world.ts';
import { openGrader } from './hidden.ts';
import { CannotMeasure, checkKey } from './key.ts';
import { playScript } from './script.ts';

const configOf = ({ budget, model }) =>
  stringify({
    setup: null,
    checks: { test: { run: 'node --test', timeout: 2 } },
    budget,
    flows: { solo: ['worker'] },
    agents: { default: { model } },
  });

/** One task in a repository of its own, from the label to the hidden tests. Nobody answers if the run asks for help. */
export async function playTask(task, options) {
  const { script, key, baseUrl, flow = task.flow } = options;
  const { github, model, close } = await openWorld({
    sample: '../eval/project',
    files: { ...task.files, '.github/orchestrate.yml': configOf(options) },
    ...(!script && { liveKey: key, env: baseUrl ? { ANTHROPIC_BASE_URL: baseUrl } : {} }),
  });
  // Jobs are detached processes, which would otherwise go on spending.
  const interrupted = Promise.withResolvers();
  const interrupt = () => interrupted.reject(new CannotMeasure(`Interrupted during ${task.name}.`));
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, interrupt);

  async function play() {
    if (script) playScript(model, script, task, flow);
    const maintainer = github.as('maintainer');
    const issue = await maintainer.openIssue({ title: task.title, body: task.body });
    await maintainer.label(issue, `orchestrate:${flow}`);
    await github.idle();

    const run = storedRun(github, issue);
    const fault = faultOf(run, [...github.violations, ...(model?.violations ?? [])]);
    if (fault) throw new CannotMeasure(`${task.name} could not be measured. ${fault}`);
    // A planner that gives no plan has failed the task. An account that ran out of credit has not.
    if (!script && run.problems.length > 0) await checkKey(options);
    return { name: task.name, flow, ...(await grade(task, github, run)) };
  }

  try {
    return await Promise.race([play(), interrupted.promise]);
  } finally {
    await close();
    for (const signal of signals) process.off(signal, interrupt);
  }
}

function storedRun(github, issue) {
  const paths = github.branches().includes('orchestrate-state')
    ? github.git('ls-tree', '-r', '--name-only', 'orchestrate-state').split('\n')
    : [];
  // A run that ended with nothing to merge is already in the archive.
  const path = paths.find((one) => one === `runs/${issue}.json` || one.startsWith(`archive/${issue}/`));
  if (path) return JSON.parse(github.file('orchestrate-state', path));
  const said = github.comments(issue).at(-1)?.body ?? github.runs.at(-1)?.jobs.at(-1).log;
  throw new CannotMeasure(`The Action started no run. It said: ${said}`);
}

function faultOf(run, violations) {
  if (violations.length > 0) return `A stand-in refused a request: ${JSON.stringify(violations[0])}`;
  if (run.outage) return `A runner or the model's service kept failing: ${run.outage.why}`;
  if (run.spend.usd > 0) return null;
  if (run.outOfBudget) return 'The budget is too small for one job on this model. Raise --budget.';
  return `The model never answered. ${reasonOf(run)}`;
}

function reasonOf(run) {
  if (run.outOfBudget) return 'out of budget';
  if (run.end) return 'it ended with nothing to merge';
  const stuck = run.tasks.find(({ status }) => status === 'escalated' || status === 'held');
  return run.problems[0]?.text ?? (stuck ? `${stuck.id} ${stuck.status}` : run.gate.open.join('; '));
}

async function grade(task, github, run) {
  // A run that ended with nothing to merge has deleted its branch.
  const branch = github.branches().includes(run.branch) ? run.branch : run.base;
  const green = github.statuses(branch).find(({ context }) => context === 'orchestrate/gate')?.state === 'success';
  const repository = github.git('rev-parse', '--absolute-git-dir').trim();
  const clone = (dir) => execa('git', ['clone', '--quiet', '--no-hardlinks', '--branch', branch, repository, dir]);
  const grader = await openGrader();
  const hidden = await grader.run(task, clone).finally(grader.close);
  return {
    solved: green && hidden.passed,
    gateGreen: green,
    hiddenPassed: hidden.passed,
    attempts: run.tasks.reduce((sum, { attempts }) => sum + attempts.length, 0),
    costUsd: run.spend.usd,
    reason: green ? null : reasonOf(run),
    hiddenOutput: hidden.passed ? null : hidden.output,
  };
}
