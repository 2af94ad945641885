import {
  BoxError,
  errnoOf,
  type MemoryMessages,
  type MemoryReplies,
  type MemoryRequest,
} from "@boxmaker/bxcore";
import { type Home, MemoryClient } from "@boxmaker/servicekit";

const ANSWER_LIMIT_MS = 5000;
/** For the two that rewrite much of a large store. */
const REWRITE_LIMIT_MS = 120_000;
const REWRITES: ReadonlySet<MemoryRequest> = new Set(["forget", "import"]);
const CHANGES: ReadonlySet<MemoryRequest> = new Set([
  ...REWRITES,
  "remember",
  "identity_add",
  "identity_trust",
  "trust",
]);
const NEVER_CONNECTED: ReadonlySet<string | undefined> = new Set(["ENOENT", "ECONNREFUSED"]);

const clients = new WeakMap<Home, MemoryClient>();

/**
 * Throws memoryd's own error, or `memory_unavailable`. It cannot be cancelled: it is over soon, and a change
 * that was cut short could only be reported as unknown.
 */
export async function askMemory<Name extends MemoryRequest>(
  home: Home,
  name: Name,
  message: MemoryMessages[Name],
): Promise<MemoryReplies[Name]> {
  const client = clients.get(home) ?? new MemoryClient(home.memorySocket);
  clients.set(home, client);
  const limitMs = REWRITES.has(name) ? REWRITE_LIMIT_MS : ANSWER_LIMIT_MS;
  try {
    return await client.ask(name, message, limitMs);
  } catch (error) {
    if (errnoOf(error) === "cancelled")
      throw unavailable(name, `gave no answer in ${limitMs / 1000} s`, true);
    if (errnoOf(error) !== "service_unavailable") throw error;
    const sent = !NEVER_CONNECTED.has(errnoOf((error as Error).cause));
    throw unavailable(name, sent ? "stopped before it answered" : "is not running", sent);
  }
}

function unavailable(name: MemoryRequest, why: string, sent: boolean): BoxError {
  const fate = sent ? ", so the change may or may not have been stored" : ", so nothing was stored";
  const message = `memoryd ${why}${CHANGES.has(name) ? fate : ""}`;
  return new BoxError("memory_unavailable", `${message}; see docs/runbook.md#memory-unavailable`);
}
