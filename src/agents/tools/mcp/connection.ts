import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  type CallToolResult,
  CallToolResultSchema,
  type Tool as Listed,
  ListToolsResultSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { withinAwake } from '../../../sandbox/awake.ts';
import type { Started } from '../../../sandbox/sandbox.ts';
import { LONGEST_TIMER_MS } from '../../endings.ts';
import { bounded, COMMAND_MINUTES, failure, type ToolResult } from '../tool.ts';
import { SandboxTransport } from './transport.ts';

/** A first start may download the server. */
const START_MINUTES = 5;
/** Every request carries every definition. */
const MAX_LISTED = { pages: 100, bytes: 200_000 };

export interface Connection {
  instructions: string;
  tools: Listed[];
  call(tool: string, input: Record<string, unknown>): Promise<ToolResult>;
  close(): Promise<void>;
}

/**
 * Greets a server and lists its tools, or stops it and says what went wrong. Requests go by `client.request`, since
 * `listTools` and `callTool` would compile and run the server's output schemas outside the sandbox.
 */
export async function connect(process: Started, deadline: number): Promise<Connection | { fault: string }> {
  const transport = new SandboxTransport(process);
  const client = new Client({ name: 'orchestrate', version: '1' });
  /** The client's own timer would run on while the machine sleeps, so it is set out of reach. */
  const within = <T>(minutes: number, work: (options: RequestOptions) => Promise<T>): Promise<T> =>
    withinAwake(Math.min(minutes * 60_000, deadline - Date.now()), (signal) =>
      work({ signal, timeout: LONGEST_TIMER_MS }),
    );

  async function listTools(options: RequestOptions): Promise<Listed[]> {
    const tools = new Map<string, Listed>();
    let bytes = 0;
    let cursor: string | undefined;
    for (let page = 0; page < MAX_LISTED.pages; page++) {
      const listed = await client.request({ method: 'tools/list', params: { cursor } }, ListToolsResultSchema, options);
      for (const tool of listed.tools) {
        tools.set(tool.name, tool);
        bytes += JSON.stringify([tool.name, tool.description, tool.inputSchema]).length;
      }
      if (bytes > MAX_LISTED.bytes) break;
      cursor = listed.nextCursor;
      if (!cursor) return [...tools.values()];
    }
    throw new Error(
      `Its tools take more than ${MAX_LISTED.bytes / 1000} kB or ${MAX_LISTED.pages} pages. Turn some off`,
    );
  }

  async function call(name: string, input: Record<string, unknown>): Promise<ToolResult> {
    try {
      const request = { method: 'tools/call', params: { name, arguments: input } } as const;
      const result = await within(COMMAND_MINUTES, (options) => client.request(request, CallToolResultSchema, options));
      return { text: bounded(textOf(result)), isError: result.isError === true };
    } catch (error) {
      const gone = transport.ending && `This server is gone, so go on without its tools. ${transport.ending}`;
      return failure(bounded(gone ?? (error as Error).message));
    }
  }

  try {
    const tools = await within(START_MINUTES, async (options) => {
      await client.connect(transport, options);
      return client.getServerCapabilities()?.tools ? listTools(options) : [];
    });
    return { instructions: client.getInstructions() ?? '', tools, call, close: () => transport.close() };
  } catch (error) {
    const cause = transport.ending === null ? `${(error as Error).message.slice(0, 300)}. ` : '';
    await transport.close();
    return { fault: `${cause}${transport.ending}` };
  }
}

/** An image that the API refused would end the work, so only text goes through. */
function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return `[A link to ${part.uri}]`;
    if (part.type !== 'resource') return `[Left out: ${part.type} of type ${part.mimeType}]`;
    return 'text' in part.resource ? part.resource.text : `[Left out: the binary resource ${part.resource.uri}]`;
  });
  if (structuredContent && !content.some(({ type }) => type === 'text')) parts.push(JSON.stringify(structuredContent));
  const text = parts.join('\n');
  return text.trim() ? text : '(no output)';
}
