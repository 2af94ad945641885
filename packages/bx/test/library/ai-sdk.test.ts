import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { makeProject, REPOSITORY, TSC } from "./project.ts";

const EXAMPLE = join(REPOSITORY, "examples/ai-sdk");
const REFUND = ["call_1", "refund", { order: 17, amount: 12 }];
const CALLS = [["call_0", "read_ticket", { ticket: 4411 }], REFUND, REFUND];

/** Makes each of `CALLS`, and then says what they returned. */
async function startModel() {
  const server = createServer(async (request, response) => {
    const results = (await json(request)).messages.filter(({ role }) => role === "tool");
    const [id, name, args] = CALLS[results.length] ?? [];
    const message = id
      ? { tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }] }
      : { content: results.map(({ content }) => content).join("\n") };
    const choice = {
      index: 0,
      message: { role: "assistant", ...message },
      finish_reason: id ? "tool_calls" : "stop",
    };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [choice] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/v1`;
}

test("the AI SDK example waits for a person after a ticket, and a repeated tool call does not refund twice", async () => {
  const project = makeProject({ grants: readFileSync(join(EXAMPLE, "grants.toml"), "utf8") });
  const env = { MODEL_URL: await startModel(), MODEL: "scripted" };
  const running = project.exec(process.execPath, [join(EXAMPLE, "agent.ts"), "s", "Settle ticket 4411"], env);
  const request = await project.answer();
  const { code, stdout, stderr } = await running;
  expect(stderr).toContain(`billing.refund waits for: bx approve ${request}`);
  expect(stdout.trim().split("\n")).toEqual([
    "Refunding 12.00 on order 17",
    "Ticket 4411: order 17 came broken.",
    '{"refunded":12}',
    expect.stringContaining("billing.refund was not run again"),
  ]);
  expect(code).toBe(0);
  expect(await project.exec(TSC, ["-p", EXAMPLE])).toMatchObject({ code: 0, stdout: "" });
});
