import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { openAccounts, priceOf } from './accounts.ts';
import { forClaudeCode } from './claude-code.ts';
import { flatten } from './prompt.ts';
import { compose, composeSummary } from './reply.ts';
import { answerResponses } from './responses.ts';
import { refusal } from './rules.ts';
import { nextStep, openScripts } from './scripts.ts';
import { sendError, sendReply } from './wire.ts';

export { OPENAI_PRICE } from './responses.ts';
export * from './steps.ts';

/** After these a client sends the same request again. */
const VOID_REPLIES = ['schema_enforcement_failed', 'server_timeout'];

/** Scripted Messages and Responses APIs on the loopback address. `bytesPerToken: 1` is the densest that text can be. */
export async function startModel({ key = 'test-key', bytesPerToken = 4 } = {}) {
  const scripts = openScripts();
  const { tokensOf, readPrompt } = openAccounts(bytesPerToken);
  const requests = [];
  const violations = [];

  function refuse(response, error) {
    violations.push(error.message);
    sendError(response, error);
  }

  async function answer(request, response) {
    const [path] = request.url.split('?');
    if (path === '/v1/messages/count_tokens' && request.method === 'POST') {
      const body = JSON.parse(await text(request));
      const refused = refusal(key, request.headers, { ...body, max_tokens: 1, stream: true });
      if (refused) return refuse(response, refused);
      response.writeHead(200, { 'content-type': 'application/json' });
      return response.end(
        JSON.stringify({ input_tokens: Math.ceil(JSON.stringify(body.messages).length / bytesPerToken) }),
      );
    }
    if (request.method !== 'POST' || !['/v1/messages', '/v1/responses'].includes(path)) {
      return refuse(response, { status: 404, message: `No route for ${request.method} ${request.url}` });
    }
    const json = await text(request);
    const body = JSON.parse(json);
    const record = { bytes: Buffer.byteLength(json), max_tokens: body.max_tokens, body, usage: null, costUsd: 0 };
    requests.push(record);
    if (path === '/v1/responses') {
      return answerResponses({ key, scripts, bytesPerToken, violations }, request.headers, record, response);
    }
    const refused = refusal(key, request.headers, body);
    if (refused) return refuse(response, refused);

    const play = scripts.playOf(body);
    play.conversation.requests.push(record);
    const step = forClaudeCode(await nextStep(play, body), body);
    play.failed = Boolean(step.error || step.breaks || VOID_REPLIES.includes(step.stopReason));
    if (step.error) return sendError(response, step.error);

    const entries = flatten(body);
    const setting = { room: body.max_tokens, tokensOf, conversation: play.id, before: entries.at(-1).hash };
    const reply = body.compaction ? composeSummary(step, setting) : compose(step, setting);
    play.cut = reply.cut && !step.breaks ? { step, room: body.max_tokens } : null;
    record.usage = { ...readPrompt(body, entries), output_tokens: reply.outputTokens };
    record.costUsd = priceOf(body.model, record.usage);
    sendReply(response, { body, reply, usage: record.usage, breaks: step.breaks });
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => refuse(response, { status: 400, message: error.message })),
  );
  // Closing an idle connection could race with a client that is about to use it again.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /**
     * Queues one conversation for `{ role, task?, attempt? }`, or any number with `always: true`. A step may be a
     * function, async or not, of the conversation so far. Queued scripts go first, and then those that name the task.
     */
    script: (whom, steps, options) => scripts.add({ ...whom, ...options, steps }),
    /** `[{ role, task, attempt, system, prompt, toolResults, requests }]` */
    get conversations() {
      return scripts.conversations();
    },
    /** `[{ bytes, max_tokens, body, usage, costUsd }]`; `usage` is null where nothing was billed. */
    requests,
    /** One message for each request that was refused, had no script or came after its script's end. */
    violations,
    /** Names the queued scripts that no conversation took. */
    unused: scripts.unused,
    costUsd: () => requests.reduce((sum, request) => sum + request.costUsd, 0),
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
