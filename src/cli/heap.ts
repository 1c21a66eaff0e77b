import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Ten thousand live games exceed it. */
const LARGE_BYTES = 64_000_000;
const WATCH_MS = 1000;

function isLarge(): boolean {
  const old = getHeapSpaceStatistics().find(({ space_name }) => space_name === "old_space");
  return (old?.space_size ?? 0) > LARGE_BYTES;
}

/** For a process of Goldstone's own. A host's heap is the host's to tune. */
export function keepHeapSmall(): void {
  // Where memory is plentiful, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=60");
  // After a backlog V8 takes requests for long-lived, and frees their pictures only in full collections.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const watch = setInterval(() => {
    if (!isLarge()) return;
    clearInterval(watch);
    // These save a busy bot 100 MB, for longer pauses, which a small one is spared.
    setFlagsFromString("--memory-saver-mode");
    setFlagsFromString("--heap-growing-percent=25");
  }, WATCH_MS).unref();
}
