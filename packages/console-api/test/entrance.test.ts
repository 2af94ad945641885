import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Entrance } from "../src/embedded/entrance.ts";
import { peerUserIn } from "../src/embedded/peer.ts";

test("a connection's user is the one at its far end", () => {
  const table = `
   0: 0100007F:2116 0100007F:C350 01 00000000:00000000 00:00000000 00000000  1000        0 71 1
   1: 0100007F:C350 0100007F:2116 01 00000000:00000000 00:00000000 00000000  1001        0 72 1`;
  expect(peerUserIn(table, { localPort: 8470, remotePort: 50_000 })).toBe(1001);
  expect(peerUserIn(table, { localPort: 8470, remotePort: 50_001 })).toBeUndefined();
});

test("a link from a command line admits its own user, and a stranger cannot spend it", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect(server.address().port, "127.0.0.1");
  const [socket] = await once(server, "connection");
  onTestFinished(() => {
    client.destroy();
    server.close();
  });
  const entrance = new Entrance("http://127.0.0.1", { id: "local", email: "me", role: "admin" });
  const token = new URL(entrance.link(true)).hash.slice(1);
  if (process.platform === "linux") expect(() => entrance.admit(token, {})).toThrow("your own user");
  const headers = new Headers({ "bx-pass": entrance.admit(token, socket) });
  expect(await entrance.identify(headers)).toMatchObject({ person: { email: "me" } });
});
