import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makePlace } from "../harness.ts";

const grantsOf = ({ home }) =>
  Object.fromEntries(
    readdirSync(home.grants).map((name) => [name, readFileSync(join(home.grants, name), "utf8")]),
  );

function addRemotes(place, cwd, ...urls) {
  const git = (...args) => execFileSync("git", args, { cwd, env: place.env });
  git("init", "-q");
  for (const [at, url] of urls.entries()) git("remote", "add", `r${at}`, url);
}

/** The outcome of each "METHOD URL", in a session that has read something untrusted. */
async function outcomes(place, requests) {
  place.setGrants('[[grant]]\nname = "mail"\ntool = "mail"');
  await place.decide("mail", {});
  const replies = requests.map(async (request) => {
    const [method, url] = request.split(" ");
    const { hostname: host, port, pathname: path } = new URL(url);
    const { json } = await place.decide("connect", { host, port: Number(port), method, path }, "--json");
    return [request, json.outcome ?? json];
  });
  return Object.fromEntries(await Promise.all(replies));
}

test("init opens the registries, remotes and model in the settings, by route", async () => {
  const server = createServer(({ url }, response) => {
    response.statusCode = url === "/py/simple/pip/" ? 200 : 404;
    response.end('<a href="http://127.0.0.1:4/packages/ab/pip-1.tar.gz#sha256=0">');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const mirror = `http://127.0.0.1:${server.address().port}`;
  const place = makePlace({
    settings: '[model]\nurl = "http://127.0.0.1:2/v1"\nmodel = "m"',
    files: { ".npmrc": "@a:registry=https://stranger.invalid/\n@b:registry=https://*/" },
  });
  writeFileSync(
    join(place.userHome, ".npmrc"),
    `\uFEFFregistry=${mirror}/npm/\r\n@c:registry=${mirror}/x7Kq2PzL9mRt4VbN/`,
  );
  addRemotes(place, place.workspace, "https://me:pw@127.0.0.1:3/me/shop.git", "https://127.0.0.1:3/%2A/*");
  const env = { PIP_INDEX_URL: `${mirror}/py/simple`, ANTHROPIC_BASE_URL: "http://127.0.0.1:6" };
  const { code, stdout } = await place.run(["init"], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/opened +127\.0\.0\.1:3\/me\/shop\.git .*\n.*the project names this host/);
  expect(stdout).toMatch(/Not opened: stranger\.invalid, .*only the project.*\nNot opened: \*, /);
  expect(JSON.stringify(grantsOf(place))).not.toMatch(/pw@|x7Kq|\.invalid|stand-in/);

  const expected = {
    [`GET ${mirror}/npm/@a%2fb`]: "allowed",
    [`POST ${mirror}/npm/-/npm/v1/security/advisories/bulk`]: "allowed",
    [`PUT ${mirror}/npm/stolen`]: "denied",
    [`GET ${mirror}/admin`]: "denied",
    [`HEAD ${mirror}/py/packages/a.whl`]: "allowed",
    "GET http://127.0.0.1:4/packages/cd/b.whl": "allowed",
    "GET https://127.0.0.1:3/me/shop/info/refs": "allowed",
    "POST https://127.0.0.1:3/me/shop.git/git-upload-pack": "allowed",
    "POST https://127.0.0.1:3/me/shop.git/git-receive-pack": "pending",
    "POST https://127.0.0.1:3/thief/shop.git/git-receive-pack": "pending",
    "POST https://127.0.0.1:3/thief/shop.git/git-upload-pack": "denied",
    "POST http://127.0.0.1:2/v1/chat/completions": "allowed",
    "POST http://127.0.0.1:6/v1/messages": "allowed",
    "POST http://127.0.0.1:6/v1/files": "denied",
  };
  expect(await outcomes(place, Object.keys(expected))).toEqual(expected);
  expect((await place.call("write_file", { path: "a.txt", content: "" })).code).toBe(0);
  expect((await place.bx("policy", "check", "--json")).json).toMatchObject({ problems: [], warnings: [] });
});

test("with nothing set, npm's own default is opened, and a second run or project adds only what is new", async () => {
  const place = makePlace();
  const usual = execFileSync("npm", ["config", "get", "registry", "--no-update-notifier"], {
    cwd: "/",
    env: place.env,
  });
  const { hosts } = (await place.bx("init", "--json")).json;
  expect(hosts).toContainEqual(
    expect.objectContaining({ hosts: [new URL(String(usual)).host], source: "npm's default" }),
  );
  const before = grantsOf(place);
  await place.bx("init");
  expect(grantsOf(place)).toEqual(before);

  const cwd = join(place.root, "blog");
  mkdirSync(cwd);
  addRemotes(place, cwd, "git@127.0.0.1:me/blog.git", "https://127.0.0.1/me/blog");
  expect((await place.run(["init"], { cwd })).code).toBe(0);
  const after = grantsOf(place);
  expect(after).toMatchObject(before);
  expect(Object.keys(after).filter((name) => !(name in before))).toEqual([
    expect.stringMatching(/^blog-/),
    expect.stringMatching(/^remote-/),
  ]);
});

test.each([
  ["", 0],
  ['when_untrusted = "ask"', 4],
])("a folder with no shell grant gets one, and keeps a choice about edits: %s", async (choice, code) => {
  const place = makePlace({ grants: '[[grant]]\nname = "mail"\ntool = "mail"' });
  const [{ file }] = (await place.bx("init", "--json")).json.files;
  const older = `${readFileSync(file, "utf8").split('when_untrusted = "allow"')[0]}${choice}\n`;
  writeFileSync(file, older);
  const created = async () => (await place.bx("init", "--json")).json.files.filter((one) => one.created);
  expect([await created(), await created()]).toMatchObject([[{ holds: "shell" }], []]);
  expect(readFileSync(file, "utf8")).toBe(older);
  await place.decide("mail", {});
  expect((await place.call("write_file", { path: "a.txt", content: "" })).code).toBe(code);
});
