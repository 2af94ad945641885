import { BoxError, isAbove } from "@boxmaker/bxcore";
import type { Endpoint } from "../model/endpoint.ts";
import { ModelFailure } from "../model/failure.ts";
import type { DeltaSink, ModelOutput, ModelRequest } from "../model/model.ts";
import type { Run } from "./run.ts";

const FIRST_BACKOFF_MS = 500;
const MAX_RETRY_DELAY_MS = 120_000;
/** Keeps sessions that failed together from coming back together. */
const JITTER_SHARE = 0.25;

/** The only way to the model. A request that fails in passing is sent again. */
export async function askModel(run: Run, request: ModelRequest, onDelta: DeltaSink): Promise<ModelOutput> {
  const { endpoint, model } = await run.world.connect();
  for (let attempt = 1; ; attempt++) {
    checkDestination(run, endpoint);
    run.signal.throwIfAborted();
    try {
      return await model.respond(request, onDelta, run.signal);
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      const { transient, overflow, retryAfterMs } = error.advice;
      if (!transient || overflow || attempt > endpoint.maxRetries) throw error;
      const backoffMs = FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (1 - JITTER_SHARE * Math.random());
      const delayMs = Math.ceil(Math.min(retryAfterMs ?? backoffMs, MAX_RETRY_DELAY_MS));
      run.emit({ type: "retry", attempt, delay_ms: delayMs, message: error.brief });
      await run.world.clock.sleep(delayMs, run.signal);
    }
  }
}

/** The transcript's label covers all that a request can hold, so this needs no trip to brokerd. */
function checkDestination({ session, transcript }: Run, { url, maxTaint }: Endpoint): void {
  const taint = transcript.history.label.class;
  if (!isAbove(taint, maxTaint)) return;
  throw new BoxError(
    "taint_too_high",
    `session ${session} has read ${taint} data, and the model at ${url} may see ` +
      `nothing above ${maxTaint}, so none of it was sent; ` +
      "start a new session, use a model on this machine, or raise max_taint under [model] in brokerd.toml",
  );
}
