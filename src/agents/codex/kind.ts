import { stringify } from 'smol-toml';
import * as z from 'zod';
import { writes } from '../../core/job/team.ts';
import { quoted } from '../../sandbox/quoted.ts';
import { isKey } from '../credentials.ts';
import { stopped } from '../endings.ts';
import type { Kind, Launch } from '../outside/kind.ts';
import { responsesDialect } from './dialect.ts';
import { KEY } from './faults.ts';

/** These reach for other hosts, load the repository's code, cost extra or wait for ever. */
const FEATURES_OFF = [
  ...['plugins', 'remote_plugin', 'apps', 'tool_suggest', 'api_key_model_discovery', 'hooks', 'shell_snapshot'],
  ...['image_generation', 'fast_mode', 'goals', 'unbounded_connection_retries'],
];
/** Codex gives its MCP servers only the variables that are named. */
const NETWORK_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];
/** The editing tool has no switch: a model has it if its entry in the catalogue says so. */
const WITHOUT_EDITING =
  'JSON.stringify({ models: JSON.parse(fs.readFileSync(0)).models.map((model) => ({ ...model, apply_patch_tool_type: null })) })';

function config({ role, instructions, model, mcp, proxy, folder, dir }: Launch): string {
  return stringify({
    model: model.name,
    // Not every model has a level above this.
    model_reasoning_effort: role.effort === 'max' ? 'xhigh' : role.effort,
    model_provider: 'proxy',
    model_providers: {
      proxy: { name: 'proxy', base_url: `${proxy.url}/v1`, env_key: 'CODEX_API_KEY', wire_api: 'responses' },
    },
    ...(!writes(role) && { model_catalog_json: `${folder}/models.json` }),
    developer_instructions: instructions,
    // Nothing of the repository's is loaded: no settings, hooks, skills or servers. Its instructions are in the context.
    projects: { [dir]: { trust_level: 'untrusted' } },
    project_doc_max_bytes: 0,
    skills: { include_instructions: false, bundled: { enabled: false } },
    agents: { enabled: false },
    analytics: { enabled: false },
    check_for_update_on_startup: false,
    web_search: 'disabled',
    features: {
      ...Object.fromEntries(FEATURES_OFF.map((name) => [name, false])),
      shell_tool: role.tools.includes('shell'),
    },
    mcp_servers: Object.fromEntries(
      Object.entries(mcp).map(([name, server]) => [
        name,
        { ...server, env_vars: NETWORK_VARIABLES, required: true, startup_timeout_sec: 120 },
      ]),
    ),
  });
}

/** Strict output takes only closed objects with no optional property, and has no `default` or `oneOf`. */
function strictSchema(report: z.ZodType): object {
  const { $schema: _, ...schema } = z.toJSONSchema(report, {
    io: 'input',
    override({ jsonSchema: node }) {
      if (node.properties) Object.assign(node, { required: Object.keys(node.properties), additionalProperties: false });
      Object.assign(node, { default: undefined, oneOf: undefined, anyOf: node.anyOf ?? node.oneOf });
    },
  });
  return schema;
}

export const codex: Kind = {
  title: 'Codex',
  package: '@openai/codex',
  version: '0.177.4',
  entry: 'bin/codex.js',
  variable: 'ORCHESTRATE_CODEX',

  async connect(keyring) {
    const key = keyring.keys.openai;
    if (isKey(key)) return responsesDialect(key, keyring);
    return stopped('blocked', `The OpenAI API key is missing or malformed. Put the key, and nothing else, in ${KEY}.`);
  },

  launch(launch) {
    const { role, report, command, folder } = launch;
    const program = command.map(quoted).join(' ');
    const catalogue = `${program} debug models --bundled | ${quoted(command[0])} -p ${quoted(WITHOUT_EDITING)} > ${quoted(folder)}/models.json`;
    // Codex's own sandbox would have to start inside the one that it is in already.
    const options = `--dangerously-bypass-approvals-and-sandbox --ephemeral --ignore-rules --skip-git-repo-check`;
    return {
      files: { 'config.toml': config(launch), 'report.json': JSON.stringify(strictSchema(report)) },
      script: [
        ...(writes(role) ? [] : [catalogue]),
        `${program} exec ${options} --output-schema ${quoted(folder)}/report.json -`,
      ].join('\n'),
      env: { CODEX_HOME: folder, CODEX_API_KEY: launch.proxy.key },
    };
  },

  readOutput: (stdout) => (stdout.trim() ? { report: stdout } : { said: '' }),
};
