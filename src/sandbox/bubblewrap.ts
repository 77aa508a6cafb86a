import { dirname } from 'node:path';
import { runConfined } from './process.ts';
import { type Sandbox, WORKSPACE } from './sandbox.ts';

export async function openSandbox(_options: { scratch: string; hosts: string[] }): Promise<Sandbox> {
  const closing = new AbortController();
  return {
    run(command) {
      const env = {
        PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`,
        HOME: '/home/sandbox',
        LANG: 'C.UTF-8',
        CI: 'true',
        NO_COLOR: '1',
        ...command.env,
      };
      const shown = [
        '/usr',
        '/bin',
        '/lib',
        '/lib64',
        '/etc/alternatives',
        process.execPath,
        ...(command.visible ?? []),
      ];
      const bwrap = [
        ...['bwrap', '--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
        ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
        ...shown.flatMap((path) => ['--ro-bind-try', path, path]),
        ...['--bind', command.home, '/home/sandbox', command.readOnly ? '--ro-bind' : '--bind', command.dir, WORKSPACE],
        ...['--chdir', WORKSPACE, '--clearenv', ...Object.entries(env).flatMap((pair) => ['--setenv', ...pair])],
      ];
      return runConfined(bwrap, command, closing.signal);
    },
    close: async () => closing.abort(),
  };
}
