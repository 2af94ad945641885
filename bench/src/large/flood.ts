// A process of its own, so that sending does not hold up the session that is being timed.
import { strict as assert } from "node:assert";
import { Connection } from "../rig/connection.ts";

const [socket = "", ...numbers] = process.argv.slice(2);
const [callers = 0, calls = 0, argumentBytes = 0] = numbers.map(Number);
const message = JSON.stringify({
  session: "flood",
  tool: "ping",
  arguments: { text: "x".repeat(argumentBytes) },
});
let left = calls;

async function keepCalling(): Promise<void> {
  using connection = await Connection.open(socket);
  while (left-- > 0) assert.match(await connection.post("/v1/decisions", message), /"outcome":"allowed"/);
}

await Promise.all(Array.from({ length: callers }, keepCalling));
console.log("all allowed");
