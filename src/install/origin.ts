import { execa } from 'execa';

/** `https://host/owner/name.git`, `ssh://git@host:22/owner/name` or `git@host:owner/name`. */
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+\/|[:/])([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** OWNER/NAME, if `origin` is on that server. The same name on another server is another repository. */
export async function findOrigin(root: string, serverUrl: string): Promise<string | null> {
  const { stdout } = await execa('git', ['remote', 'get-url', 'origin'], { cwd: root, reject: false });
  const [, host, name = null] = REMOTE.exec(stdout) ?? [];
  return host?.toLowerCase() === new URL(serverUrl).hostname ? name : null;
}
