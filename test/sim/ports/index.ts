import { never } from '../clock.ts';
import { ServerFault } from '../seam.ts';
import { archive as pastRuns } from './archive.ts';
import { boards } from './boards.ts';
import { commits } from './commits.ts';
import { issues, pulls } from './issues.ts';
import { reader, shelf } from './reader.ts';
import { runners } from './runners.ts';
import { store } from './store.ts';

/**
 * One controller's ports. Where the real adapter makes several requests, `step` stands between them, so that another
 * controller or a fault can come in between. The seam knows a step as `port.method/step`.
 */
export function portsFor(world, controller) {
  const { seam, clock, happen } = world;
  const context = { ...world, step: (name, ...args) => seam.call(controller, name, args, () => {}) };
  const guard = (port, methods) => seam.guard(controller, port, methods);
  const { save, archive, isArchived, saveLoopClaim, readLessons, saveLessons } = guard('store', store(context));
  const say = (level) => (line) => happen({ kind: 'log', level, by: controller.id, line });
  return {
    reader: { ...guard('reader', reader(context)), filesAt: (commit) => guard('reader.filesAt', shelf(world, commit)) },
    store: {
      save: refusing(save),
      archive: refusing(archive),
      isArchived,
      saveLoopClaim: refusing(saveLoopClaim, false),
      readLessons,
      saveLessons: refusing(saveLessons),
    },
    archive: guard('archive', pastRuns(context)),
    runners: guard('runners', runners(context)),
    commits: guard('commits', commits(context)),
    issues: guard('issues', issues(context)),
    pulls: guard('pulls', pulls(context)),
    boards: guard('boards', boards(context)),
    clock: { now: () => clock.now, sleep: (ms) => clock.sleep(ms).then(() => controller.isAlive || never()) },
    log: {
      info: say('info'),
      step: (step) => world.onStep?.(controller, step),
      error(line) {
        controller.errors.push(line);
        say('error')(line);
      },
    },
  };
}

/** The real store answers a server fault with a refusal, whether or not the write stands. */
function refusing(write, refusal) {
  return (...args) =>
    write(...args).catch((error) => {
      if (error instanceof ServerFault) return refusal ?? { refused: error.message };
      throw error;
    });
}
