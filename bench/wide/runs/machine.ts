import { randomUUID } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { control } from '../../../src/controller/control.ts';
import { jobFor } from '../../../src/core/job/job-for.ts';
import { issueOfJob } from '../../../src/core/job/job-id.ts';
import { RESULT_ARTIFACT, RESULT_FILE } from '../../../src/core/job/result.ts';
import { Client } from '../../../src/github/client.ts';
import { githubPorts } from '../../../src/github/ports.ts';
import { readRun } from '../../../src/github/store.ts';
import { carryOut } from '../../../test/sim/worker/index.ts';
import { issueToken } from '../../../test/stand-ins/github/state/tokens.ts';
import { Mirror } from './mirror.ts';

const FOR_BOARD = { 'organization-projects': 'write' };

/**
 * A runner for the GitHub stand-in that starts no process. `control` is the real controller on the real adapters, and
 * `work` is the simulation's scripted worker. What either reports as an error goes to `errors`. With `oneToken`
 * the board's writes count against the same limits as the rest, as the App's do.
 */
export function inProcess({ time, times, scripts, errors, oneToken }) {
  let mirror = null;
  return class {
    isAlive = true;

    constructor(store, run, job) {
      Object.assign(this, { store, run, job });
    }

    stop() {
      this.isAlive = false;
    }

    work() {
      const { store, run, job } = this;
      return time.during(async () => {
        await time.sleep(times.runnerStart);
        this.startedAt = time.now;
        const client = this.#client(
          oneToken
            ? issueToken(store, { ...job.permissions, ...FOR_BOARD }, { run })
            : issueToken(store, job.permissions, { run, job }),
        );
        await (job.name === 'control' ? this.#control(client) : this.#work(client));
        job.ms = time.now - this.startedAt;
        return 'success';
      });
    }

    #client(token) {
      const { apiUrl, serverUrl } = this.store;
      return new Client({ token, apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, owner: 'owner', repo: 'repo' });
    }

    #control(client) {
      const { id, inputs, payload } = this.run;
      const { issue, comment } = payload;
      const hint = inputs.job
        ? { kind: 'job', job: inputs.job, workflowRun: id }
        : issue
          ? { kind: 'thread', thread: issue.number, comment: { id: comment.id, at: Date.parse(comment.created_at) } }
          : { kind: 'sweep' };
      const log = { info() {}, error: (line) => errors.push(line) };
      const boardClient = oneToken ? client : this.#client(this.store.secrets.PROJECT_TOKEN);
      return control(githubPorts(client, 'orchestrate.yml', log, { boardClient }), hint, randomUUID());
    }

    async #work(client) {
      const { store, run } = this;
      const job = await this.#findJob(client);
      if (!job) return;
      mirror ??= new Mirror(store.git);
      mirror.catchUp();
      const result = await carryOut({ github: mirror, clock: time, times, scripts, happen() {} }, this, job);
      if (result.work) result.work.tree = mirror.treeOf(result.work);
      store.artifacts.push({
        ...{ id: store.nextLargeId(), run, name: RESULT_ARTIFACT, signature: randomUUID(), digest: 'sha256:' },
        ...{ createdAt: store.timestamp(), expiresAt: store.now() + 90 * 24 * 3_600_000 },
        data: Buffer.from(zipSync({ [RESULT_FILE]: strToU8(JSON.stringify(result)) })),
      });
    }

    async #findJob(client) {
      const { id, inputs } = this.run;
      for (let pause = 1000; ; pause *= 2) {
        const { run } = await readRun(client, issueOfJob(inputs.job));
        const record = run.jobs.find((job) => job.id === inputs.job);
        if (record?.workflowRun !== null) return record?.workflowRun === id ? jobFor(run, record) : null;
        if (pause > 32_000) return void errors.push(`The dispatch of ${inputs.job} was not put on record in time.`);
        await time.sleep(pause);
      }
    }
  };
}
