import { setTimeout as sleep } from 'node:timers/promises';
import type { Ports, Reader } from '../controller/ports.ts';
import { readProject } from '../core/config/project.ts';
import { createArchive } from './archive.ts';
import { createBoards } from './board/index.ts';
import type { Client } from './client.ts';
import { commentsSince } from './comments.ts';
import { createCommits } from './commits.ts';
import { unless } from './faults.ts';
import { filesAt } from './files.ts';
import { issueFacts } from './issue-facts.ts';
import { readIssues } from './issue-text.ts';
import { createIssues } from './issues.ts';
import { observe } from './observe.ts';
import { ownChecks } from './own-ci.ts';
import { createPulls } from './pulls.ts';
import { createRunners } from './runners.ts';
import { createStore } from './store.ts';
import { labelsOfFlows, survey } from './survey.ts';

interface OtherClients {
  /** Its token reaches Projects, which a workflow's own does not. */
  boardClient?: Client | null;
  /** An App's. Its pushes start the repository's CI, so it publishes only where the config says `ci: true`. */
  publisher?: Client | null;
}

/** The controller's ports on GitHub. `workflow` is the file name of the workflow that runs the jobs. */
export function githubPorts(client: Client, workflow: string, log: Ports['log'], others: OtherClients = {}): Ports {
  const { boardClient = null, publisher = null } = others;
  const { repos, actions } = client.rest;
  const writers = new Map<string, boolean>();
  // Every pass opens with a survey.
  let defaultBranch = '';

  const reader: Reader = {
    async survey(thread) {
      const found = await survey(client, thread);
      defaultBranch = found.defaultBranch;
      if (publisher) {
        const project = readProject(found.sources);
        const publishing = !('problem' in project) && project.config.ci ? publisher : client;
        Object.assign(ports, { commits: createCommits(publishing), pulls: createPulls(publishing) });
      }
      return found;
    },
    labelsOfFlows: (flows) => labelsOfFlows(client, flows),
    commentsSince: (time) => commentsSince(client, time),
    readIssues: (numbers) => readIssues(client, numbers),
    filesAt: (commit) => filesAt(client, commit),
    issueFacts: (issue, base) => issueFacts(client, issue, base ?? defaultBranch),
    ownChecks: (commit, names) => ownChecks(client, commit, names),
    observe: (known) => observe(client, known),

    async canWrite(username) {
      if (!writers.has(username)) {
        const reply = await unless([404], repos.getCollaboratorPermissionLevel({ ...client.repo, username }));
        writers.set(username, reply?.data.permission === 'admin' || reply?.data.permission === 'write');
      }
      return writers.get(username) === true;
    },

    async heldCi(head_sha) {
      const { data } = await actions.listWorkflowRunsForRepo({
        ...client.repo,
        head_sha,
        status: 'action_required',
        per_page: 10,
      });
      return data.workflow_runs.map((run) => ({ name: run.name ?? run.path, url: run.html_url }));
    },
  };

  const ports: Ports = {
    reader,
    quota: client.quota,
    boards: createBoards(boardClient, client.repo),
    store: createStore(client),
    archive: createArchive(client),
    runners: createRunners(client, workflow, () => defaultBranch),
    commits: createCommits(client),
    issues: createIssues(client),
    pulls: createPulls(client),
    clock: { now: () => client.now(), sleep: (ms) => sleep(ms) },
    log,
  };
  return ports;
}
