import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { HostPattern, RoutePattern, spellHost } from "@boxmaker/bxcore";
import { readAmount } from "@boxmaker/gatereason";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pathTarget, refuseTwoMeanings, urlTarget } from "../../src/calls/targets.ts";
import { Routes, readRoute } from "../../src/policy/route.ts";
import { makeHome } from "../harness.ts";
import { ask, callOf, policyOf } from "../policy/world.ts";
import { holds, textOf } from "./runs.ts";

const outcomeOf = (policy, url) => ask(policy, callOf("fetch", { url })).outcome;

test("a host pattern is refused, or reads back as it is shown", async () => {
  const pieces = [..."aB1*:-_[]@/ é。＊", ".", "*.", ".com", "::1", "0x7f", ":80", "%2e"];
  await holds(textOf(pieces, 1, 4), (text) => {
    const { data, error } = HostPattern.safeParse(text);
    if (error) return void expect(error.issues[0].message).toContain(JSON.stringify(text));
    expect(HostPattern.parse(spellHost(data))).toEqual(data);
  });
});

test("only a URL whose host is the granted one is allowed, and none of those escapes a denial", async () => {
  const hosts = ["good.test", "*.good.test"];
  const allowing = policyOf([{ tool: "fetch", hosts }]);
  const denying = policyOf([{ tool: "fetch" }, { tool: "fetch", mode: "deny", hosts }]);
  const noise = textOf([..."a.@/\\#?:\t。", "evil.test", "%2e", "%00", ":443", ":80", "\u00ad"], 0, 2);
  const host = fc.constantFrom("good.test", "GOOD.Test", "ｇood．test", "%67ood.test");
  await holds(noise, host, noise, (before, name, after) => {
    const url = `https://${before}${name}${after}`;
    const { hostname = "", port = "" } = URL.parse(url) ?? {};
    const isGood = /(^|\.)good\.test\.*$/.test(hostname) && ["", "80"].includes(port);
    expect(outcomeOf(isGood ? denying : allowing, url)).toBe("denied");
  });
});

test("every spelling of an address is the same host, and a private one stays private in IPv6", async () => {
  const first = fc.constantFrom(0, 8, 10, 100, 127, 169, 172, 192);
  await holds(first, fc.constantFrom(0, 16, 64, 168, 254), fc.nat(255), fc.nat(255), (a, b, c, d) => {
    const bytes = [a, b, c, d];
    const { host, private: isPrivate } = urlTarget(`http://${bytes.join(".")}/`);
    const whole = Buffer.from(bytes).readUInt32BE();
    const octal = bytes.map((byte) => `0${byte.toString(8)}`).join(".");
    for (const spelling of [whole, `0x${whole.toString(16)}`, octal, `${host}.`, host.replaceAll(".", "。")])
      expect(urlTarget(`http://${spelling}/`)).toMatchObject({ host, private: isPrivate });
    for (const prefix of isPrivate ? ["::ffff:", "::", "64:ff9b::"] : [])
      expect(urlTarget(`http://[${prefix}${host}]/`).private).toBe(true);
  });
});

test("a denied route binds in every spelling of its path", async () => {
  const routes = new Routes([RoutePattern.parse("* /admin/**")]);
  const slash = fc.constantFrom("/", "//", "%2f", "%5C", "%252F", ";x/", "/./", "/x/%2e%2e%2f");
  const name = fc.constantFrom("admin", "Admin", "%61dmin", "%2541DMIN");
  await holds(
    slash,
    name,
    slash,
    textOf(["a", "%", "%ff", ";", "/", "%00", "%3f"]),
    (one, admin, two, rest) => {
      const { pathname } = new URL(`https://a.example/${one}${admin}${two}${rest}`);
      expect(routes.fit(readRoute("GET", pathname))).not.toBe("none");
    },
  );
});

test("an amount that is read at all is the number that any other reader finds", async () => {
  await holds(textOf([..."0159.,-+e_ \n٣", "00"], 0, 5), fc.nat(3), (text, exponent) => {
    const units = readAmount(text, exponent);
    if (units === undefined) return void expect(text).not.toMatch(/^[1-9]\d*$(?!\n)/);
    for (const read of [JSON.parse, Number, Number.parseFloat])
      expect(read(text)).toBe(Number(`${units}e-${exponent}`));
  });
});

test("a caller's path is refused, or is the file that the kernel and a tidying program both open", async () => {
  const { workspace } = makeHome();
  mkdirSync(`${workspace}/a/b`, { recursive: true });
  symlinkSync("a/b", `${workspace}/far`);
  symlinkSync("a", `${workspace}/near`);
  await holds(textOf(["a/", "b/", "far/", "near/", "../", "./", "absent/"], 1, 5), (given) => {
    const target = pathTarget(given, workspace);
    try {
      refuseTwoMeanings(given, workspace, target);
    } catch {
      return void expect(given).toMatch(/(far|near)\/.*\.\./);
    }
    for (const path of [`${workspace}/${given}`, resolve(workspace, given)]) {
      const opened = attempt(() => realpathSync.native(path));
      expect(opened ?? target.real).toBe(target.real);
    }
  });
});

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
