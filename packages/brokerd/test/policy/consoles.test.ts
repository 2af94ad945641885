import { expect, test } from "vitest";
import { consolesOf } from "../../src/policy/consoles.ts";
import { leadsToConsole, mayDial } from "../../src/policy/reach.ts";
import { AddressCheck } from "../../src/sandbox/connections/addresses.ts";
import { ask, callOf, NOW, policyOf } from "./world.ts";

const policyWith = (hosts, team = "https://console.example.com") =>
  policyOf([{ tool: ["fetch", "connect"], hosts }], {
    sealed: [],
    readOnly: [],
    consoles: consolesOf(8123, team),
  });

test.each([
  "127.0.0.1",
  "127.9.9.9",
  "127.1",
  "2130706433",
  "0.0.0.0",
  "LOCALHOST.",
  "a.localhost",
  "[::1]",
  "[::]",
  "[::ffff:127.0.0.1]",
])("law 9: no grant opens bx console as %s", (host) => {
  const policy = policyWith(["*:*", "127.0.0.1:*", "localhost:*"]);
  const reasonsAt = (port) =>
    [
      callOf("fetch", { url: `http://${host}:${port}/` }),
      callOf("connect", { host, port }),
      callOf("request_access", { host: `${host}:${port}` }),
    ].map((call) => ask(policy, call).reason);
  expect(reasonsAt(8123)).toEqual(Array(3).fill("protected_path"));
  expect(reasonsAt(8124)).not.toContain("protected_path");
});

test("law 9: nor the team's console, at its own port", () => {
  const reasonOf = (url, team?) => ask(policyWith(["*:*"], team), callOf("fetch", { url })).reason;
  expect(reasonOf("https://Console.Example.com./api")).toBe("protected_path");
  expect(reasonOf("http://[::1]:8470/", "http://127.0.0.1:8470")).toBe("protected_path");
  expect(reasonOf("https://console.example.com:8443/")).toBeUndefined();
  expect(reasonOf("https://example.com:8123/")).toBeUndefined();
  const wish = callOf("request_access", { host: "console.example.com" });
  expect(ask(policyWith(["*"]), wish).reason).toBe("protected_path");
});

test("law 9: nor a name that resolves there, though a grant names both", async () => {
  const policy = policyWith(["app.test:*", "127.0.0.1:*"]);
  const at = (port) => ({ policy, call: callOf("connect", { host: "app.test", port }), nowMs: NOW });
  expect([mayDial(at(8123), "127.0.0.1"), leadsToConsole(at(8123), "127.0.0.1")]).toEqual([false, true]);
  const check = new AddressCheck(async () => [{ address: "127.0.0.1", family: 4 }]);
  expect([await check.dialable(at(8123)), await check.leadsToConsole(at(8123))]).toEqual([undefined, true]);
  expect(await check.dialable(at(8124))).toMatchObject({ private: ["127.0.0.1"] });
});
