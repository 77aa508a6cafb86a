import * as z from 'zod';
import type { Role } from '../../core/job/team.ts';
import { quoted } from '../../sandbox/quoted.ts';
import { openAccount } from '../anthropic/account.ts';
import type { Kind } from '../outside/kind.ts';
import { messagesDialect } from './dialect.ts';

const TOOLS: Partial<Record<Role['tools'][number], string>> = { read: 'Read', edit: 'Edit', shell: 'Bash' };

const outputSchema = z.object({
  is_error: z.boolean(),
  result: z.string().default(''),
  structured_output: z.unknown().optional(),
});

export const claudeCode: Kind = {
  title: 'Claude Code',
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  entry: 'cli-wrapper.cjs',
  variable: 'ORCHESTRATE_CLAUDE_CODE',

  async connect(keyring) {
    const account = await openAccount('anthropic', keyring);
    return 'stop' in account ? account : messagesDialect(account);
  },

  launch({ role, report, instructions, model, mcp, proxy, command, folder }) {
    const tools = role.tools.flatMap((tool) => TOOLS[tool] ?? []);
    const allowed = [...tools, ...Object.keys(mcp).map((name) => `mcp__${name}`)];
    const words = [
      ...[...command, '--print', '--output-format=json', '--no-session-persistence'],
      // Nothing of the repository's or the home folder's is loaded: no settings, hooks, skills or servers.
      ...['--bare', '--setting-sources=', '--disable-slash-commands', '--strict-mcp-config'],
      ...['--permission-mode=dontAsk', `--tools=${tools}`, `--allowedTools=${allowed}`],
      ...[`--model=${model.name}`, `--effort=${role.effort}`],
      ...[`--append-system-prompt-file=${folder}/instructions`, `--mcp-config=${folder}/mcp.json`],
      `--json-schema=${JSON.stringify(z.toJSONSchema(report, { io: 'input', target: 'draft-7' }))}`,
    ];
    return {
      files: { instructions, 'mcp.json': JSON.stringify({ mcpServers: mcp }) },
      script: words.map(quoted).join(' '),
      env: {
        ANTHROPIC_BASE_URL: proxy.url,
        ANTHROPIC_API_KEY: proxy.key,
        ANTHROPIC_DEFAULT_HAIKU_MODEL: model.name,
        CLAUDE_CONFIG_DIR: folder,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
        CLAUDE_CODE_MAX_RETRIES: '6',
      },
    };
  },

  readOutput(stdout) {
    try {
      const { is_error, result, structured_output } = outputSchema.parse(JSON.parse(stdout));
      return is_error || structured_output === undefined
        ? { said: result }
        : { report: JSON.stringify(structured_output) };
    } catch {
      return { said: stdout };
    }
  },
};
