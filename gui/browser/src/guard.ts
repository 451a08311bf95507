// Keeps our errors away from the client, which calls our hooks and listens for errors of the page.

export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function log(error: unknown): void {
  console.warn("Warpline:", error);
}

/** Runs `work`, and gives what it throws or rejects with to `onError`. */
export function attempt(work: () => unknown, onError: (error: unknown) => void = log): void {
  void (async (): Promise<void> => {
    try {
      await work();
    } catch (error) {
      onError(error);
    }
  })().catch(log);
}

/** The same, as a function for others to call. */
export function guarded(work: () => unknown): () => void {
  return () => {
    attempt(work);
  };
}

/** What `work` returns or, if it throws, `fallback`. */
export function orElse<Result>(fallback: Result, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    log(error);
    return fallback;
  }
}
