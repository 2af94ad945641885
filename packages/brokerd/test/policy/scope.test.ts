import { describe, expect, test } from "vitest";
import { isPrivateHost } from "../../src/policy/address.ts";
import { pathPattern } from "../../src/policy/glob.ts";
import { mayDial } from "../../src/policy/reach.ts";
import { ask, callOf, NOW, policyOf } from "./world.ts";

function outcomeOf(grants, tool, args) {
  const { outcome, reason } = ask(policyOf(grants), callOf(tool, args));
  return reason ?? outcome;
}

describe("hosts", () => {
  const grants = [
    { tool: "fetch", hosts: ["Example.com", "*.example.org", "127.0.0.1:8080", "bücher.test", "[::1]:81"] },
  ];

  test.each([
    "https://example.com/a",
    "http://EXAMPLE.com./",
    "https://a.b.example.org",
    "http://0x7f.1:8080/",
    "https://xn--bcher-kva.test",
    "http://[0:0::1]:81/",
  ])("%s is covered", (url) => expect(outcomeOf(grants, "fetch", { url })).toBe("allowed"));

  test.each([
    "https://example.com.evil.test/",
    "https://notexample.com/",
    "https://www.example.com/",
    "https://example.org/",
    "https://example.com:8443/",
    "https://example.com@evil.test/",
    "https://user:pw@example.com/",
    "https://example.com\\@evil.test/",
    "https://evil.test/example.com",
    "https://evil.test#.example.org",
    "https://.example.org/",
    "https://example.com%2eevil.test/",
    "http://127.0.0.1/",
    "file:///etc/passwd",
  ])("%s is not", (url) => expect(outcomeOf(grants, "fetch", { url })).toBe("no_grant"));

  test.each([
    "https://evil.test./",
    "https://EVIL.test../",
    "https://ｅvil.test/",
    "evil.test/x",
    ["https://evil.test"],
  ])("a denial holds against the spelling %s", (url) => {
    const open = [{ tool: "web.get" }, { tool: "web.*", hosts: ["evil.test"], mode: "deny" }];
    expect(outcomeOf(open, "web.get", { url })).toBe("denied_by_grant");
  });
});

describe("routes", () => {
  const docs = { tool: "fetch", hosts: ["ex.com"], routes: ["get /docs/**"] };
  const exceptAdmin = [
    { tool: "fetch", hosts: ["ex.com"] },
    { ...docs, routes: ["* /admin/**"], mode: "deny" },
  ];
  const at = (path) => ({ url: `https://ex.com${path}` });

  test.each(["/docs", "/docs/", "/docs/a%20b?x=/../y", "/%64ocs/@scope%2Fname"])(
    "%s is under /docs",
    (path) => {
      expect(outcomeOf([docs], "fetch", at(path))).toBe("allowed");
    },
  );

  test.each([
    "/docs/../admin",
    "/docs/%2e%2e/admin",
    "/docs/..%2fadmin",
    "/docs/..%5Cadmin",
    "/docs/..%252Fadmin",
    "/docs/..;/admin",
    "//admin",
    "/ADMIN/x",
    "/%61dmin",
    "/admin%2Fx",
  ])("%s neither passes for /docs nor escapes a denial of /admin", (path) => {
    expect(outcomeOf([docs], "fetch", at(path))).toBe("no_grant");
    expect(outcomeOf(exceptAdmin, "fetch", at(path))).toBe("denied_by_grant");
  });

  test("the method counts", () => {
    expect(outcomeOf([docs], "fetch", { ...at("/docs"), method: "post" })).toBe("no_grant");
  });
});

describe("private addresses", () => {
  const dials = (grants, url, address) =>
    mayDial({ policy: policyOf(grants), call: callOf("fetch", { url }), nowMs: NOW }, address);
  const hosts = (...list) => ({ tool: "fetch", hosts: list });

  test.each([
    "10.1.2.3",
    "169.254.169.254",
    "100.64.0.1",
    "0.0.0.0",
    "[::1]",
    "[fd00::1]",
    "[::ffff:7f00:1]",
    "[::7f00:1]",
    "[64:ff9b::a00:1]",
    "a.localhost",
  ])("%s is private, and no wildcard names it", (host) => {
    expect(isPrivateHost(host)).toBe(true);
    expect(outcomeOf([hosts("*"), { tool: "fetch" }], "fetch", { url: `http://${host}/` })).toBe("no_grant");
  });

  test("a name may resolve to one only if the same grant names it", () => {
    expect(dials([hosts("wiki.test")], "https://wiki.test", "93.184.216.34")).toBe(true);
    expect(dials([hosts("wiki.test")], "https://wiki.test", "10.0.0.5")).toBe(false);
    expect(dials([hosts("wiki.test"), hosts("10.0.0.5")], "https://wiki.test", "10.0.0.5")).toBe(false);
    expect(dials([hosts("wiki.test", "10.0.0.5")], "https://wiki.test", "10.0.0.5")).toBe(true);
    expect(dials([hosts("localhost:81")], "http://localhost:81", "::1")).toBe(true);
    expect(dials([hosts("localhost:81")], "http://localhost:81", "10.0.0.5")).toBe(false);
  });

  test("a denied address is not reached by a name", () => {
    const grants = [hosts("*"), { ...hosts("93.184.216.34"), mode: "deny" }];
    expect(dials(grants, "https://wiki.test", "93.184.216.34")).toBe(false);
  });
});

describe("paths", () => {
  const reads = (glob, path) => outcomeOf([{ tool: "read_file", paths: [glob] }], "read_file", { path });

  test("braces, classes and folders in brackets match", () => {
    expect(reads("/absent/{src,lib/x}/*.[jt]s", "/absent/lib/x/a.ts")).toBe("allowed");
    expect(reads("/absent/{src,lib/x}/*.[jt]s", "/absent/lib/a.ts")).toBe("no_grant");
    expect(reads("/absent/app/[id]", "/absent/app/[id]/page.tsx")).toBe("allowed");
  });

  test.each(["a*", "{a,b}", "[ab]", "a?", "(a) +(b) !c", "a\\b", "a\\{b,c}", "ends "])(
    "the folder %s can be granted alone",
    (name) => {
      const glob = pathPattern(`/absent/${name}`);
      expect(reads(glob, `/absent/${name}/x`)).toBe("allowed");
      for (const other of ["a", "ab"]) expect(reads(glob, `/absent/${other}/x`)).toBe("no_grant");
    },
  );

  test("a pattern built to backtrack is still answered", () => {
    expect(reads(`/absent${"/**/a".repeat(100)}/b`, `/absent${"/a".repeat(1500)}`)).toBe("no_grant");
  });
});

describe("args", () => {
  const eu = { tool: "pay", args: { region: ["eu"] } };

  test.each([[{ region: "EU " }], [{ region: ["eu", "us"] }]])(
    "%j gets no access and escapes no denial",
    (args) => {
      expect(outcomeOf([eu], "pay", args)).toBe("no_grant");
      expect(outcomeOf([{ tool: "pay" }, { ...eu, mode: "deny" }], "pay", args)).toBe("denied_by_grant");
    },
  );

  test("a missing or empty argument does not match", () => {
    expect([{}, { region: [] }, { region: ["eu"] }].map((args) => outcomeOf([eu], "pay", args))).toEqual([
      "no_grant",
      "no_grant",
      "allowed",
    ]);
  });
});
