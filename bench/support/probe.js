// Preloaded into a measured process, on Linux. At SIGUSR2 and at exit it reports on descriptor 3.
import { readFileSync, writeSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const report = () => {
    // Node's own `maxRSS` starts from the parent's.
    const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
    const peakMb = (kibibytes * 1024) / 1e6;
    const [longestMs, p99Ms] = [delays.max / 1e6, delays.percentile(99) / 1e6];
    writeSync(3, `${JSON.stringify({ peakMb, longestMs, p99Ms })}\n`);
    delays.reset();
    // Not before it is asked for, since its timer costs a little.
    delays.enable();
  };
  process.on("SIGUSR2", report).on("exit", report);
}
