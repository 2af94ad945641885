import { expect, test } from "vitest";
import { startBroker } from "../harness.ts";
import { connectGrant, eventually, openSite, SHELL, startPlace } from "./place.ts";

const reaches = async (broker, host, session = "s") =>
  (await broker.decide("connect", { host, port: 443 }, { session })).outcome === "allowed";

async function open(broker, host, term) {
  const { request } = await broker.call("request_access", { host, reason: "for the docs" });
  await broker.review(request, { term });
}

test("a denied connection drafts one request, which the agent's own replaces from inside", async () => {
  const site = await openSite();
  const broker = await startPlace();
  const output = await broker.output(`for n in 1 2 3 4 5; do curl -sS ${site.url}/$n & done; wait`);
  const [draft] = await broker.waiting();
  expect(draft).toMatchObject({ tool: "request_access", arguments: { host: site.host }, opens: site.host });
  expect(output).toContain(
    `[${site.host} was denied (no_grant). The person can open it with: bx approve ${draft.id}.`,
  );

  const asking = broker.output(
    `bx call request_access '{"host": "${site.host}", "reason": "docs"}' --wait && curl -s ${site.url}`,
  );
  await expect
    .poll(async () => (await broker.admin.requests()).map((one) => one.arguments.reason), { timeout: 20_000 })
    .toEqual(["docs"]);
  await expect(broker.review(draft.id)).rejects.toMatchObject({ code: "stale_review" });
  await broker.review((await broker.waiting())[0].id, { term: "once" });
  expect(await asking).toMatch(/hello\n$/);

  await broker.shell(`curl -s ${site.url}`);
  expect(site.seen).toHaveLength(1);
  await broker.review((await broker.waiting())[0].id, { verdict: "denied", reason: "once was enough" });
  expect(await broker.output(`curl -s ${site.url}`)).toContain("The person has said no: once was enough");
  expect(await broker.admin.requests()).toEqual([]);
});

test("a sandbox's token opens nothing but asking, for its own session", async () => {
  const broker = await startPlace({ files: { ".env": "KEY=1" } });
  const post = (url, body) => broker.output(`curl -s -d '${JSON.stringify(body)}' "${url}/v1/calls"`);
  expect(
    await post("$BX_URL", { tool: "read_file", arguments: { path: `${broker.workspace}/.env` } }),
  ).toContain("invalid_request");
  expect(await post("$BX_URL-wrong", { tool: "request_access", arguments: { host: "a.test" } })).toContain(
    "not_found",
  );
  await post("$BX_URL", { session: "other", tool: "request_access", arguments: { host: "a.test" } });
  expect(await broker.admin.requests()).toMatchObject([{ session: "s" }]);
});

test("a host is open for its term, across restarts, until it is revoked", async () => {
  const broker = await startBroker();
  await open(broker, "Mine.test", undefined);
  await open(broker, "ours.test:443", "always");
  await open(broker, "once.test", "once");
  await broker.restart();
  expect((await broker.admin.grants()).approved.map(({ host, term }) => `${host} ${term}`)).toEqual([
    "mine.test session",
    "ours.test:443 always",
    "once.test once",
  ]);
  const tries = [
    ["mine.test"],
    ["mine.test", "t"],
    ["ours.test", "t"],
    ["sub.ours.test"],
    ["once.test"],
    ["once.test"],
  ];
  const reached = [];
  for (const [host, session] of tries) reached.push(await reaches(broker, host, session));
  expect(reached).toEqual([true, false, true, false, true, false]);

  await broker.admin.revoke({ grant: "ours.test", by: "tester" });
  expect(await reaches(broker, "ours.test")).toBe(false);
  await expect(broker.admin.revoke({ grant: "ours.test", by: "tester" })).rejects.toMatchObject({
    code: "not_found",
  });
  expect((await broker.call("request_access", { host: "*.test" })).reason).toBe("invalid_arguments");
});

test("an approved host overrides no denial, gate or class limit", async () => {
  const grant = (name, more) =>
    `[[grant]]\nname = "${name}"\ntool = "connect"\nhosts = ["${name}.test"]\n${more}\n`;
  const grants =
    SHELL +
    grant("no", 'mode = "deny"') +
    grant("ask", 'mode = "ask"') +
    grant("clean", 'when_untrusted = "deny"') +
    grant("low", 'max_taint = "public"');
  const broker = await startBroker({ grants });
  const hosts = ["no.test", "ask.test", "clean.test", "low.test", "free.test"];
  for (const host of hosts) await open(broker, host, "always");
  const rise = (name) =>
    broker.agent.input({ session: "s", source: "x", label: { class: name, untrusted: true } });
  await rise("private");
  expect(await Promise.all(hosts.map((host) => reaches(broker, host)))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  await rise("secret");
  expect(await reaches(broker, "free.test")).toBe(false);
});

test("an approval for once serves only the sandbox that first uses it", async () => {
  const site = await openSite();
  const broker = await startPlace();
  await open(broker, site.host, "once");
  const first = await broker.run(`curl -s ${site.url}; read -r _; curl -s ${site.url}`, "s");
  await eventually(() => expect(first.output).toBe("hello\n"));
  expect(await broker.output(`curl -s ${site.url}`)).toContain("no_grant");
  first.child.stdin.end("\n");
  await first.exited;
  expect(first.output).toBe("hello\nhello\n");
});

test("an approved host gets the person's key only where a written grant opens the request", async () => {
  const site = await openSite();
  const broker = await startPlace({
    grants: SHELL + connectGrant(site, 'when_untrusted = "allow"\nroutes = ["GET /me/**"]'),
    settings: `[[credential]]\nhost = "${site.host}"\nsecret_file = "$WS/git.key"`,
    files: { "git.key": "hunter-two" },
  });
  await open(broker, site.host, "session");
  const output = await broker.output(`curl -s ${site.url}/me/a; curl -s -d x ${site.url}/stranger/a`);
  expect(site.seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer hunter-two", undefined]);
  expect(output).toContain("without the person's key");
});
