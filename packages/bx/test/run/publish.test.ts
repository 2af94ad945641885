import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { makeWorkplace } from "./place.ts";

/** Answers only once the client has finished. It takes IPv6 where the kernel has it. */
const ECHO = `
const echo = () => require("net").createServer({ allowHalfOpen: true }, (socket) => {
  const chunks = [];
  socket.on("data", (chunk) => chunks.push(chunk)).on("end", () => socket.end(Buffer.concat(chunks)));
});
echo().listen(5001, "127.0.0.1", () => {
  const second = echo().on("listening", () => console.log("ready"));
  second.on("error", () => second.listen(5002, "127.0.0.1")).listen(5002, "::1");
});
process.stdin.resume().on("end", process.exit);`;

async function listening() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

test("published ports carry many connections at once, whole, to either loopback", async () => {
  const servers = await Promise.all([listening(), listening(), listening()]);
  const ports = servers.map((server) => server.address().port);
  const place = makeWorkplace();
  const args = [
    "run",
    ...ports.flatMap((port, at) => ["--publish", `${port}:${5001 + at}`]),
    "--",
    "node",
    "-e",
    ECHO,
  ];
  expect(await place.bx(...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`port ${ports[0]} of 127.0.0.1 is in use`),
  });
  for (const server of servers) server.close();

  const run = place.start(args);
  await run.shows(/ready/);
  const send = (port, bytes) => buffer(connect(port, "127.0.0.1").end(bytes));
  expect(await send(ports[2], "").catch(() => [])).toHaveLength(0);
  const sent = Array.from({ length: 20 }, () => randomBytes(300_000));
  const echoed = await Promise.all(sent.map((bytes, at) => send(ports[at % 2], bytes)));
  expect(echoed.map((bytes, at) => bytes.equals(sent[at]))).not.toContain(false);

  const open = connect(ports[0], "127.0.0.1").on("error", () => {});
  await once(open, "connect");
  run.child.stdin.end();
  expect(await run.done).toMatchObject({ code: 0, stderr: "" });
  open.destroy();
});

test.each(["0", "70000", "0.0.0.0:80", "web"])("--publish %s is a usage error", async (port) => {
  const { code, stderr } = await makeWorkplace().bx("run", "--publish", port, "--", "true");
  expect([code, stderr]).toEqual([2, expect.stringContaining("HOST_PORT:INSIDE_PORT")]);
});
