import { SECOND } from './clock.ts';
import { Git } from './git.ts';

export const DEFAULT_BRANCH = 'main';
export const FULL_NAME = 'owner/repo';
const MAX_BODY = 65_536;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi;

export const isBot = (login) => login.endsWith('[bot]');
export const threadOf = ({ number, nodeId }) => ({ number, nodeId });

/** What GitHub holds, and what follows from a change to it, whoever makes it. Every change is told to `happen`. */
export class Repository {
  git = new Git();
  refs = new Map();
  /** Issues and pull requests, by number. */
  threads = new Map();
  allComments = [];
  /** By commit, newest first. */
  statuses = new Map();
  checkRuns = new Map();
  /** The state branch: path to `{ text, version }`. */
  state = new Map();
  #serial = 1000;
  #lastNumber = 0;

  constructor({ clock, happen, settings, users }, files) {
    Object.assign(this, { clock, happen, settings, users });
    this.refs.set(DEFAULT_BRANCH, this.git.commit(files, [], 'Begin', 'maintainer'));
  }

  nextId = () => ++this.#serial;
  /** GitHub's times are whole seconds. */
  stamp = () => Math.floor(this.clock.now / SECOND) * SECOND;
  canWrite = (login) => this.users[login] === 'write';
  issues = () => [...this.threads.values()].filter((thread) => !thread.isPull);
  pulls = () => [...this.threads.values()].filter((thread) => thread.isPull);
  comments = (thread) => this.allComments.filter((comment) => comment.thread === thread);
  branches = () => [...this.refs.keys()].sort();
  resolve = (ref) => this.refs.get(ref) ?? (this.git.commits.has(ref) ? ref : undefined);
  files = (ref) => this.git.files(this.resolve(ref));
  file = (ref, path) => this.files(ref)[path] ?? null;
  contains = (ref, commit) => this.git.contains(this.resolve(ref), commit);
  status = (ref, context) => this.statuses.get(this.resolve(ref))?.find((status) => status.context === context);

  /** An issue or a pull request. */
  issue(number) {
    if (!this.threads.has(number)) throw new Error(`Not Found: #${number}`);
    return this.threads.get(number);
  }

  openIssue(actor, { title, body = '', parent = null, labels = [] }) {
    const issue = this.#open(actor, { title, body, parent, blockedBy: [] });
    this.happen({ kind: 'issue', action: 'opened', actor, thread: issue.number });
    for (const label of labels) this.label(actor, issue.number, label);
    return issue;
  }

  openPull(actor, { head, base, title, body = '', draft = false, isFork = false }) {
    const headSha = this.refs.get(head);
    if (!headSha || !this.refs.has(base)) throw new Error(`Validation Failed: ${head} or ${base} does not exist`);
    if (this.contains(base, headSha)) throw new Error(`Validation Failed: No commits between ${base} and ${head}`);
    const pull = this.#open(actor, { isPull: true, title, body, head, base, headSha, draft, isFork, reviews: [] });
    this.happen({ kind: 'pull', action: 'opened', actor, thread: pull.number });
    return pull;
  }

  #open(author, fields) {
    const number = ++this.#lastNumber;
    const blank = { state: 'open', stateReason: null, labels: [], labelled: {}, assignees: [], edits: [] };
    const thread = { number, nodeId: `N_${number}`, author, ...blank, ...fields, body: fitting(fields.body) };
    this.threads.set(number, thread);
    return thread;
  }

  #tell(thread, action, actor, more = {}) {
    this.happen({ kind: thread.isPull ? 'pull' : 'issue', action, actor, thread: thread.number, ...more });
  }

  edit(actor, number, change) {
    const thread = this.issue(number);
    for (const [part, text] of Object.entries(change)) {
      thread[part] = fitting(text);
      thread.edits.unshift({ part, by: actor, at: this.stamp() });
    }
    this.#tell(thread, 'edited', actor);
  }

  setDraft(actor, number, draft) {
    this.issue(number).draft = draft;
    this.#tell(this.issue(number), draft ? 'converted_to_draft' : 'ready_for_review', actor);
  }

  close(actor, number, reason = 'completed') {
    const thread = this.issue(number);
    if (thread.state !== 'open') return;
    Object.assign(thread, { state: 'closed', stateReason: reason, closedBy: actor, closeEvent: `CE_${this.nextId()}` });
    this.#tell(thread, 'closed', actor, { reason });
  }

  reopen(actor, number) {
    const thread = this.issue(number);
    if (thread.state !== 'closed') return;
    Object.assign(thread, { state: 'open', stateReason: 'reopened' });
    if (thread.isPull) thread.headSha = this.refs.get(thread.head);
    this.#tell(thread, 'reopened', actor);
  }

  label(actor, number, label) {
    const thread = this.issue(number);
    if (thread.labels.includes(label)) return;
    thread.labels.push(label);
    thread.labelled[label] = { id: `label-LE_${this.nextId()}`, issue: number, label, by: actor, at: this.stamp() };
    this.#tell(thread, 'labeled', actor, { label });
  }

  unlabel(actor, number, label) {
    const thread = this.issue(number);
    if (!thread.labels.includes(label)) return;
    thread.labels = thread.labels.filter((other) => other !== label);
    this.#tell(thread, 'unlabeled', actor, { label });
  }

  assign(actor, number, login) {
    const thread = this.issue(number);
    if (thread.assignees.includes(login)) return;
    thread.assignees.push(login);
    this.#tell(thread, 'assigned', actor, { login });
  }

  unassign(actor, number, login) {
    const thread = this.issue(number);
    if (!thread.assignees.includes(login)) return;
    thread.assignees = thread.assignees.filter((other) => other !== login);
    this.#tell(thread, 'unassigned', actor, { login });
  }

  comment(author, number, body) {
    const [id, at, thread] = [this.nextId(), this.stamp(), this.issue(number).number];
    const comment = { id, nodeId: `IC_${id}`, thread, author, body: fitting(body), at, updatedAt: at, eyes: [] };
    this.allComments.push(comment);
    this.happen({ kind: 'comment', action: 'created', actor: author, thread, comment: { id, at }, body });
    return comment;
  }

  findComment = (id) => this.allComments.find((comment) => comment.id === id);

  editComment(actor, id, body) {
    const comment = this.findComment(id);
    if (!comment) return;
    Object.assign(comment, { body: fitting(body), updatedAt: this.stamp() });
    this.happen({ kind: 'comment', action: 'edited', actor, author: comment.author, thread: comment.thread, body });
  }

  /** `verdict` is `approve`, `changes` or `comment`. */
  review(by, number, { verdict, body = '', comments = [] }) {
    const pull = this.issue(number);
    const id = `PRR_${this.nextId()}`;
    pull.reviews.push({ id, by, at: this.stamp(), verdict, commit: pull.headSha, body, comments });
    this.happen({ kind: 'review', action: 'submitted', actor: by, thread: number, verdict, body });
  }

  /** With `after` null the branch is deleted. */
  setRef(actor, branch, after) {
    const before = this.refs.get(branch) ?? null;
    if (after === before) return;
    if (after) this.refs.set(branch, after);
    else this.refs.delete(branch);
    this.happen({ kind: 'ref', actor, branch, before, after });
    for (const pull of this.pulls()) {
      if (pull.state !== 'open' || (pull.head !== branch && pull.base !== branch)) continue;
      if (!after) this.close(actor, pull.number);
      else if (pull.head === branch) {
        pull.headSha = after;
        this.#tell(pull, 'synchronize', actor);
      } else if (this.settings.pushMarksMerged && this.git.contains(after, pull.headSha)) this.#merged(actor, pull);
    }
  }

  /** The merge commit, or null for a conflict. */
  mergeInto(actor, branch, commit, { squash = false } = {}) {
    const tip = this.refs.get(branch);
    const { files, conflicts } = this.git.merge(tip, commit);
    if (conflicts.length > 0) return null;
    const merged = this.git.commit(files, squash ? [tip] : [tip, commit], 'Merge', actor);
    this.setRef(actor, branch, merged);
    return merged;
  }

  mergePull(actor, number, method) {
    const pull = this.issue(number);
    if (pull.state !== 'open' || pull.draft) throw new Error(`#${number} is closed or a draft, and cannot be merged.`);
    const merged = this.mergeInto(actor, pull.base, pull.headSha, { squash: method === 'squash' });
    if (!merged) throw new Error(`#${number} conflicts with ${pull.base}.`);
    if (pull.state === 'open') this.#merged(actor, pull);
    return merged;
  }

  #merged(actor, pull) {
    pull.state = 'merged';
    this.#tell(pull, 'closed', actor, { merged: true });
    if (pull.base !== DEFAULT_BRANCH) return;
    for (const [, number] of pull.body.matchAll(CLOSING_KEYWORD)) {
      if (this.threads.has(Number(number))) this.close(actor, Number(number));
    }
  }
}

function fitting(body) {
  if (body.length > MAX_BODY)
    throw new Error(`Validation Failed: body is too long (maximum is ${MAX_BODY} characters)`);
  return body;
}
