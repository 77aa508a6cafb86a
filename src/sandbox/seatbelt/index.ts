import { realpathSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Confinement, Mechanism, Pipes, Site } from '../confinement.ts';
import { Environment } from '../environment.ts';
import { HostView, realPaths } from '../host-view.ts';
import { locate } from '../programs.ts';
import { type Command, type Place, SandboxUnavailable } from '../sandbox.ts';
import { runGroup } from './group.ts';
import { openLoopback, takeTurn } from './loopback.ts';
import { profileFor } from './profile.ts';

/** Not all of /System, since /System/Volumes/Data is another way to everyone's files. */
const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot/Cryptexes'],
  ...['/Library/Apple', '/Library/Developer/CommandLineTools', '/Applications/Xcode.app'],
  ...['/Library/Frameworks', '/Library/Java/JavaVirtualMachines', '/Library/Preferences/com.apple.dt.Xcode.plist'],
  ...['db/dyld', 'db/timezone', 'select'].map((name) => `/private/var/${name}`),
  ...['hosts', 'protocols', 'services', 'ssl/cert.pem', 'ssl/openssl.cnf'].map((name) => `/private/etc/${name}`),
];

/** macOS: commands stay among the host's files, processes and ports, and a profile says which they may use. */
export const seatbelt: Mechanism = {
  open,
  unavailable: (fault) =>
    new SandboxUnavailable(
      `Orchestrate runs commands only in a sandbox, and cannot make one here: ${fault}\n` +
        'On macOS it needs /usr/bin/sandbox-exec, which does not work inside another sandbox. Start it from a plain terminal, or use a Linux virtual machine.',
    ),
};

/** The folder itself is not resolved: were it a link, a command could have chosen where it leads. */
const real = (folder: string): string => join(realpathSync.native(dirname(resolve(folder))), basename(resolve(folder)));
const inside = ({ dir, home }: Place): Place => ({ dir: real(dir), home: real(home) });

async function open(site: Site): Promise<Confinement> {
  const view = new HostView(SYSTEM, site);
  const environment = new Environment(view, site);
  const toolchains = [...new Set(realPaths(view.added))];

  async function runFrom(folder: string, command: Command, stopping: AbortSignal, pipes?: Pipes) {
    const { dir, home } = inside(command);
    const [temp, script, profile] = [join(folder, 'tmp'), join(folder, 'script'), join(folder, 'profile')];
    await Promise.all([mkdir(temp), writeFile(script, command.script), environment.furnish(home)]);
    const { proxy, port, closedPorts, refusals, close } = await openLoopback(site);
    try {
      const readable = [...toolchains, ...realPaths(command.visible ?? []), script, dir];
      const writable = [home, temp, ...(command.readOnly ? [] : [dir])];
      const { system, masked } = view;
      await writeFile(profile, profileFor({ system, masked, readable, writable, closedPorts }));
      const variables = {
        ...environment.variables(proxy),
        ...{ HOME: home, USER: userInfo().username, TMPDIR: temp, PORT: site.env.PORT ?? port },
        // The cache of the developer tools' shims, git among them, does not follow TMPDIR.
        xcrun_db: join(temp, 'xcrun_db'),
        ...command.env,
      };
      const line = [
        ...[locate('sandbox-exec'), '-f', profile],
        ...['/usr/bin/env', '-i', ...Object.entries(variables).map((pair) => pair.join('='))],
        ...['/bin/bash', '--norc', '-c', 'eval "set --; $(<"$1")"', 'bash', script],
      ];
      return { ...(await runGroup(line, command, stopping, pipes)), refusals: [...refusals] };
    } finally {
      close();
    }
  }

  return {
    inside,
    async run(command, stopping, pipes) {
      // Not under `scratch`, which may be deep: a Unix socket's path holds 104 bytes.
      const folder = await realpath(await mkdtemp(join(tmpdir(), 'run-')));
      const leave = command.alone ? await takeTurn(command.timeoutSeconds * 1000, stopping) : null;
      try {
        return await runFrom(folder, command, stopping, pipes);
      } finally {
        leave?.();
        // A command can leave a folder read-only. The system clears it in time, and it must not cost the work.
        await rm(folder, { recursive: true, force: true }).catch(() => {});
      }
    },
    close() {},
  };
}
