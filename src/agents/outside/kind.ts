import type * as z from 'zod';
import type { McpServer, Model, Role } from '../../core/job/team.ts';
import type { Keyring } from '../credentials.ts';
import type { Stopped } from '../endings.ts';
import type { Dialect } from '../proxy/dialect.ts';

export interface NpmProgram {
  title: string;
  package: string;
  /** The one that Orchestrate was tested with. */
  version: string;
  /** The script that starts it, inside its package. It must work without the package's install scripts. */
  entry: string;
  /** Names a folder where it is installed already. */
  variable: string;
}

export interface Launch {
  role: Role;
  report: z.ZodType;
  /** The role's prompt and the context. The assignment itself comes on standard input. */
  instructions: string;
  model: Model;
  mcp: Record<string, { command: string; args: string[]; env: McpServer['env'] }>;
  proxy: { url: string; key: string };
  /** Node, and the program's entry. */
  command: [string, string];
  /** Where `files` will be. It is new for each run, as the home folder is open to the repository's code. */
  folder: string;
  /** The working copy, as the program sees it. */
  dir: string;
}

/** A coding agent from npm. */
export interface Kind extends NpmProgram {
  connect(keyring: Keyring): Promise<Dialect | Stopped>;
  launch(launch: Launch): { files: Record<string, string>; script: string; env: Record<string, string> };
  /** The report as JSON, or else what the program said in its place. */
  readOutput(stdout: string): { report: string } | { said: string };
}
