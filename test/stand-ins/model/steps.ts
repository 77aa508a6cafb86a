// A step is one scripted reply: the blocks that the model writes, and how the reply ends.

export const call = (name, input) => ({ blocks: [{ type: 'tool_use', name, input }] });
const editor = (input) => call('str_replace_based_edit_tool', input);

export const bash = (command) => call('bash', { command });
export const write = (path, text) => editor({ command: 'create', path, file_text: text });
export const replace = (path, old, text) => editor({ command: 'str_replace', path, old_str: old, new_str: text });
export const insert = (path, line, text) => editor({ command: 'insert', path, insert_line: line, insert_text: text });
export const view = (path, range) => editor({ command: 'view', path, view_range: range });
export const report = (object) => call('report', object);
export const say = (text) => ({ blocks: [{ type: 'text', text }] });
export const together = (...steps) => ({ blocks: steps.flatMap((step) => step.blocks) });

/**
 * Pads the reply with unseen thinking until it is `outputTokens` long. As with a real model, that thinking is input to
 * later requests, and a reply longer than `max_tokens` is cut. A cut step is played again if given more room.
 */
export const costing = (step, { outputTokens }) => ({ ...step, outputTokens });

const UNDER_WAY = say('Let me look at this.');

export const stopWith = (reason, step = UNDER_WAY) => ({ ...step, stopReason: reason });
/** An `error` event takes the place of the reply's end. */
export const midStreamError = (step = UNDER_WAY, error = { type: 'overloaded_error', message: 'Overloaded' }) => ({
  ...step,
  breaks: { error },
});
/** The stream closes before the reply's end. */
export const cutOff = (step = UNDER_WAY) => ({ ...step, breaks: 'closed' });

/** The headers `{ 'retry-after': '0' }` spare a test the client's back-off. */
export const httpError = (status, { type, message = 'Scripted error', code, headers } = {}) => ({
  error: { status, type, message, code, headers },
});

/** Answers a compaction request; what the step says is the summary. Without one, compaction uses up no step. */
export const whenCompacting = (step) => ({ ...step, forCompaction: true });
