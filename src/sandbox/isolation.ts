import { execa } from 'execa';
import { locate, systemProgram } from './programs.ts';
import { SandboxUnavailable } from './sandbox.ts';

/** Commands see themselves as an ordinary user: as a root without capabilities, `tar` and others fail. */
export const USER = { name: 'sandbox', id: '1000', home: '/home/sandbox' };

/** What every command gives up. Its network is made apart, by `openNetwork`. */
export const ISOLATION = [
  ...['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
  ...['--uid', USER.id, '--gid', USER.id, '--hostname', USER.name],
  ...['--cap-drop', 'ALL', '--new-session', '--die-with-parent'],
  ...['--proc', '/proc', '--dev', '/dev'],
  // When the worker is root, commands own the kernel's settings in /proc/sys, capabilities or not.
  ...(process.getuid?.() === 0 ? ['--remount-ro', '/proc'] : []),
];

export const APPARMOR_SWITCH = 'kernel.apparmor_restrict_unprivileged_userns';

/** Why bubblewrap does not work here, or null if it does. */
export async function bubblewrapFault(): Promise<string | null> {
  const trial = ['--ro-bind', '/', '/', '--unshare-net', ...ISOLATION, systemProgram('true')];
  try {
    const { failed, stderr, shortMessage } = await execa(locate('bwrap'), trial, { extendEnv: false, reject: false });
    return failed ? stderr || `${shortMessage}` : null;
  } catch (error) {
    return (error as Error).message;
  }
}

export function unavailable(fault: string): SandboxUnavailable {
  return new SandboxUnavailable(
    [
      `Orchestrate runs commands only in a sandbox, and cannot make one here: ${fault}`,
      'It needs Linux with bubblewrap, nsenter and user namespaces, which most containers forbid.',
      'On Debian or Ubuntu, run:',
      '  sudo apt-get install -y bubblewrap util-linux',
      'On Ubuntu 24.04 and later, also:',
      `  sudo sysctl -w ${APPARMOR_SWITCH}=0`,
    ].join('\n'),
  );
}
