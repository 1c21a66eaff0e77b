import type { Logger } from "pino";

/** Less than the 30 s that the systemd unit allows. */
const LONGEST_STOP_MS = 25_000;
const LINGER_MS = 500;

/** Resolves at the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
    // A shard that outlived its ShardingManager would hold the lock against the next one's.
    if (process.env.SHARDING_MANAGER) process.once("disconnect", resolve);
  });
}

/** Runs the shutdown, and sees that the process ends even if a connection hangs. */
export async function shutDown(log: Logger, close: () => Promise<void>): Promise<void> {
  const deadline = setTimeout(() => {
    log.error("Stopping took too long. All that was answered has been saved.");
    process.exit(1);
  }, LONGEST_STOP_MS);
  try {
    await close();
  } finally {
    clearTimeout(deadline);
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
