import { expect, test } from "vitest";
import { checkPolicy } from "../../src/index.ts";
import { makeHome } from "../harness.ts";
import { grant, startEnrolled } from "../team/team.ts";

const DENY = 'mode = "deny"';
const LAX = 'when_untrusted = "allow"';
const idle = ({ warnings }) =>
  warnings.flatMap(({ message }) => /^"(.*?)" never applies/.exec(message)?.[1] ?? []);

test("a grant is shadowed only where denials cover all of it", async () => {
  const grants = [
    grant("no-docs", `${DENY}\npaths = ["$WS/docs", "$WS/*/x"]`, "read_file"),
    grant("dead-write", 'paths = ["$WS/docs/*.md"]', "write_file"),
    grant("wider", 'paths = ["$WS"]', "read_file"),
    grant("deeper", 'paths = ["$WS/**/x"]', "read_file"),
    grant("no-site", `${DENY}\nhosts = ["*.a.test", "b.test"]`, "fetch"),
    grant("dead-host", 'hosts = ["*.x.a.test"]', "fetch"),
    grant("other-port", 'hosts = ["b.test:*"]', "fetch"),
    grant("no-eu", `${DENY}\nargs = { region = "eu" }`, "pay.*"),
    grant("dead-arg", 'args = { region = "eu" }', "pay.out"),
    grant("more-args", 'args = { region = ["eu", "us"] }', "pay.out"),
    grant("for-now", `${DENY}\nexpires = 2999-01-01T00:00:00Z`, "later") + grant("later"),
    grant("keys", `${DENY}\nmax_taint = "public"`) + grant("lax", `${LAX}\nvouch = ["to"]`),
  ].join("");
  const report = await checkPolicy(makeHome({ grants }).home);
  expect(idle(report)).toEqual(["dead-write", "dead-host", "dead-arg"]);
  expect(report.warnings.filter(({ message }) => /no effect/.test(message)).map(({ key }) => key)).toEqual([
    "grant.max_taint",
    "grant.vouch",
  ]);
});

test("a grant outside the team's revision never applies, and lets nothing out", async () => {
  const broker = await startEnrolled({ grants: grant("mine", LAX) + grant("db.*") + grant("both", LAX) });
  await broker.publish(1, grant("db.read") + grant("both"));
  const report = await checkPolicy(broker.home);
  expect([idle(report), report.leaks]).toEqual([["mine"], []]);
});

test("each ungated way out is named at both ends", async () => {
  const grants = [
    grant("read", 'paths = ["$WS"]', "read_file"),
    grant("open", `${LAX}\nhosts = ["a.test"]`, "fetch"),
    grant("asked", `${LAX}\nhosts = ["b.test"]`, "fetch") +
      grant("ask", 'mode = "ask"\nhosts = ["b.test"]', "fetch"),
    grant("public", `${LAX}\nmax_taint = "public"`) +
      grant("gated") +
      grant("local", `${LAX}\npaths = ["$WS"]`, "write_file"),
    grant("secrets", `${LAX}\nmax_taint = "secret"`),
  ].join("");
  expect((await checkPolicy(makeHome({ grants }).home)).leaks).toMatchObject([
    { grant: "open", hosts: ["a.test"], class: "private", from: ["read", "open", "asked"], by_design: false },
    { grant: "secrets", class: "secret" },
  ]);
});
