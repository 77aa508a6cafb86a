/** Seatbelt matches the paths that the kernel has resolved, so all of these must be real paths. */
export interface Grants {
  system: string[];
  /** Taken back from `system`. */
  masked: string[];
  readable: string[];
  writable: string[];
  /** Ports on the loopback where others are listening. */
  closedPorts: number[];
}

/** None of them gives another process's arguments or environment, as `kern.procargs2` does. */
const SYSCTLS = [
  ...['hw.', 'machdep.cpu.', 'kern.os', 'kern.max', 'kern.argmax', 'kern.boottime', 'kern.hostname', 'kern.ngroups'],
  ...['kern.secure_kernel', 'kern.usrstack', 'kern.version', 'kern.proc.pid.', 'kern.proc.pgrp.', 'net.routetable.'],
  ...['sysctl.proc_', 'vm.loadavg'],
];

/** Users' names, and the check of a TLS certificate. No keychain, pasteboard, DNS or way to start an application. */
const SERVICES = ['com.apple.system.opendirectoryd.libinfo', 'com.apple.trustd.agent'];

const DEVICES = ['null', 'zero', 'random', 'urandom', 'stdin', 'stdout', 'stderr', 'dtracehelper'];

const text = (value: string): string => `"${value.replace(/["\\]/g, '\\$&')}"`;
const each = (filter: string, values: string[]): string[] => values.map((value) => `(${filter} ${text(value)})`);

/** With no filter a rule would cover everything, so it is left out. */
const rule = (head: string, filters: string[]): string[] =>
  filters.length > 0 ? [`(${head}\n  ${filters.join('\n  ')})`] : [];

/** The text for `sandbox-exec`. Of the rules that match, the last one counts. */
export function profileFor({ system, masked, readable, writable, closedPorts }: Grants): string {
  const devices = DEVICES.map((name) => `/dev/${name}`);
  const closed = closedPorts.map((port) => `localhost:${port}`);
  return [
    '(version 1)',
    '(deny default)',
    // The default does not cover this one.
    '(deny process-info*)',
    '(allow process-exec process-fork)',
    '(allow process-info* (target same-sandbox))',
    '(allow signal (target same-sandbox))',
    '(allow ipc-posix-sem)',
    ...rule('allow sysctl-read', each('sysctl-name-prefix', SYSCTLS)),
    ...rule('allow mach-lookup', each('global-name', SERVICES)),

    // Resolving a path looks at each folder and link on the way, and the loader opens the root.
    '(allow file-read-metadata (vnode-type DIRECTORY) (vnode-type SYMLINK))',
    ...rule('allow file-read*', ['(literal "/")', ...each('subpath', system)]),
    ...rule('deny file-read*', each('subpath', masked)),
    ...rule('allow file-read*', each('subpath', [...readable, ...writable])),
    ...rule('allow file-read* file-write-data file-ioctl', [...each('literal', devices), '(subpath "/dev/fd")']),
    ...rule('allow file-write*', each('subpath', writable)),
    // Or a command could put a link in such a folder's place, for the worker to follow.
    ...rule('deny file-write-unlink', each('literal', writable)),

    '(allow system-socket (socket-domain AF_UNIX))',
    ...rule('allow network-bind network-inbound network-outbound', each('subpath', writable)),
    '(allow network-bind network-inbound (local ip "localhost:*"))',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...rule('deny network-outbound', each('remote ip', closed)),
    '',
  ].join('\n');
}
