import { expect, test } from "vitest";
import { enrol, MAIL } from "../approvers.ts";
import { makePlace } from "../harness.ts";

const pay = (terms) => `${MAIL}\n[[grant]]\nname = "pay"\ntool = "pay"\n${terms}`;
const ask = async (place, text = '{"amount": 5}') =>
  (await place.bx("decide", "pay", text, "-s", "s", "--json")).json.request;

test("two of three must sign, each once, and one command never signs for two", async () => {
  const place = makePlace({ grants: pay('quorum = { need = 2, of = ["ana", "bo", "cy"] }') });
  const { cy, eve } = await enrol(place, ["ana", "bo"], ["cy", "eve"]);
  const request = await ask(place);

  const first = await place.bx("approve", request, "--as", "ANA");
  expect(first.stdout).toMatch(/Signed by ana.*1 of 2 signed \(ana\); can sign: bo, cy.*still waits/s);
  const refused = await Promise.all(
    [[], ["--as", "ana"], ["--key", eve.file]].map((how) => place.bx("approve", request, ...how, "--json")),
  );
  for (const { json } of refused) {
    expect(json.error).toEqual({ code: "signature_required", message: expect.stringContaining("by bo, cy") });
  }
  const second = await place.bx("approve", request, "--key", cy.file, "--json");
  expect(second.json).toMatchObject({ status: "granted", quorums: [{ signed: ["ana", "cy"] }] });
  const { outcome, call } = (await place.decide("pay", { amount: 5 }, "--json")).json;
  expect(outcome).toBe("allowed");
  const [retry, asked] = await Promise.all([place.bx("why", call), place.bx("why", request)]);
  expect(retry.stdout).toContain(`request ${request}`);
  expect(asked.stdout).toMatch(/signed by ana at the own gate.*cy at the own gate/s);
  expect((await place.bx("deny", await ask(place), "--reason", "no", "--json")).json.status).toBe("denied");
});

test("one key signs both gates, unless approvers are separated", async () => {
  const quorum = 'quorum = { need = 1, of = ["ana", "bo"] }';
  const place = makePlace({ grants: pay(quorum) });
  const { bo } = await enrol(place, ["ana"], ["bo"]);
  await place.decide("news", {});
  expect((await place.bx("approve", await ask(place), "--json")).json.status).toBe("granted");

  place.setGrants(pay(`${quorum}\nseparate_approvers = true`));
  const request = await ask(place, '{"amount": 6}');
  expect((await place.bx("approve", request)).stdout).toMatch(
    /Signed by ana at the own gate\..*taint: 0 of 1 signed; can sign: bo\n.*nobody counts on both/s,
  );
  expect((await place.bx("approve", request)).stderr).toMatch(/nobody counts on both.*signed by bo/);
  expect((await place.bx("approve", request, "--key", bo.file, "--json")).json.status).toBe("granted");
});

test("a call that has too few approvers left is denied, and bx why says so", async () => {
  const quorums = 'quorum = { need = 1, of = ["ana", "bo"] }\ntaint_quorum = { need = 1, of = ["ana"] }';
  const place = makePlace({ grants: pay(`${quorums}\nseparate_approvers = true`) });
  await enrol(place, ["ana"], ["bo"]);
  await place.decide("news", {});
  const { code, json } = await place.bx("approve", await ask(place), "--json");
  expect([code, json.reason]).toEqual([3, "too_few_approvers"]);
  expect((await place.bx("why", json.call)).stdout).toContain("bx approve --gate");
});

test("an approver elsewhere signs exactly the call that they are shown", async () => {
  const [place, away] = [makePlace({ grants: pay('quorum = { need = 1, of = ["ana"] }') }), makePlace()];
  place.setGrants((await away.bx("key", "new", "ana")).stdout, "approvers.toml");
  const request = await ask(place, '{"amount": 9007199254740993}');
  const view = (await place.bx("requests", request, "--json")).json;
  const sign = (name, changes) =>
    away.bx("key", "sign", away.write(name, JSON.stringify({ ...view, ...changes })));
  const handIn = (id, { stdout }) =>
    place.bx("approve", id, "--signed", place.write("yes.json", stdout), "--json");

  const [signed, edited, abridged] = await Promise.all([
    sign("exact.json", {}),
    sign("edited.json", { arguments: { amount: 1 } }),
    sign("abridged.json", { abridged: true }),
  ]);
  expect(signed.stderr).toContain('"/amount" is written 9007199254740993');
  expect([abridged.code, abridged.stdout]).toEqual([2, ""]);
  expect((await handIn(request, edited)).json.error.code).toBe("signature_invalid");
  expect((await handIn(await ask(place), signed)).code).toBe(2);
  expect((await handIn(request, signed)).json.status).toBe("granted");
});
