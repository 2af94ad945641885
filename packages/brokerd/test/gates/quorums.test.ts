import { generateKeyPairSync, sign } from "node:crypto";
import { approvalStatement } from "@boxmaker/bxcore";
import { describe, expect, test } from "vitest";
import { checkPolicy } from "../../src/index.ts";
import { makeHome, startBroker } from "../harness.ts";

const KEYS = Object.fromEntries(
  ["ana", "bo", "cy", "di"].map((name) => [name, generateKeyPairSync("ed25519")]),
);
const approver = (name, holder = name) =>
  `[[approver]]\nname = "${name}"\nkey = "ed25519:${KEYS[holder].publicKey.export({ format: "jwk" }).x}"\n`;
const APPROVERS = Object.keys(KEYS)
  .map((name) => approver(name))
  .join("");
const grantsWith = (lines) =>
  `${APPROVERS}[[grant]]\nname = "mail"\ntool = "mail"\n[[grant]]\nname = "pay"\ntool = "pay"\n${lines}\n`;
const TWO_OF_THREE = 'quorum = { need = 2, of = ["ana", "Bo", "cy"] }';

const signature = (view, gate, name, holder = name) => ({
  gate,
  approver: name,
  signature: sign(null, Buffer.from(approvalStatement(view, gate, name)), KEYS[holder].privateKey).toString(
    "base64url",
  ),
});

async function waitingAt(lines, { untrusted = false, ...more } = {}) {
  const broker = await startBroker({ grants: grantsWith(lines), ...more });
  if (untrusted) await broker.decide("mail", {});
  const send = (extra = {}) => broker.decide("pay", { amount: 5 }, { id: "p", ...extra });
  const view = await broker.admin.request((await send()).request);
  const handIn = (...signatures) =>
    broker.review(view.id, { signatures, gates: [...new Set(signatures.map(({ gate }) => gate))] }).then(
      ({ status }) => status,
      ({ code }) => code,
    );
  return {
    broker,
    view,
    send,
    handIn,
    signs: (name, ...gates) => handIn(...gates.map((gate) => signature(view, gate, name))),
  };
}

test("a gate passes with m of its n approvers, each counted once, across kill -9", async () => {
  const { broker, view, send, signs } = await waitingAt(TWO_OF_THREE, { ownProcess: true });
  await expect(broker.review(view.id)).rejects.toMatchObject({ code: "signature_required" });
  expect([await signs("ana", "own"), await signs("ana", "own"), await signs("di", "own")]).toEqual([
    "waiting",
    "signature_required",
    "signature_invalid",
  ]);
  await broker.restart("SIGKILL");
  expect([(await send()).outcome, (await broker.admin.request(view.id)).quorums[0].signed]).toEqual([
    "pending",
    ["ana"],
  ]);
  expect([await signs("bo", "own"), (await send()).outcome]).toEqual(["granted", "allowed"]);
});

test("law 7: a signature fits no other key, call, gate, version, arguments or machine", async () => {
  const { view, handIn, signs } = await waitingAt(TWO_OF_THREE, { untrusted: true });
  const elsewhere = await waitingAt(TWO_OF_THREE, { untrusted: true });
  // Were the versions alike, the arguments could be guessed from one.
  expect([elsewhere.view.version === view.version, elsewhere.view.machine === view.machine]).toEqual([
    false,
    false,
  ]);
  const changes = [
    { call: "q" },
    { id: "r-other" },
    { version: "0".repeat(64) },
    { arguments: { amount: 1 } },
    { machine: elsewhere.view.machine },
  ];
  for (const wrong of [
    signature(view, "own", "ana", "di"),
    { ...signature(view, "taint", "ana"), gate: "own" },
    ...changes.map((change) => signature({ ...view, ...change }, "own", "ana")),
  ]) {
    expect(await handIn(wrong)).toBe("signature_invalid");
  }
  expect(await signs("ana", "own")).toBe("waiting");
});

test("both gates must pass, and the same people may pass them", async () => {
  const { signs } = await waitingAt(TWO_OF_THREE, { untrusted: true });
  expect([await signs("ana", "own", "taint"), await signs("bo", "own"), await signs("cy", "taint")]).toEqual([
    "waiting",
    "waiting",
    "granted",
  ]);
});

test("anyone may say no", async () => {
  const { broker, view, send, signs } = await waitingAt(TWO_OF_THREE);
  await signs("ana", "own");
  await broker.review(view.id, { verdict: "denied" });
  expect((await send()).reason).toBe("denied_by_person");
});

test("a changed key voids the signatures so far", async () => {
  const { broker, signs } = await waitingAt(TWO_OF_THREE);
  await signs("ana", "own");
  broker.setGrants(
    grantsWith(TWO_OF_THREE).replace(approver("di"), "").replace(approver("ana"), approver("ana", "di")),
  );
  expect(await signs("bo", "own")).toBe("stale_review");
  expect((await broker.admin.requests())[0].quorums[0].signed).toEqual([]);
});

test("a cap's quorum adds to a grant's", async () => {
  const cap = '[[cap]]\nname = "c"\ntool = "pay"\nlimit = 0\nper = "1d"\nquorum = { need = 1, of = "di" }';
  const { signs } = await waitingAt(`${TWO_OF_THREE}\n${cap}`);
  expect([await signs("ana", "own"), await signs("bo", "own"), await signs("di", "own")]).toEqual([
    "waiting",
    "waiting",
    "granted",
  ]);
});

test("a call is denied at its deadline, while it waits", async () => {
  const { send, signs } = await waitingAt(`${TWO_OF_THREE}\ndeadline = "3s"`);
  expect((await send({ wait_ms: 50_000 })).reason).toBe("request_expired");
  expect(await signs("ana", "own")).toBe("stale_review");
});

describe("with separate approvers", () => {
  const separate = (own, taint) =>
    `quorum = { need = 1, of = ${own} }\ntaint_quorum = { need = 1, of = ${taint} }\nseparate_approvers = true`;

  test("nobody counts on both gates, in either order", async () => {
    const lines = separate('["ana", "bo"]', '["ana", "bo"]');
    const one = await waitingAt(lines, { untrusted: true });
    expect([
      await one.signs("ana", "own", "taint"),
      await one.signs("ana", "taint"),
      await one.signs("bo", "taint"),
    ]).toEqual(["waiting", "signature_required", "granted"]);
    const other = await waitingAt(lines, { untrusted: true });
    expect([await other.signs("ana", "taint"), await other.signs("ana", "own")]).toEqual([
      "waiting",
      "signature_required",
    ]);
  });

  test("the call is denied, and says so, when too few are left", async () => {
    const { send, signs } = await waitingAt(separate('["ana", "bo"]', '["ana"]'), { untrusted: true });
    expect(await signs("ana", "own")).toBe("denied");
    expect(await send()).toMatchObject({
      reason: "too_few_approvers",
      detail: expect.stringContaining("too few"),
    });
  });
});

test.each([
  ['quorum = { need = 3, of = ["ana", "bo"] }', "only 2 are listed"],
  ['quorum = { need = 0, of = ["ana"] }', "1 or more"],
  ['quorum = { need = 2, of = ["ana", "ANA"] }', "twice"],
  ['quorum = { need = 1, of = ["zed"] }', "not an approver"],
  [`${TWO_OF_THREE}\n${approver("alias", "ana")}`, 'also the key of "ana"'],
  [`${TWO_OF_THREE}\nmode = "allow"`, "never asked"],
  [`${TWO_OF_THREE}\nseparate_approvers = true`, "needs 4 people"],
  ["separate_approvers = true", "needs a quorum"],
  ['deadline = "soon"', '"30m"'],
  ['[[approver]]\nname = "x"\nkey = "ssh-ed25519 AAAA"', "not a public key"],
])("%j is refused when it is loaded", async (lines, cause) => {
  const { problems } = await checkPolicy(makeHome({ grants: grantsWith(lines) }).home);
  expect(problems[0]).toMatchObject({ line: expect.any(Number), message: expect.stringContaining(cause) });
});
