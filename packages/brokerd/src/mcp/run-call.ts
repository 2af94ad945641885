import { addAbortListener } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { BoxError, CLEAN, type JsonObject, join, splitMcpTool } from "@boxmaker/bxcore";
import { throwIfCancelled } from "../tools/deadline.ts";
import type { Cleared, ToolOutcome, ToolResult } from "../tools/tool.ts";
import { isMcpMethod } from "./catalog.ts";
import { contentLabel } from "./content-label.ts";
import { jsonWithout, type Keys } from "./link/keys.ts";
import { ProgressQueue, type ProgressSink } from "./progress-queue.ts";
import { type Running, type Server, unavailable } from "./server.ts";
import { type Servers, serverOf } from "./servers.ts";
import { vet } from "./vet.ts";

const DEFAULT_TIMEOUT_MS = 60_000;
/** The official TypeScript client drops its connection at a message of 10 MiB. */
const MAX_RESULT_BYTES = 10_400_000;
/** Each step with a result this long takes milliseconds, so other calls get a turn in between. */
const LARGE_RESULT_CHARS = 256 * 1024;

/** A call that was turned away, for what may be an expired session. */
type Sent = ToolOutcome & { readonly stale?: Running };

/** Sends one cleared call to its server, which takes it at most once. */
export async function runMcpCall(
  servers: Servers,
  tool: string,
  call: Cleared,
  onProgress: ProgressSink | undefined,
): Promise<ToolOutcome> {
  const settings = serverOf(call.settings, tool);
  const name = splitMcpTool(tool)?.name;
  if (!settings || name === undefined) throw new Error(`${tool} is no server's tool`);
  using loan = servers.borrow(settings);
  const { server } = loan;
  const ready = (): Promise<Running> => unlessCancelled(server.ready(), call.signal);
  const sent = await vetAndSend(server, server.running ?? (await ready()), name, call, onProgress);
  if (!sent.stale) return sent;
  // Only a server that will not list its tools in that session either is given a new one.
  const renewed = await ready();
  return renewed.link === sent.stale.link ? sent : await vetAndSend(server, renewed, name, call, onProgress);
}

async function vetAndSend(
  server: Server,
  running: Running,
  name: string,
  call: Cleared,
  onProgress: ProgressSink | undefined,
): Promise<Sent> {
  try {
    await vet(running.catalog, name, call.arguments, running.link.schemaFault)?.(call.signal);
  } catch (error) {
    if (error instanceof BoxError && (error.code === "tool_withheld" || error.code === "invalid_arguments"))
      return { refused: error.code, detail: error.message };
    throw error;
  }
  const { enclosure } = running.link;
  await enclosure?.tell(call.author.label, `session ${call.author.session}`);
  throwIfCancelled(call.signal);
  const result = await send(server, running, name, call, onProgress);
  return enclosure ? { ...result, label: join(result.label ?? CLEAN, await enclosure.label()) } : result;
}

async function send(
  server: Server,
  running: Running,
  name: string,
  { arguments: args, signal }: Cleared,
  onProgress: ProgressSink | undefined,
): Promise<Sent & ToolResult> {
  const { link, catalog } = running;
  const steps = onProgress && new ProgressQueue(link, onProgress);
  const definition = isMcpMethod(name) ? undefined : catalog.definition("tool", name);
  const timeout = server.settings.timeout ?? DEFAULT_TIMEOUT_MS;
  let result: JsonObject;
  try {
    result = await link.ask(name, args, definition, {
      signal,
      timeout,
      ...(steps && { onprogress: steps.add }),
    });
  } catch (error) {
    if (signal.aborted)
      return { failure: "cancelled", content: "the server was told to stop, and may have acted already" };
    const { code, message } = error as BoxError;
    if (code !== "tool_failed") server.check(link);
    const content =
      code === "server_unavailable" ? unavailable(server.settings.name).message : link.clip(message);
    const stale = link.mayHaveExpired(error as BoxError) ? running : undefined;
    return { failure: code, content, label: contentLabel(content), stale };
  } finally {
    await steps?.drained();
  }
  server.answered();
  return resultOf(result, link.keys);
}

async function resultOf(result: JsonObject, keys: Keys | undefined): Promise<ToolResult> {
  const tooLarge = (how: string): ToolResult => ({
    failure: "too_large",
    content: `the call ran, but its result ${how}`,
  });
  try {
    const content = jsonWithout(keys, result);
    const large = content.length > LARGE_RESULT_CHARS;
    if (large) await nextTurn();
    if (Buffer.byteLength(content) > MAX_RESULT_BYTES)
      return tooLarge(`is over ${MAX_RESULT_BYTES / 1e6} MB`);
    const label = contentLabel(result);
    if (large) await nextTurn();
    return { content, mcp: true, label, ...(result.isError === true && { failure: "tool_failed" }) };
  } catch (error) {
    if (error instanceof RangeError) return tooLarge("nests too deeply");
    throw error;
  }
}

async function unlessCancelled<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  const cancelled = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => cancelled.reject(signal.reason));
  return await Promise.race([work, cancelled.promise]);
}
