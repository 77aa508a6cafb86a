import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { Repository } from '../git/repository.ts';

export const OWNER = 'owner';
export const REPO = 'repo';
export const FULL_NAME = `${OWNER}/${REPO}`;
export const ACTIONS_BOT = 'github-actions[bot]';

const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
export const hasRole = (store, login, role) => ROLES.indexOf(store.users[login]) >= ROLES.indexOf(role);

export const isBot = (login) => login.endsWith('[bot]');
export const nodeId = (prefix, key) => `${prefix}_${Buffer.from(String(key)).toString('base64url')}`;

/** GitHub's timestamps stop at whole seconds. */
export const timestamp = (ms) => new Date(ms).toISOString().replace(/\.\d+Z$/, 'Z');

const defaultSettings = () => ({
  actionsCanOpenPulls: true,
  /** Whether a pull request into a branch other than the default counts as merged once its head is reachable. */
  fastForwardMarksMerged: true,
  /** Whether a job's token is refused when it moves a branch over somebody else's change to a workflow. */
  refusesInheritedWorkflowChanges: false,
  /** Whether a Contents PUT with the hash of a file that has since been deleted creates the file again. */
  staleShaRecreatesFile: false,
  /** Whether GitHub signs a commit that a bot makes through the API with no author or committer of its own. */
  signsApiCommits: true,
  /** See rulesets.ts. */
  rulesets: [],
  /** These three are only shown: see rest/settings.ts. */
  protections: [],
  organizationSecrets: [],
  workflowState: 'active',
  ownerIsUser: false,
  rerunKeepsArtifacts: false,
  dropEvents: false,
  dropJob: undefined,
  requestsPerHour: 1000,
  writesPerMinute: 80,
  writesPerHour: 500,
});

/** Everything that one stand-in knows. Emits `happening` (for people), `event` (for workflows) and `tick`. */
export class Store extends EventEmitter {
  /** Issues and pull requests, which share their numbers. A pull request is an issue with `pull` set. */
  issues = [];
  comments = [];
  labels = [];
  projects = [];
  checkRuns = [];
  statuses = [];
  runs = [];
  artifacts = [];
  refHistory = new Map();
  signedCommits = new Set();
  /** Other repositories on this server, by full name. They can only be fetched. */
  neighbours = new Map();
  tokens = new Map();
  interceptors = new Set();
  requests = [];
  timeline = [];
  violations = [];
  #offset = 0;
  #lastId = 0;

  constructor(root, options) {
    super();
    this.root = root;
    this.defaultBranch = options.defaultBranch ?? 'main';
    this.isPrivate = options.isPrivate ?? true;
    this.users = { ...(options.users ?? { maintainer: 'write', triager: 'triage', outsider: 'read' }) };
    this.secrets = { ...options.secrets };
    this.actions = { ...options.actions };
    this.env = { ...options.env };
    this.settings = { ...defaultSettings(), ...options.settings };
    this.git = new Repository(join(root, 'git', `${FULL_NAME}.git`), this.defaultBranch, () => this.now());
  }

  now() {
    return Date.now() + this.#offset;
  }

  timestamp() {
    return timestamp(this.now());
  }

  advance(ms) {
    this.#offset += Math.max(0, ms);
    this.emit('tick');
  }

  /** Never mistaken for an issue's number. */
  nextId() {
    return 1_000_000 + ++this.#lastId;
  }

  /** Comments and runs have outgrown 32 bits. */
  nextLargeId() {
    return 2 ** 33 + this.nextId();
  }

  happen(actor, kind, details) {
    const happening = { at: this.timestamp(), actor, kind, ...details };
    this.timeline.push(happening);
    this.emit('happening', happening);
  }

  /** Announces a webhook event. `subject` holds the records that its payload is built from. */
  fire(actor, name, action, subject) {
    this.emit('event', { actor, name, action, ...subject });
  }

  get htmlUrl() {
    return `${this.serverUrl}/${FULL_NAME}`;
  }

  get repoUrl() {
    return `${this.apiUrl}/repos/${FULL_NAME}`;
  }
}
