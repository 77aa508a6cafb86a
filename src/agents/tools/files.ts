import { failure, MAX_RESULT_BYTES, type Shell, success, type ToolResult } from './tool.ts';

const MAX_EDITED_BYTES = 8 * 1024 * 1024;

// The path travels in a variable and the content on standard input, so the shell interprets neither.
const REGULAR_FILE = `[ -f "$FILE" ] || { echo "There is no file at $FILE"; exit 1; }`;

const SHOW = `
if [ -d "$FILE" ]; then
  find -H "$FILE" -mindepth 1 -maxdepth 2 \\( -name .git -o -name node_modules \\) -prune -o -print | sort
  exit
fi
${REGULAR_FILE}
set -o pipefail
cat -n "$FILE" | sed -n "$LINE_RANGE"p`;

const READ = `
${REGULAR_FILE}
[ "$(wc -c < "$FILE")" -le ${MAX_EDITED_BYTES} ] || { echo "$FILE is too large for this tool. Use bash."; exit 1; }
base64 < "$FILE"`;

/** Writing in place keeps the file's mode, and a link stays a link. */
const WRITE = `
if [ -e "$FILE" ]; then ${REGULAR_FILE}; fi
mkdir -p "$(dirname "$FILE")" && cat > "$FILE"`;

export interface SandboxedFile {
  /** Numbered lines, or a folder's entries. A `last` of -1 is the last line. */
  show(first: number, last: number): Promise<ToolResult>;
  read(): Promise<Buffer | ToolResult>;
  write(content: Buffer): Promise<ToolResult>;
}

/** Only the sandbox ever resolves the path, so no link or `..` can lead to a file of the host. */
export function sandboxedFile(shell: Shell, path: string): SandboxedFile {
  const FILE = path.startsWith('/') ? path : `./${path}`;

  async function run(script: string, extra: Partial<Parameters<Shell>[0]>): Promise<ToolResult> {
    const { exitCode, output } = await shell({
      script,
      timeoutSeconds: 60,
      maxOutputBytes: MAX_RESULT_BYTES,
      ...extra,
      env: { ...extra.env, FILE },
    });
    return exitCode === 0 ? success(output) : failure(output.trim() || `${path} could not be reached in time.`);
  }

  return {
    show: (first, last) => run(SHOW, { env: { LINE_RANGE: `${first},${last === -1 ? '$' : last}` } }),
    async read() {
      const result = await run(READ, { maxOutputBytes: 2 * MAX_EDITED_BYTES });
      return result.isError ? result : Buffer.from(result.text, 'base64');
    },
    write: (content) => run(WRITE, { stdin: content }),
  };
}
