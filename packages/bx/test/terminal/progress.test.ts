import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { makePlace } from "../harness.ts";
import { bxLine, onTerminal } from "../pty.ts";

/** Makes any wait a long one for `bx`, and not for the services that it starts. */
const SLOW_CLOCK = `
if (process.argv[1].endsWith("bx.cjs")) {
  let ms = 0;
  performance.now = () => (ms += 2000);
  const every = setInterval;
  globalThis.setInterval = (tick, pause) => (pause < 1000 && tick(), every(tick, pause));
}`;

/** What stays on a terminal, once each carriage return has had its effect. */
const finalScreen = (raw) =>
  raw
    .split("\r\n")
    .map((line) => line.split("\r").reduce((shown, next) => next + shown.slice(next.length)))
    .join("\n");

test("a call that takes over a second says so on a terminal, and the line is wiped before the answer", async () => {
  const waiting = Promise.withResolvers();
  const site = createServer((_, response) => waiting.resolve(response));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => site.close().closeAllConnections());
  const host = `127.0.0.1:${site.address().port}`;
  const place = makePlace({ grants: `[[grant]]\nname = "site"\ntool = "fetch"\nhosts = "${host}"` });
  const terminal = onTerminal(place, bxLine("call", "fetch", `{"url": "http://${host}/"}`, "-s", "s"));
  await terminal.shows("Running the call… (");
  (await waiting.promise).end("the page");
  expect(await terminal.done).toBe(0);
  expect(finalScreen(terminal.raw())).toContain("the page");
  expect(finalScreen(terminal.raw())).not.toMatch(/…| s\)/);
});

test("each command that can be slow says what it is doing, and only on a terminal", async () => {
  const place = makePlace({ grants: '[[grant]]\nname = "ping"\ntool = "ping"' });
  place.env.NODE_OPTIONS = `--require=${place.write("slow-clock.cjs", SLOW_CLOCK)}`;
  place.write("notes.jsonl", '{"text": "a note"}');
  const commands = [
    ["decide ping {} -s s --id first", "Starting brokerd…"],
    ["session list", "Listing the sessions…"],
    ["log", "Reading the log…"],
    ["why first", "Reading the log…"],
    ["audit verify", "Checking the log… 0%"],
    ["policy check", "Reading the grants…"],
    [`policy replay ${place.home.grants}`, "Replaying the log… 100%"],
    ["policy suggest", "Replaying the log, before and after… 50%"],
    ["mcp list", "Starting the servers…"],
    ["memory import notes.jsonl", "Importing the notes…"],
    ["memory list", "Reading the notes…"],
    ["trust .", "Clearing the labels…"],
    ["run -- true", "Starting the sandbox…"],
    ["down", "Stopping brokerd…"],
    ["audit repair", "Checking the log… 0%"],
  ];
  const terminal = onTerminal(place, commands.map(([words]) => bxLine(...words.split(" "))).join("; "));
  await terminal.done;
  expect(terminal.raw()).toMatch(new RegExp(commands.map(([, notice]) => notice).join(".*"), "s"));
  for (const [, notice] of commands) expect(finalScreen(terminal.raw())).not.toContain(notice);
  expect(await place.bx("audit", "verify")).toMatchObject({ code: 0, stderr: "" });
});

test("many grants are announced before they are compiled, since no timer runs meanwhile", async () => {
  const place = makePlace({ grants: `#${"-".repeat(300_000)}\n` });
  const terminal = onTerminal(place, bxLine("policy", "check"));
  await terminal.done;
  expect(terminal.raw()).toMatch(/^\rReading the grants…\r +\r/);
});
