// The library takes HTTP from a sandbox through a socat and a switch for SOCKS before its own server has it.
// Those two hops cost about as much as a decision, so the relay inside is joined to that server's socket.
import { readdirSync } from "node:fs";
import { join } from "node:path";

const SERVER_SOCKET = /^srt-mux-[\w-]+\.sock$/;
const HTTP_RELAY = /(LISTEN:3128,\S+ UNIX-CONNECT:)[\w./-]+/g;

/** The socket of the library's HTTP proxy. It asks for the password and has each attempt decided, as by any way in. */
export function serverSocketIn(scratch: string): string | undefined {
  const name = readdirSync(scratch).find((one) => SERVER_SOCKET.test(one));
  return name && join(scratch, name);
}

export function joinedTo(socket: string, wrapped: string): string {
  return wrapped.replace(HTTP_RELAY, (_whole, relay: string) => relay + socket);
}
