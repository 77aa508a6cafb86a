import { MINUTE, never } from '../clock.ts';
import { difference, treeId } from '../git.ts';

const TURN_USD = 0.05;
/** A dear turn is many requests of this size, and goes on for as long as the next one fits the allowance. */
const REQUEST_USD = 0.1;

export class Stopped extends Error {
  constructor(stop, turn = null) {
    super(stop.reason);
    Object.assign(this, { stop, turn });
  }
}

/** Why the sample's check fails on these files, or null. */
export function faultIn(files) {
  const notes = Object.entries(files).filter(([path]) => path.startsWith('notes/'));
  const lines = notes.flatMap(([, text]) => text.split('\n').filter(Boolean));
  if (lines.some((line) => line.includes('BUG'))) return 'a note says BUG';
  const repeated = lines.find((line, index) => lines.indexOf(line) < index);
  return repeated ? `said twice: ${repeated}` : null;
}

/** `test -f PATH` means what it says, and any other command is the sample's check. */
function runCheck({ name, run }, files) {
  const needed = /^test -f (\S+)$/.exec(run)?.[1];
  const fault = needed ? !(needed in files) && `${needed} is missing` : faultIn(files);
  return { name, run, outcome: fault ? 'failed' : 'passed', seconds: 1, output: fault || 'The notes are fine.' };
}

export function handoff(from, context, filesModified = []) {
  const notes = { findings: [], evidence: [], falseNormalChecks: [], openQuestions: [], openRisks: [], nextAction: '' };
  return { from, to: 'harness', agent: 'default', context, filesModified, ...notes };
}

/** What every kind of job works with: time, money, the scripts and the checks. */
export class Bench {
  costUsd = 0;
  #world;
  #worker;

  constructor(world, worker, job) {
    this.#world = world;
    this.#worker = worker;
    Object.assign(this, { job, github: world.github, git: world.github.git });
  }

  head() {
    const head = this.github.refs.get(this.job.branch);
    if (!head) throw new Stopped({ reason: 'blocked', message: `The branch ${this.job.branch} does not exist.` });
    return head;
  }

  /** Plays the part's next turn. One that runs out of money or time is left for the next job to finish. */
  async turn(part, files, usual = {}) {
    const { scripts, times, happen, clock } = this.#world;
    const { job } = this;
    const turn = { usd: TURN_USD, ms: times.turn, ...usual, ...scripts.next(part, { job, files }) };
    happen({ kind: 'turn', by: this.#worker.id, part, job, files });
    await this.#wait(turn.gate);
    if (turn.stop) throw new Stopped(turn.stop);

    const leftUsd = job.allowanceUsd - this.costUsd;
    const usd = turn.usd <= leftUsd ? turn.usd : Math.floor(leftUsd / REQUEST_USD) * REQUEST_USD;
    const ms = Math.min(turn.ms, Math.max(0, this.#worker.startedAt + job.minutes * MINUTE - clock.now));
    this.costUsd += usd;
    happen({ kind: 'spend', by: this.#worker.id, usd });
    await this.#wait(clock.sleep(ms));
    if (turn.dies) await this.#wait(this.#worker.end('crashed'));
    if (usd === turn.usd && ms === turn.ms) return turn;

    const rest = { ...turn, usd: turn.usd - usd, ms: turn.ms - ms, isBegun: true };
    scripts.putBack(part, rest);
    const short = { reason: 'allowance', neededUsd: Math.min(rest.usd, REQUEST_USD) };
    throw new Stopped(rest.usd > 0 ? short : { reason: 'time' }, usd > 0 ? turn : null);
  }

  /** One round of review. The scripted verdict is the first judge's, and the others approve. */
  async hear(part, judges, files) {
    const { verdict = 'approve', findings = [] } = await this.turn(part, files);
    const usual = { blocking: false, path: null, line: null, inDiff: false, security: false, by: [judges[0]] };
    return {
      verdicts: judges.map((role, index) => ({ role, verdict: index === 0 ? verdict : 'approve' })),
      findings: findings.map((finding) => ({ ...usual, ...finding })),
      withheld: 0,
    };
  }

  async check(files) {
    const { clock, times, happen } = this.#world;
    await this.#wait(clock.sleep(times.checks));
    const checks = this.job.settings.checks.map((check) => runCheck(check, files));
    const failed = checks.filter(({ outcome }) => outcome === 'failed');
    happen({ kind: 'checks', by: this.#worker.id, tree: treeId(files), passed: failed.length === 0 });
    const headline = failed.map(({ name }) => `The check \`${name}\` failed.`).join(' ');
    const detail = failed.map(({ run, output }) => `$ ${run}\n${output}`).join('\n\n');
    return { checks, failure: failed.length > 0 ? { kind: 'checks', headline, detail } : null };
  }

  pack(head, parents, files, checks = []) {
    const changes = Object.entries(difference(this.git.files(parents[0]), files)).map(([path, text]) =>
      text === null ? { kind: 'deleted', path } : { kind: 'text', path, mode: '100644', text },
    );
    return { head, parents, tree: treeId(files), changes, checks };
  }

  async #wait(promise) {
    await promise;
    if (!this.#worker.isAlive) await never();
  }
}
