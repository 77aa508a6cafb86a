/**
 * A turn is what one agent does when it is asked, as plain data; spread several together to combine them.
 * - Any turn: `usd`, `ms`, `stop` (the job ends early with this), `dies`, `gate` (a promise to wait for).
 * - A writer's: `files`, `summary`, `understood`, `followUps`, `lesson`, `conclusion`.
 * - A judge's: `verdict`, `findings`. A planner's: `plan`, or `failure` with the reason.
 * In a script, a function of `{ job, files }` may stand for a turn.
 */
export const edits = (files, summary = 'Made the change.') => ({ files, summary });
export const note = (id, text = `note ${id}`) => edits({ [`notes/${id}.txt`]: `${text}\n` }, `Wrote "${text}".`);
/** Its note says BUG. */
export const fails =
  (more = {}) =>
  ({ job }) => ({ ...note(job.task.id, 'BUG'), ...more });
export const concludes = (kind, text) => ({ files: {}, conclusion: { kind, text } });
export const asks = (question) => concludes('question', question);
export const followsUp = (...titles) => ({ followUps: titles.map((title) => ({ title, description: `${title}.` })) });
export const approve = (...findings) => ({ verdict: 'approve', findings });
export const reject = (text, more = {}) => ({ verdict: 'changes', findings: [{ blocking: true, text, ...more }] });
export const stops = (reason, message) => ({ stop: { reason, message } });
export const dies = () => ({ dies: true });

/** Keeps the job at this turn until `release()`. Meanwhile the world can come to rest. */
export function hold(turn = {}) {
  const { promise, resolve } = Promise.withResolvers();
  return { ...turn, gate: promise, release: resolve };
}

/** The job hangs until it is cancelled or its runner times out. */
export const silent = () => hold();

/** A planned task that writes `notes/<id>.txt`. */
export const task = (id, more = {}) => ({
  id,
  title: `Write note ${id}`,
  description: `The description of ${id}.`,
  files: [`notes/${id}.txt`],
  acceptance: [`Note ${id} exists`],
  needs: [],
  ...more,
});
export const plan = (...tasks) => ({ summary: 'Write the notes.', contract: 'One line in each note.', tasks });

/** Turns, by part: `plan`, `write:<task>`, `judge:<task>`, `verify`, `report`, `criteria` or `review`. */
export class Scripts {
  #queues = new Map();
  /** `(part, { job, files }) => turn`, for whatever has no script. With nothing from it, all goes well. */
  otherwise = () => undefined;

  /** The task `*` stands for any task that has no script of its own. */
  add(part, ...turns) {
    this.#queues.set(part, [...(this.#queues.get(part) ?? []), ...turns]);
  }

  putBack(part, turn) {
    this.#queues.set(part, [turn, ...(this.#queues.get(part) ?? [])]);
  }

  next(part, situation) {
    const turn =
      this.#queues.get(part)?.shift() ??
      this.#queues.get(part.replace(/:.*/, ':*'))?.shift() ??
      this.otherwise(part, situation);
    return (typeof turn === 'function' ? turn(situation) : turn) ?? {};
  }

  /** The parts with a turn that was never begun. */
  unused() {
    return [...this.#queues].filter(([, turns]) => turns.some(({ isBegun }) => !isBegun)).map(([part]) => part);
  }
}
