// Preloaded into a measured process: adds a line to the file USAGE with its own CPU time and peak memory.
import { appendFileSync, readFileSync } from 'node:fs';

const { USAGE, INPUT_MODE: mode } = process.env;

/** On Linux `maxRSS` starts at the size of the parent process. */
function peakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  appendFileSync(USAGE, `${JSON.stringify({ mode, cpuMs: (user + system) / 1000, peakMb: peakKb() / 1024 })}\n`);
});
