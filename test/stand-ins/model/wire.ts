import { randomUUID } from 'node:crypto';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};
const NOTHING = { input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 0 };

export function sendError(response, { status, type = ERROR_TYPES[status] ?? 'api_error', message, code, headers }) {
  const error = { type, message, details: code && { error_code: code } };
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ type: 'error', error, request_id: `req_${randomUUID()}` }));
}

export function sendReply(response, { body, reply, usage, breaks }) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  // A compaction's tokens are reported as an iteration, and left out of the top-level figures.
  const shown = body.compaction ? { ...NOTHING, iterations: [{ type: 'compaction', ...usage }] } : usage;
  const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model: body.model, content: [] };

  const opening = body.compaction ? NOTHING : { ...usage, output_tokens: 1 };
  send('message_start', { message: { ...message, stop_reason: null, stop_sequence: null, usage: opening } });
  for (const [index, block] of reply.blocks.entries()) {
    const { start, deltas } = split(block);
    send('content_block_start', { index, content_block: start });
    send('ping');
    for (const delta of deltas) send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  if (breaks?.error) send('error', breaks);
  if (!breaks) {
    const details = { type: reply.stopReason, ...(reply.stopReason === 'refusal' && { category: 'cyber' }) };
    send('message_delta', {
      delta: { stop_reason: reply.stopReason, stop_sequence: null, stop_details: details },
      usage: { output_tokens: shown.output_tokens, iterations: shown.iterations },
    });
    send('message_stop');
  }
  response.end();
}

/** `share` is how much of a block was written before `max_tokens` cut it. */
function split({ share = 1, ...block }) {
  const thirds = (type, key, whole) => {
    const text = whole.slice(0, Math.floor(whole.length * share));
    const at = (third) => Math.floor((text.length * third) / 3);
    return [0, 1, 2].map((third) => ({ type, [key]: text.slice(at(third), at(third + 1)) }));
  };
  switch (block.type) {
    case 'thinking':
      return {
        start: { ...block, thinking: '', signature: '' },
        deltas: [
          ...thirds('thinking_delta', 'thinking', block.thinking),
          { type: 'signature_delta', signature: block.signature },
        ],
      };
    case 'tool_use':
      return {
        start: { ...block, input: {} },
        deltas: thirds('input_json_delta', 'partial_json', JSON.stringify(block.input)),
      };
    case 'compaction':
      return {
        start: { ...block, content: null },
        deltas: [{ type: 'compaction_delta', content: block.content, encrypted_content: null }],
      };
    default:
      return { start: { ...block, text: '' }, deltas: thirds('text_delta', 'text', block.text) };
  }
}
