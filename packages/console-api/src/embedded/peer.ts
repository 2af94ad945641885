import { readFileSync } from "node:fs";
import type { Socket } from "node:net";

const hex = (port: number | undefined): string => (port ?? 0).toString(16).toUpperCase().padStart(4, "0");

/** The user at the other end of a connection to 127.0.0.1, by the text of Linux's `/proc/net/tcp`. */
export function peerUserIn(
  table: string,
  { remotePort, localPort }: Pick<Socket, "remotePort" | "localPort">,
): number | undefined {
  const ends = `0100007F:${hex(remotePort)} 0100007F:${hex(localPort)} `;
  const line = table.split("\n").find((one) => one.includes(`: ${ends}`));
  return line === undefined ? undefined : Number(line.trim().split(/\s+/)[7]);
}

/** macOS has no such table, and there a link does not stay in the browser's command line. */
export function isOwnUser(socket: Socket): boolean {
  if (process.platform !== "linux") return true;
  return (
    socket.remoteAddress === "127.0.0.1" &&
    peerUserIn(readFileSync("/proc/net/tcp", "utf8"), socket) === process.getuid?.()
  );
}
