const inWorkspace = (path) => (path.startsWith('/') ? path : `/workspace/${path}`);

/** Claude Code sends a call back with its defaults filled in, and a signature covers the call. */
const edit = (path, old_string, new_string) => [
  'Edit',
  { replace_all: false, file_path: inWorkspace(path), old_string, new_string },
];

const EDITOR = {
  view: ({ path }) => ['Read', { file_path: inWorkspace(path) }],
  create: ({ path, file_text }) => edit(path, '', file_text),
  str_replace: ({ path, old_str, new_str }) => edit(path, old_str, new_str),
};
const TOOLS = {
  bash: (input) => ['Bash', input],
  report: (input) => ['StructuredOutput', input],
  str_replace_based_edit_tool: (input) => EDITOR[input.command](input),
};

/** When the client is Claude Code, a step's calls go to that program's own tools. */
export function forClaudeCode(step, { tools = [] }) {
  if (!step.blocks || !tools.some(({ name }) => name === 'StructuredOutput')) return step;
  const blocks = step.blocks.map((block) => {
    if (!Object.hasOwn(TOOLS, block.name)) return block;
    const [name, input] = TOOLS[block.name](block.input);
    return { ...block, name, input };
  });
  return { ...step, blocks };
}
