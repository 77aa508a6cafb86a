import type { McpServer } from '../core/job/team.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Keyring } from './credentials.ts';
import type { Meter } from './meter.ts';
import type { Log } from './narrate.ts';

/** What the engines of one job share. */
export interface Workshop {
  sandbox: Sandbox;
  meter: Meter;
  keyring: Keyring;
  mcp: McpServer[];
  /** Epoch milliseconds, or Infinity. */
  deadline: number;
  log: Log;
}
