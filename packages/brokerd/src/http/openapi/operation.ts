import type { z } from "zod";

export type Socket = "agent" | "admin";

export interface Operation {
  readonly summary: string;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
  /** The reply is JSON Lines, and `reply` is one line. */
  readonly lines?: true;
}

/** By operation id. A route is a method and a path, with parameters in braces. */
export type Operations = Record<string, Operation & { readonly route: `${"GET" | "POST"} /${string}` }>;
