import type { MemoryMessages, MemoryReplies, MemoryRequest } from "@boxmaker/bxcore";
import { Connection, type Patience } from "./connection.ts";

export function memoryRoute(name: MemoryRequest): string {
  return `/v1/memory/${name}`;
}

/** For brokerd on `memory.sock`, and for a person on `admin.sock`. A change is on disk when it is answered. */
export class MemoryClient extends Connection {
  ask<Name extends MemoryRequest>(
    name: Name,
    message: MemoryMessages[Name],
    patience?: Patience,
  ): Promise<MemoryReplies[Name]> {
    return this.json(memoryRoute(name), message, patience);
  }
}
