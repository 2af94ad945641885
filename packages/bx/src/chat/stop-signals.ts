const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work`, and aborts it with the name of the first signal to stop. The same signal again kills. */
export async function stoppable<Result>(work: (stop: AbortController) => Promise<Result>): Promise<Result> {
  const stop = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => stop.abort(name);
  for (const name of STOP_SIGNALS) process.once(name, onSignal);
  try {
    return await work(stop);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, onSignal);
  }
}
