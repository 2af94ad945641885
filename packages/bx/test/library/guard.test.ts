import { expect, test, vi } from "vitest";
import { stopBroker } from "../../src/services/broker.ts";
import { GRANTS } from "../grants.ts";
import { makeProject } from "./project.ts";

const grants = `${GRANTS}\n[[grant]]\nname = "delegate"\ntool = "delegate"\nresult = { class = "public", untrusted = false }\n`;
const SECRET = { class: "secret", untrusted: false };
const failure = (promise) =>
  promise.then(
    (value) => expect.unreachable(`it gave ${value}`),
    (error) => error,
  );

test("a guarded function runs once for an id, and its result or error raises the session first", async () => {
  const project = makeProject({ grants });
  const bx = project.connect();
  const run = vi.fn(({ n }) => n + 1);
  const attempt = (_, id) => ({ id });
  const ping = bx.guard("ping", run, { attempt });

  const raced = await Promise.allSettled([1, 2, 3].map(() => ping({ n: 1 }, "call #0")));
  expect(raced.map(({ value, reason }) => value ?? reason.code).sort()).toEqual([
    2,
    "outcome_unknown",
    "outcome_unknown",
  ]);
  expect((await failure(ping({ n: 5 }, "call #0"))).code).toBe("call_conflict");
  await stopBroker(project.home);
  expect(await failure(ping({ n: 1 }, "call #0"))).toBeInstanceOf(project.library.Denied);
  expect((await failure(ping({ n: new Date() }))).code).toBe("invalid_arguments");
  expect(await failure(bx.guard("other", run)({}))).toMatchObject({
    name: "Denied",
    code: "no_grant",
    message: expect.stringContaining("other was denied (no_grant)"),
  });
  expect(run.mock.calls).toEqual([[{ n: 1 }, "call #0"]]);
  expect(await project.connect({ session: "t" }).guard("ping", run, { attempt })({ n: 1 }, "call #0")).toBe(
    2,
  );

  const thrown = new Error("the key is 1234");
  const label = ({ status }) => (status === "rejected" ? SECRET : undefined);
  expect(await failure(bx.guard("ping", () => Promise.reject(thrown), { label })({}))).toBe(thrown);
  expect(await bx.state()).toEqual({ taint: "secret", untrusted: false });
  expect(await project.events("result")).toHaveLength(3);

  const unsure = project.connect({ session: "u" });
  expect(await unsure.guard("ping", () => 1n)({})).toBe(1n);
  await failure(unsure.guard("ping", () => null, { label: ({ value }) => value.label })({}));
  expect(await unsure.state()).toEqual({ taint: "secret", untrusted: true });
});

test("at a gate it waits, names the request, and runs on what the person saw", async () => {
  const project = makeProject({ grants });
  const run = vi.fn((args) => args);
  const onRequest = vi.fn();
  const bx = project.connect({ timeoutMs: 20_000 });
  const args = { to: { env: "staging" } };
  const running = bx.guard("deploy", run, { waitMs: Infinity, onRequest })(args);
  args.to.env = "production";
  const request = await project.answer();
  expect(await running).toEqual({ to: { env: "staging" } });
  expect(onRequest.mock.calls).toEqual([
    [expect.objectContaining({ tool: "deploy", request, how: `bx approve ${request}` })],
  ]);

  const later = project.connect({ session: "later" }).guard("deploy", run, { waitMs: 30 });
  const pending = await failure(later({}));
  expect(pending).toMatchObject({ code: "request_pending", request: await project.answer() });
  expect(await later({})).toEqual({});
  expect(run).toHaveBeenCalledTimes(2);

  const refused = failure(bx.guard("deploy", run, { waitMs: Infinity })({ n: 1 }));
  await project.answer("denied", "not on a Friday");
  expect(await refused).toMatchObject({
    code: "denied_by_person",
    message: expect.stringContaining("not on a Friday"),
  });

  const abort = new AbortController();
  const endings = [
    [{ onRequest: () => abort.abort(), attempt: () => abort }, "cancelled"],
    [{ onRequest: () => Promise.reject(Object.assign(new Error(), { code: "mine" })) }, "mine"],
    [{ onRequest: () => setImmediate(() => bx.close()) }, "cancelled"],
  ];
  for (const [n, [options, code]] of endings.entries()) {
    expect(
      (await failure(bx.guard("deploy", run, { waitMs: Infinity, ...options })({ ending: n }))).code,
    ).toBe(code);
    expect(await project.admin.requests()).toEqual([]);
  }
  expect((await failure(bx.state())).code).toBe("cancelled");
  expect(run).toHaveBeenCalledTimes(2);
});

test("a broker that is absent or frozen is an error, never a permission or an unlabelled result", async () => {
  const project = makeProject({ grants });
  const run = vi.fn();
  const unstarted = project.connect({ start: false });
  expect((await failure(unstarted.guard("ping", run)({}))).code).toBe("service_unavailable");
  await project.connect().state();
  {
    using _frozen = await project.freeze();
    const hasty = project.connect({ timeoutMs: 50 });
    const errors = await Promise.all(
      [hasty.guard("ping", run)({}), hasty.call("list_dir", { path: "/" }), hasty.state()].map(failure),
    );
    for (const error of errors) expect(error).toBeInstanceOf(project.library.BoxError);
    expect(errors.map(({ code }) => code)).toEqual(["timed_out", "timed_out", "timed_out"]);
    for (const verb of ["call", "decide"]) {
      const { code, json } = await project[verb]("ping", {}, "--timeout", "0.05", "--json");
      expect([code, json.error.code]).toEqual([1, "timed_out"]);
    }
    expect((await project.decide("ping", {}, "--timeout", "soon")).code).toBe(2);
  }
  expect(run).not.toHaveBeenCalled();

  const withheld = await failure(
    unstarted.guard("ping", () => stopBroker(project.home).then(() => "the key"))({}),
  );
  expect(withheld).toMatchObject({ name: "BoxError", code: "outcome_unknown" });
  expect(withheld.message).not.toContain("the key");
});

test("the client calls, takes input and words, and raises a parent by its child", async () => {
  const project = makeProject({ grants, files: { "a.txt": "hello" } });
  const bx = project.connect();
  const read = await bx.call("read_file", { path: "a.txt" }, { cwd: project.workspace });
  expect(read).toMatchObject({ outcome: "allowed", result: { content: "hello" } });
  expect(await bx.words("hello")).toEqual({ kept: false });
  const children = [];
  const task = bx.child("look", async (child) => {
    children.push(child);
    expect(await child.state()).toEqual(read.state);
    expect((await failure(child.words("hello"))).code).toBe("forbidden");
    await child.input("vault", SECRET);
    throw new Error("gave up");
  });
  expect((await failure(task)).message).toBe("gave up");
  expect((await bx.state()).taint).toBe("secret");
  expect((await failure(children[0].decide("ping", {}))).code).toBe("cancelled");
  const resumed = await project.connect({ session: "old" }).input("transcript", SECRET, { resumed: true });
  expect(resumed).toEqual({ taint: "secret", untrusted: true });
  expect(() => project.library.connect({})).toThrow("name the session");
});
