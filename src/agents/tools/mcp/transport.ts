import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import type { Started } from '../../../sandbox/sandbox.ts';

/** MCP over the pipes of a process in the sandbox. The SDK's own transport would start one on the host. */
export class SandboxTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the server is gone, once it is. */
  ending: string | null = null;
  readonly #process: Started;
  readonly #buffer = new ReadBuffer();
  readonly #ended: Promise<void>;
  #fault: string | null = null;

  constructor(process: Started) {
    this.#process = process;
    this.#ended = process.finished
      .then(
        ({ exitCode, output }) => {
          const how = this.#fault ?? (exitCode === null ? 'It was stopped.' : `It ended with exit status ${exitCode}.`);
          return output.trim() ? `${how} Its error output:\n${output.trim()}` : how;
        },
        (error: Error) => error.message,
      )
      .then((ending) => {
        this.ending = ending;
        this.onclose?.();
      });
  }

  async start(): Promise<void> {
    this.#process.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
  }

  /** A write to a server that has ended is lost, and `onclose` tells of that. */
  async send(message: JSONRPCMessage): Promise<void> {
    this.#process.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#process.stop();
    return this.#ended;
  }

  #receive(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      this.#fault = 'It was stopped for sending a message of more than 10 MB.';
      this.#process.stop();
      return;
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch {
        // A banner or a log line on standard output is no message, and does no harm.
      }
    }
  }
}
