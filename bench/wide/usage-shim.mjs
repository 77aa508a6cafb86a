// Preloaded into a measured process: adds a line to the file USAGE with its own CPU time and peak memory.
import { appendFileSync } from 'node:fs';

const { USAGE, INPUT_MODE: mode } = process.env;
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  appendFileSync(
    USAGE,
    `${JSON.stringify({ mode, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 })}\n`,
  );
});
