import { randomUUID } from 'node:crypto';

/** Every tool that a request offers, wherever it is declared. */
export function toolsOf({ tools = [], input }) {
  return [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap((tool) => tool.tools ?? tool);
}

const message = (text) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });

function addFile({ command, path, file_text }) {
  if (command !== 'create') throw new Error(`Codex has no tool like the editor's ${command}. Use bash.`);
  const lines = file_text.replace(/\n$/, '').split('\n');
  return ['*** Begin Patch', `*** Add File: ${path}`, ...lines.map((line) => `+${line}`), '*** End Patch'].join('\n');
}

/** A step's block as an output item for Codex. Its newer models call tools from a script. */
export function forCodex({ type, text, name, input }, body) {
  if (type === 'text') return message(text);
  if (name === 'report') return message(JSON.stringify(input));
  const [tool, given] = {
    bash: () => ['exec_command', { cmd: input.command }],
    str_replace_based_edit_tool: () => ['apply_patch', addFile(input)],
  }[name]?.() ?? [name, input];
  const call_id = `call_${randomUUID()}`;
  if (toolsOf(body).some((offered) => offered.name === 'exec')) {
    return {
      type: 'custom_tool_call',
      call_id,
      name: 'exec',
      input: `text(await tools.${tool}(${JSON.stringify(given)}))`,
    };
  }
  if (typeof given === 'string') return { type: 'custom_tool_call', call_id, name: tool, input: given };
  return { type: 'function_call', call_id, name: tool, arguments: JSON.stringify(given) };
}
