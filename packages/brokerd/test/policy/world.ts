import { Grant } from "@boxmaker/bxcore";
import * as fc from "fast-check";
import { prepare } from "../../src/calls/prepare.ts";
import { loadGrant } from "../../src/policy/compile.ts";
import { decide } from "../../src/policy/decide.ts";
import { GrantIndex } from "../../src/policy/grant-index.ts";
import { NO_PAST } from "../../src/policy/past.ts";
import { Roster } from "../../src/policy/roster.ts";

export const NOW = Date.UTC(2030, 0, 1);

/** A policy from grants as they are written in a file. */
export function policyOf(grants, controls = { sealed: [], readOnly: [] }) {
  const loaded = grants.map((grant, at) =>
    loadGrant(Grant.parse({ name: `g${at}`, ...grant }), "test.toml", new Roster(), () => {}),
  );
  return { index: new GrantIndex(loaded), caps: [], controls };
}

export const callOf = (tool, args) => prepare({ tool, runner: "caller", arguments: args }, {});

export function ask(policy, call, state = { taint: "public", untrusted: false }) {
  const {
    deciding,
    matched: _,
    caps: _caps,
    ...decision
  } = decide({ policy, call, state, past: NO_PAST, nowMs: NOW });
  return { ...decision, grant: deciding?.name };
}

// Few names, and look-alikes among them, so that random grants and calls often meet.
const some = (...values) => fc.constantFrom(...values);
const list = (item, maxLength = 2) => fc.array(item, { minLength: 1, maxLength });
const maybe = (value, freq = 2) => fc.option(value, { nil: undefined, freq });
const rarely = (value) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
const classes = some("public", "private", "secret");
const TOOLS = ["read_file", "search", "list_dir", "write_file", "edit_file", "fetch", "pay.out", "pay2.out"];
const NAMES = ["shop", "shop2", "a.md", ".env"];
const globs = fc
  .array(some(...NAMES, "*", "**", "*.md", "sh*", "s?op", "s*2"), { maxLength: 3 })
  .map((parts) => parts.join("/"));

export const states = fc.record({ taint: classes, untrusted: fc.boolean() });

const grant = fc
  .record({
    tool: list(some(...TOOLS, "pay.*"), 4),
    mode: some("allow", "allow", "allow", "ask", "deny"),
    paths: maybe(list(globs.map((glob) => `/absent/${glob}`)), 4),
    hosts: maybe(list(some("ex.com", "*.ex.com", "a.ex.com", "ex.com:81", "ex.com:*", "*", "10.0.0.1")), 4),
    routes: rarely(list(globs.map((glob) => `GET /${glob.replaceAll("?", "*")}`))),
    args: rarely(fc.record({ region: list(some("eu", "us")) })),
    max_taint: maybe(classes),
    when_untrusted: maybe(some("allow", "ask", "deny")),
    result: maybe(fc.record({ class: classes, untrusted: fc.boolean() }, { requiredKeys: [] })),
    expires: rarely(some(new Date(NOW), new Date(NOW + 1))),
  })
  .map((one) => (one.hosts ? one : { ...one, routes: undefined }));

export const grantLists = fc
  .array(grant, { maxLength: 10, size: "max" })
  .map((grants) => grants.map((one, at) => ({ name: `g${(at * 7) % 10}`, ...one })));

export const calls = fc
  .tuple(
    some(...TOOLS),
    fc.array(some(...NAMES), { maxLength: 3 }).map((parts) => parts.join("/")),
    some("ex.com", "a.ex.com", "b.a.ex.com", "ex.com.evil.test", "notex.com", "ex.com:81", "10.0.0.1"),
    some("eu", "us"),
  )
  .map(([tool, path, host, region]) => {
    const target = tool === "fetch" ? { url: `https://${host}/${path}` } : { path: `/absent/${path}` };
    return callOf(tool, tool.startsWith("pay") ? { region } : { ...target, region });
  });
