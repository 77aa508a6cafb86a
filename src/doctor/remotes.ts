import { execa } from 'execa';

/** OWNER/NAME of each remote on that host, `origin` first. */
export async function remotesOn(serverUrl: string, root: string): Promise<string[]> {
  const { stdout } = await execa('git', ['remote', '--verbose'], { cwd: root, reject: false });
  const lines = stdout.split('\n');
  const { hostname } = new URL(serverUrl);
  return [...lines.filter((line) => line.startsWith('origin\t')), ...lines].flatMap((line) => {
    // Both `scheme://user@host:port/owner/name` and `user@host:owner/name`.
    const [, host, name] =
      /\t(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/? \(fetch\)/.exec(line) ?? [];
    return name && host?.toLowerCase() === hostname ? [name] : [];
  });
}
