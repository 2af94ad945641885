import { generateKeyPairSync } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startPlace } from "../sandbox/place.ts";
import { grant, startEnrolled } from "./team.ts";

const stranger = generateKeyPairSync("ed25519").privateKey;
const LAX = 'when_untrusted = "allow"';

test("team and local grants are decided separately, and the stricter wins", async () => {
  const local = [
    grant("both", LAX),
    grant("mine", LAX),
    grant("vetoed", 'mode = "deny"'),
    grant("banned", LAX),
    grant("low", 'max_taint = "public"'),
    grant("wary"),
    grant("guarded", LAX),
  ];
  const team = [
    grant("both", LAX),
    grant("theirs", LAX),
    grant("vetoed", LAX),
    grant("banned", 'mode = "deny"'),
    grant("low", LAX),
    grant("wary", LAX),
    grant("guarded"),
  ];
  const broker = await startEnrolled({ grants: local.join("") });
  await broker.rise("private", true);
  expect((await broker.decide("mine", {})).outcome).toBe("allowed");
  await broker.publish(1, team.join(""));
  const answers = {};
  for (const tool of ["both", "mine", "theirs", "vetoed", "banned", "low", "wary", "guarded"]) {
    const { outcome, reason } = await broker.decide(tool, {});
    answers[tool] = reason ?? outcome;
  }
  expect(answers).toEqual({
    both: "allowed",
    mine: "no_grant",
    theirs: "allowed",
    vetoed: "denied_by_grant",
    banned: "denied_by_grant",
    low: "taint_too_high",
    wary: "pending",
    guarded: "pending",
  });

  const [wary, guarded] = await broker.admin.requests();
  expect((await broker.review(wary.id)).status).toBe("granted");
  await expect(broker.review(guarded.id)).rejects.toMatchObject({ code: "review_at_console" });
  expect(await broker.atConsole(guarded.id)).toMatchObject({ applied: true });
  expect((await broker.decide("guarded", {})).outcome).toBe("allowed");
  expect(broker.events("decision").at(-2)).toMatchObject({ grant: "team:guarded", revision: 1 });
});

test("a forged, old or broken revision is refused, and the one in force stays", async () => {
  const broker = await startEnrolled();
  await broker.publish(2, grant("pay"));
  await broker.restart();
  const refusals = [
    broker.revision(3, "", stranger),
    broker.revision(1, ""),
    broker.revision(3, grant("x", 'paths = ["/a"]', "fetch")),
  ];
  const codes = await Promise.all(
    refusals.map((signed) =>
      broker
        .link()
        .loadRevision(signed)
        .catch(({ code }) => code),
    ),
  );
  expect(codes).toEqual(["signature_invalid", "stale_revision", "grants_invalid"]);
  expect((await broker.decide("pay", {})).outcome).toBe("allowed");

  writeFileSync(broker.home.team.revision, JSON.stringify(broker.revision(9, grant("pay"), stranger)));
  expect((await broker.decide("pay", {}, { session: "t" })).reason).toBe("grants_invalid");
  await broker.publish(2, grant("pay"));
  expect(await broker.link().revoked()).toMatchObject({ revision: 2, revoked: true });
  await broker.restart();
  expect((await broker.decide("pay", {}, { session: "t" })).reason).toBe("machine_revoked");
});

test("law 7: a review counts only as signed, for this machine and version, in time, and once", async () => {
  const broker = await startEnrolled({ grants: grant("pay", 'mode = "ask"') });
  const { request } = await broker.decide("pay", {});
  const good = await broker.signedReview(request);
  const bad = [
    await broker.signedReview(request, {}, stranger),
    { ...good, statement: good.statement.replace("ana@", "eve@") },
    broker.revision(1, ""),
    await broker.signedReview(request, { machine: "mfedcba9876543210" }),
    await broker.signedReview(request, { version: "0".repeat(64) }),
    await broker.signedReview(request, { expires: "2020-01-01T00:00:00Z" }),
  ];
  const codes = await Promise.all(
    bad.map(async (signed) => (await broker.link().applyReview(signed)).error.code),
  );
  expect(codes).toEqual([...Array(4).fill("signature_invalid"), "stale_review", "stale_review"]);
  expect(broker.events("approval")).toEqual([]);

  const applied = { applied: true, sandbox: "s", verdict: "approved", subject: "pay" };
  expect(await Promise.all([good, good].map((signed) => broker.link().applyReview(signed)))).toEqual([
    applied,
    applied,
  ]);
  expect((await broker.decide("pay", {})).outcome).toBe("allowed");
  await broker.restart();
  expect((await broker.decide("pay", {})).outcome).toBe("pending");
  expect(await broker.link().applyReview(good)).toEqual(applied);
  expect(broker.events("approval")).toHaveLength(1);
  await expect(broker.link().json("/v1/reviews", {})).rejects.toMatchObject({ code: "not_found" });
});

test("the broker counts a team's quorum itself, with its approvers kept apart", async () => {
  const broker = await startEnrolled();
  await broker.publish(
    1,
    grant("pay", 'quorum = { need = 1, of = ["Ana@corp.test", "bo@corp.test"] }\nseparate_approvers = true'),
  );
  await broker.rise("private", true);
  const { request } = await broker.decide("pay", {});
  const yes = async (by) => (await broker.atConsole(request, { by })).applied;
  expect([await yes("eve@corp.test"), await yes("ana@corp.test"), await yes("ana@corp.test")]).toEqual([
    false,
    true,
    false,
  ]);
  expect((await broker.decide("pay", {})).outcome).toBe("pending");
  expect(await yes("bo@corp.test")).toBe(true);
  expect((await broker.decide("pay", {})).outcome).toBe("allowed");
});

test("only the console opens a host past the team's grants, and a secret session cannot move a team's gate to the terminal", async () => {
  const broker = await startEnrolled({ grants: grant("note", 'mode = "ask"\nmax_taint = "secret"') });
  const ask = async () => (await broker.call("request_access", { host: "a.test" })).request;
  const reach = async () => (await broker.decide("connect", { host: "a.test", port: 443 })).outcome;
  await broker.review(await ask());
  await ask();
  await broker.publish(
    1,
    grant("pay", 'mode = "ask"\nmax_taint = "secret"') + grant("note", `max_taint = "secret"\n${LAX}`),
  );
  expect(await reach()).toBe("denied");
  const request = await ask();
  await expect(broker.review(request)).rejects.toMatchObject({ code: "review_at_console" });
  expect(await broker.atConsole(request)).toMatchObject({ subject: "a.test" });
  expect(await reach()).toBe("allowed");

  await broker.rise("secret", false);
  expect((await broker.decide("pay", {})).reason).toBe("too_few_approvers");
  const local = (await broker.decide("note", {})).request;
  expect((await broker.atConsole(local)).error.code).toBe("review_at_machine");
  expect((await broker.review(local)).status).toBe("granted");
});

test("a sandbox mounts no more than the team's grants cover", async () => {
  const broker = await startEnrolled({}, startPlace);
  const other = join(broker.root, "other");
  mkdirSync(other);
  broker.setGrants(grant("work", `paths = ["$WS", "${other}"]`, "shell"));
  expect((await broker.publish(1, grant("work", 'paths = ["$WS"]', "shell"))).notes).toEqual([
    expect.stringContaining("next run"),
  ]);
  await broker.shell(`touch here ${other}/there`);
  expect([join(broker.workspace, "here"), join(other, "there")].map(existsSync)).toEqual([true, false]);
});

test("a local cap neither adds a currency to the team's caps nor takes over their gate", async () => {
  const cap = (name, currency, action) =>
    `[[cap]]\nname = "${name}"\ntool = "pay"\namount = "amount"\ncurrency = "${currency}"\ncurrency_arg = "currency"\nlimit = "10.00"\nper = "call"\naction = "${action}"\n`;
  const broker = await startEnrolled({ grants: cap("mine", "EUR", "gate") });
  await broker.publish(1, grant("pay", LAX) + cap("theirs", "USD", "refuse"));
  expect((await broker.decide("pay", { amount: 5, currency: "EUR" })).reason).toBe("cap_exceeded");
  await broker.publish(2, grant("pay", LAX) + cap("theirs", "USD", "gate"));
  const { request } = await broker.decide("pay", { amount: 5, currency: "GBP" });
  await expect(broker.review(request)).rejects.toMatchObject({ code: "review_at_console" });
});

test("a host that one team opened outlasts its revisions, and is closed on joining a team afresh", async () => {
  const broker = await startEnrolled();
  const reach = async (session) =>
    (await broker.decide("connect", { host: "a.test", port: 443 }, { session })).outcome;
  await broker.publish(1, "");
  const { request } = await broker.call("request_access", { host: "a.test" });
  await broker.atConsole(request, { term: "always" });
  await broker.publish(2, "");
  expect(await reach("t")).toBe("allowed");
  // As bx logout does.
  rmSync(broker.home.team.revision);
  await broker.publish(1, "");
  expect(await reach("u")).toBe("denied");
});
