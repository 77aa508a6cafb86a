import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { sendReply } from '../../test/stand-ins/model/wire.ts';

export const MODEL = 'claude-opus-5-6';

/**
 * Answers each Messages request with the next step, on loopback. Every engine gets the same bare replies: the model's
 * stand-in adds thinking, which is sent back, and takes longer over a longer prompt.
 */
export async function replay(steps) {
  const sizes = [];
  const server = createServer(async (request, response) => {
    const { length } = await buffer(request);
    const step =
      request.method === 'POST' && request.url.split('?')[0] === '/v1/messages' && steps[sizes.push(length) - 1];
    if (!step) return response.writeHead(404).end();
    const [block] = step.blocks;
    const reply =
      block.type === 'tool_use'
        ? { blocks: [{ ...block, id: `toolu_${sizes.length}` }], stopReason: 'tool_use' }
        : { blocks: [block], stopReason: 'end_turn' };
    sendReply(response, { body: { model: MODEL }, reply, usage: { input_tokens: 100, output_tokens: 10 } });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    sizes,
    bytes: () => sizes.reduce((sum, size) => sum + size, 0),
    close: () => server.close(),
  };
}
