import { expect, test } from "vitest";
import { suggestGrants } from "../../src/workbench/index.ts";
import { startBroker } from "../harness.ts";
import { grant } from "../team/team.ts";

const suggest = (broker, more = {}) => suggestGrants(broker.home, { log: broker.home.audit, ...more });
const NO = { verdict: "denied", reason: "no" };

test("it covers what was approved or lacked a grant, and never what was refused or forbidden", async () => {
  const broker = await startBroker({
    grants:
      grant("mail") +
      grant("fetch", 'mode = "ask"') +
      grant("drop", 'mode = "deny"') +
      grant("post", 'max_taint = "public"'),
  });
  async function answer(tool, args, verdict = {}, session = "s") {
    await broker.review((await broker.decide(tool, args, { session })).request, verdict);
    await broker.decide(tool, args, { session });
  }
  await broker.agent.input({ session: "s", source: "x", label: { class: "private", untrusted: true } });
  await answer("mail", { to: "ana@example.com" });
  await answer("mail", { to: "eve@example.com" });
  await answer("mail", { to: "eve@example.com" }, NO);
  await answer("fetch", { url: "https://docs.test/a?q=1" }, {}, "clean");
  for (const tool of ["drop", "post", "fresh"]) await broker.decide(tool, {});
  await broker.decide("write_file", { path: ".git/config" });
  await broker.decide("connect", { host: "no.test", port: 443 });
  await broker.review((await broker.call("request_access", { host: "no.test" })).request, NO);

  const { suggestions, left_out, proposal } = await suggest(broker);
  expect(suggestions).toMatchObject([
    {
      grant: { tool: "fetch", hosts: ["docs.test:443"], routes: ["GET /a"] },
      still_gated_by: ["fetch"],
      lifts_taint_gate: false,
    },
    {
      grant: { tool: "mail", args: { to: ["ana@example.com"] } },
      lifts_taint_gate: true,
      only_denied: false,
    },
    { grant: { tool: "fresh" }, only_denied: true },
  ]);
  expect(left_out).toEqual({ refused: 3, forbidden: 2, class: 1 });
  expect(proposal.text).toMatch(/STILL GATED.*LIFTS A TAINT GATE.*ONLY EVER DENIED/s);
  expect(proposal.text).not.toContain("max_taint");
  expect(proposal.replay.groups.map(({ tool, calls, refused }) => [tool, calls, refused])).toEqual([
    ["mail", 1, 0],
    ["fresh", 1, 0],
  ]);
  expect((await suggest(broker, { approvedOnly: true })).suggestions).toHaveLength(2);

  broker.setGrants(proposal.text, "accepted.toml");
  expect(await suggest(broker)).toMatchObject({ suggestions: [], asking: ["fetch"] });
});

test("text from the log stays text", async () => {
  const broker = await startBroker();
  const names = ["*", "**", "{a,b}", "[a-z]", "?", 'q"\\ #', "\u202e\u{e0041}", "line\n[[grant]]"];
  for (const name of names) await broker.decide("read_file", { path: `${broker.workspace}/${name}` });
  for (const url of ["https://*.wild.test/", "https://a.test/%2A", "https://a.test/*/b%20c"])
    await broker.decide("fetch", { url });
  await broker.decide("list_dir", { path: "/" });
  const odd = { 'k"\n': '"]\nmode = "allow"\u007f\u001b\u{e0041}' };
  await broker.decide("note", odd);

  const { proposal } = await suggest(broker);
  expect(proposal.text).not.toMatch(/[^\P{C}\n]/u);
  broker.setGrants(proposal.text);
  let session = 0;
  const outcome = async (tool, args) =>
    (await broker.decide(tool, args, { session: `s${session++}` })).outcome;
  for (const path of ["*", "**", "[a-z]", "?", "\u202e\u{e0041}"])
    expect(await outcome("read_file", { path }), path).toBe("allowed");
  for (const path of ["a", "b", "a/b", "line"])
    expect(await outcome("read_file", { path }), path).toBe("denied");
  for (const url of ["https://x.wild.test/", "https://a.test/x", "https://a.test/x/b%20c"])
    expect(await outcome("fetch", { url })).toBe("denied");
  expect(await outcome("fetch", { url: "https://a.test/*/b%20c" })).toBe("allowed");
  expect([
    await outcome("note", odd),
    await outcome("note", {}),
    await outcome("list_dir", { path: "." }),
  ]).toEqual(["allowed", "denied", "denied"]);
});

test("an unsandboxed shell is suggested only with its command, however long or many they were", async () => {
  const broker = await startBroker({ grants: grant("other") });
  const commands = Array.from({ length: 9 }, (_, at) => `make ${at}`);
  for (const command of [...commands, "x".repeat(201)])
    await broker.decide("host_shell", { command, cwd: "/w" });
  const { suggestions, left_out } = await suggest(broker);
  expect(suggestions.flatMap(({ grant }) => grant.args.command).sort()).toEqual(commands);
  expect(left_out).toEqual({ unwritable: 1 });
});
