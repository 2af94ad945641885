// The least that a durable answer over HTTP can cost: an echo, one write and one sync.
import { fdatasyncSync, openSync, writeSync } from "node:fs";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import { DECISIONS_ROUTE } from "../rig/load.ts";

const [socket, file] = process.argv.slice(2) as [string, string];
const log = openSync(file, "a");

const app = new Hono().post(DECISIONS_ROUTE, async (c) => {
  const message = await c.req.json();
  writeSync(log, `${JSON.stringify(message)}\n`);
  fdatasyncSync(log);
  return c.json(message);
});
createAdaptorServer(app).listen(socket);
