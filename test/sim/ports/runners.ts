import { resultSchema } from '../../../src/core/job/result.ts';

export function runners({ actions, step }) {
  return {
    async dispatch(job, lookFirst) {
      const found = lookFirst && actions.workers.find((worker) => worker.job === job);
      if (lookFirst && !found) await step('runners.dispatch/create', job);
      return (found || actions.dispatch(job)).workflowRun;
    },

    sight(workflowRun, workEnded) {
      const { artifact, isAlive, startedAt } = actions.worker(workflowRun);
      if (artifact) return unpack(JSON.parse(artifact));
      if (isAlive && !workEnded) return { state: 'running', since: startedAt };
      const started = startedAt !== null;
      return { state: 'lost', started, why: started ? 'it left no result' : 'it never started' };
    },

    stop: (workflowRun) => actions.worker(workflowRun).end('cancelled'),
    wakeController: () => actions.wake('dispatch', { kind: 'sweep' }),
  };
}

function unpack(data) {
  if ('unstarted' in data) return { state: 'lost', started: false, why: data.unstarted };
  const { data: result, error } = resultSchema.safeParse(data);
  if (result) return { state: 'finished', result };
  return { state: 'lost', started: true, why: `its result was refused: ${error.issues[0].message}` };
}
