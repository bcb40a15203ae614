import { lstatSync, rmSync } from "node:fs";

/** A holder renews its lock twice in this time. */
const STALE_AFTER_MS = 10_000;

/** Does something to a file while no other run does. A lock that a killed run left behind is taken over. */
export async function withLock(file: string, onStale: (lock: string) => void, work: () => void): Promise<void> {
  const { lock } = await import("proper-lockfile");
  const lockPath = `${file}.lock`;
  const found = lstatSync(lockPath, { throwIfNoEntry: false });
  // Our locks are folders. A plain file there is another tool's, and would never be cleared.
  if (found && !found.isDirectory()) rmSync(lockPath, { force: true });
  if (found && (!found.isDirectory() || Date.now() - found.mtimeMs > STALE_AFTER_MS)) onStale(lockPath);

  for (const deadline = Date.now() + 2 * STALE_AFTER_MS; ;) {
    // The library's own retries would also wait out errors that never pass, such as a read-only folder.
    const release = await lock(file, { realpath: false, stale: STALE_AFTER_MS, onCompromised: () => undefined }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ELOCKED") throw error;
        if (Date.now() > deadline) throw new Error(`another run holds ${lockPath}`);
      },
    );
    if (release) {
      try {
        return work();
      } finally {
        await release();
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 20 + Math.random() * 60));
  }
}
