// Sandboxes and the hosts that people have opened, as `admin.sock` speaks of them.
import { z } from "zod";
import { AccessEvent } from "./audit.ts";
import { CallId, SessionName, StateSchema } from "./terms.ts";
import { CallReply, ErrorReply, PathMessage, Person } from "./wire.ts";

export const MAX_COMMAND_CHARS = 100_000;

/** Asks for a sandbox in which the caller runs a program. It is decided as a call of `shell`. */
export const RunMessage = z.strictObject({
  session: SessionName,
  /** Sent again, it waits for the same request. */
  id: CallId,
  /** The program and its arguments, as a shell would read them. */
  command: z.string().min(1).max(MAX_COMMAND_CHARS),
  cwd: PathMessage.shape.path,
  /** The caller's environment. Little of it goes in, and none of it is recorded. */
  env: z.record(z.string(), z.string()),
  /** Ports that the caller relays from this machine's loopback. */
  publish: z.array(z.int().min(1).max(65_535)).max(32),
  pid: z.int(),
});
export type RunMessage = z.infer<typeof RunMessage>;

/**
 * Spawned with exactly this environment, plus `BX_START`, it runs `BX_START` with bash inside the sandbox, in the
 * working folder. Inherited descriptors reach it. `BX_NODE` names a Node that is visible there.
 */
export const Launch = z.object({ argv: z.array(z.string()), env: z.record(z.string(), z.string()) });
export type Launch = z.infer<typeof Launch>;

/** The lines of the reply to a `RunMessage`. The sandbox lasts until `ended`, or until either side hangs up. */
export const RunLine = z.discriminatedUnion("type", [
  /** The call waits for a person, and the reply goes on; or it is denied, and the reply is over. */
  z.object({ type: z.literal("reply"), reply: CallReply }),
  z.object({ type: z.literal("failed"), ...ErrorReply.shape }),
  /** If the broker goes first, the caller makes the file `stamp` once the program is dead. */
  z.object({ type: z.literal("ready"), sandbox: z.string(), launch: Launch, stamp: z.string() }),
  /** For the person. With `request`, something waits for their answer. */
  z.object({ type: z.literal("note"), text: z.string(), request: z.string().optional() }),
  /** With `why`, the broker has ended it and the program must be killed. */
  z.object({ type: z.literal("ended"), why: z.string().optional() }),
]);
export type RunLine = z.infer<typeof RunLine>;

export const SandboxView = z.object({
  name: z.string(),
  kind: z.enum(["run", "shell", "mcp"]),
  session: z.string(),
  /** What it was started with or, for a shell, its last command. */
  command: z.string(),
  folder: z.string(),
  writable: z.array(z.string()),
  publish: z.array(z.int()),
  /** Of the `bx run` that holds it. */
  pid: z.int().optional(),
  state: StateSchema,
  connections: z.object({ allowed: z.int(), denied: z.int() }),
  started: z.string(),
});
export type SandboxView = z.infer<typeof SandboxView>;

export const GrantsView = z.object({
  /** From the grants files. */
  written: z.array(
    z.object({
      name: z.string(),
      file: z.string(),
      tool: z.array(z.string()),
      mode: z.string(),
      /** Its paths, hosts and routes, as text. */
      scope: z.array(z.string()),
    }),
  ),
  /** From approvals, oldest first. Only these can be revoked by name. */
  approved: z.array(AccessEvent),
});
export type GrantsView = z.infer<typeof GrantsView>;

/** `grant` is a name or a host. */
export const RevokeMessage = z.strictObject({ grant: z.string().min(1).max(1024), by: Person });
export type RevokeMessage = z.infer<typeof RevokeMessage>;
