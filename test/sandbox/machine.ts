import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from './kit.ts';

/**
 * Stand-ins for a machine's system programs, in a folder to serve as the whole PATH, so that no real one can run.
 * Each fault is a file there: `blocked` (AppArmor), `stale` (package lists), `denied` (no rights), `container`.
 */
export function machine({ installed = [], faults = [], programs = {} }) {
  const script = (body) => `#!/bin/bash\ncd "\${0%/*}"\n${body}`;
  const asRoot = '[[ $EUID = 0 || $BY_SUDO ]] && [ ! -e denied ] || { echo "not permitted" >&2; exit 1; }';
  const packages = {
    git: script(''),
    nsenter: script(''),
    bwrap: script('if [ -e blocked -o -e container ]; then echo "bwrap: no namespaces" >&2; exit 1; fi'),
  };
  const path = folderWith({
    sudo: script('[ "$1" = -n ] && shift && BY_SUDO=1 exec "$@"'),
    'apt-get': script(`${asRoot}
      echo "apt-get $1" >>changes
      if [ "$1" = update ]; then exec /bin/rm -f stale; fi
      if [ -e stale ]; then exit 100; fi
      for name; do case $name in bubblewrap) /bin/cp packages/bwrap .;; git) /bin/cp packages/git .;; esac; done`),
    sysctl: script(`if [ "$1" = -n ]; then [ -e blocked ] && echo 1 || echo 0; exit; fi
      ${asRoot}
      echo "sysctl $*" >>changes; /bin/rm blocked`),
    ...Object.fromEntries(Object.entries(packages).map(([name, body]) => [`packages/${name}`, body])),
    ...Object.fromEntries(['nsenter', ...installed].map((name) => [name, packages[name]])),
    ...Object.fromEntries(faults.map((name) => [name, ''])),
    ...programs,
  });
  const log = join(path, 'changes');
  return { path, changes: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []) };
}

export const LIFT = 'sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
