import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Settings } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { expect, onTestFinished, test } from "vitest";
import { furnish } from "../../../src/sandbox/furnish/furnish.ts";
import { readRemotes } from "../../../src/sandbox/furnish/person/git.ts";
import { readRegistries } from "../../../src/sandbox/furnish/person/registries.ts";

const GIT_FOLDER = dirname(execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim());

/** A home that holds `files`, where `-> TARGET` is a link, and a workspace at ~/shop. */
function makePerson(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-furnish-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const at = (name) => join(root, name);
  const write = (name, text) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    if (text.startsWith("-> ")) symlinkSync(at(text.slice(3)), at(name));
    else writeFileSync(at(name), text, { mode: 0o755 });
  };
  for (const [name, text] of Object.entries({ "shop/a": "", ...files })) write(name, text);
  const home = locateHome(at(".boxmaker"));
  return {
    at,
    write,
    git: (args, env = {}) =>
      execFileSync("git", args, {
        cwd: at("shop"),
        env: { PATH: GIT_FOLDER, HOME: root, ...env },
        encoding: "utf8",
      }),
    own: (paths) => paths.filter((path) => path.startsWith(root)).map((path) => relative(root, path)),
    reader: (env = {}) => ({ env: { HOME: root, PATH: GIT_FOLDER, ...env }, folder: at("shop"), watch() {} }),
    furnish: ({ path = [], env = {}, settings = {}, hidden = [], ...more } = {}) =>
      furnish({
        env: { HOME: root, PATH: [...path.map(at), GIT_FOLDER].join(":"), ...env },
        settings: Settings.parse(settings),
        home,
        sandboxHome: join(home.sandboxHomes, "shop"),
        view: { writable: [at("shop")], readable: [], readOnly: [], hidden: hidden.map(at) },
        standIns: [],
        namesLocalhost: false,
        ...more,
      }),
  };
}

test("the toolchains on PATH are opened, and nothing around them", async () => {
  const person = makePerson({
    ".nvm/versions/node/v24/bin/node": "",
    ".nvm/versions/node/v24/etc/npmrc": "//npm.example/:_authToken=t",
    ".pyenv/shims/python": "",
    ".pyenv/versions/3.13/pip.conf": "[global]\nindex-url = https://me:pw@pypi.example/simple",
    ".pyenv/versions/3.12/pip.conf": "[global]\ntimeout = 5",
    ".cargo/bin/cargo": "",
    ".cargo/credentials.toml": "",
    ".rustup/settings.toml": "",
    ".local/bin/claude": "-> .local/share/claude/versions/2",
    ".local/bin/black": "-> venvs/black/bin/black",
    ".local/bin/tidy": "-> notes/tidy.sh",
    ".local/bin/key": "-> .ssh/id_rsa",
    ".local/bin/.env": "",
    ".local/share/claude/versions/2": "",
    ".local/share/keyrings/login": "",
    ".ssh/id_rsa": "",
    "venvs/black/bin/black": "",
    "venvs/black/bin/python": "-> python/bin/python3",
    "venvs/black/pyvenv.cfg": "",
    "python/bin/python3": "",
    "python/lib/os.py": "",
    "python/diary.txt": "",
    "notes/tidy.sh": "",
    "conda/bin/conda": "",
    "conda/conda-meta/history": "",
    "sdk/android/adb": "",
    "sdk/android/key.txt": "",
  });
  const { readable, hidden, env } = await person.furnish({
    path: [".nvm/versions/node/v24/bin", ".pyenv/shims", ".cargo/bin", ".local/bin", "conda/bin"].concat([
      "",
      ".local",
      ".cargo",
      "..",
      "missing",
    ]),
    settings: {
      sandbox: { toolchain: ["~/sdk/and*", "~"] },
      credential: { host: "a.example", secret_file: person.at("sdk/android/key.txt") },
    },
  });
  expect(person.own(readable)).toEqual([
    ...[".cargo/bin", ".local/bin", ".local/share/claude", ".nvm", ".pyenv", ".rustup", "conda"],
    ...["notes/tidy.sh", "python/bin", "python/lib", "sdk/android", "venvs/black"],
  ]);
  expect(readable).toContain("/usr");
  expect(readable).not.toContain(person.at(".."));
  expect(person.own(hidden)).toEqual([
    ...[".local/bin/.env", ".nvm/versions/node/v24/etc/npmrc", ".pyenv/versions/3.13/pip.conf"],
    "sdk/android/key.txt",
  ]);
  expect(hidden.includes("/etc/shadow")).toBe(process.getuid() === 0 && existsSync("/etc/shadow"));
  expect(env).toMatchObject({ PYENV_ROOT: person.at(".pyenv"), RUSTUP_HOME: person.at(".rustup") });
  expect(env.CARGO_HOME).toBeUndefined();
  expect(existsSync(env.HOME)).toBe(false);
});

test("what a sandbox could have written leads nowhere, and is never run", async () => {
  const person = makePerson({
    "private/bin/tool": "",
    "shop/bin": "-> private/bin",
    "shop/tools/tool": "-> private/bin/tool",
    "shop/tools/git": '#!/bin/sh\n: > "$HOME/ran"',
    "bin/through": "-> shop/tools/tool",
    ".boxmaker-sandboxes/other/bin/tool": "-> private/bin/tool",
  });
  const { readable, env } = await person.furnish({
    path: ["shop/bin", "shop/tools", "bin", ".boxmaker-sandboxes/other/bin"],
    settings: { sandbox: { toolchain: "~/shop/bin" } },
  });
  expect(person.own(readable)).toEqual(["bin"]);
  expect(env.PATH).toContain(person.at("shop/tools"));
  expect(existsSync(person.at("ran"))).toBe(false);
});

test("the environment is clean, and a stand-in wins", async () => {
  const person = makePerson({
    ".npmrc": "registry=https://me:SECRET@npm.example/a/\n//npm.example/:_authToken=SECRET",
  });
  const furnished = await person.furnish({
    env: {
      ...{ TERM: "xterm", MINE: "1", AWS_SECRET_ACCESS_KEY: "SECRET", KEY: "SECRET", JAVA_HOME: "/missing" },
      ANTHROPIC_BASE_URL: "https://me:SECRET@model.example/?key=SECRET",
      PIP_INDEX_URL: "https://SECRET@pypi.example/simple",
    },
    settings: { sandbox: { pass_env: ["MINE", "KEY", "UNSET"], env: { TERM: "dumb", KEY: "SECRET" } } },
    standIns: ["KEY"],
    namesLocalhost: true,
  });
  expect(JSON.stringify(furnished)).not.toMatch(/SECRET|JAVA_HOME|UNSET/);
  expect(furnished.env).toMatchObject({
    ...{ TERM: "dumb", MINE: "1", KEY: "boxmaker-stand-in", NO_PROXY: "", no_proxy: "" },
    ANTHROPIC_BASE_URL: "https://model.example",
    PIP_INDEX_URL: "https://pypi.example/simple",
  });
  expect(furnished.files.npmrc).toContain('registry="https://npm.example/a/"\n');
  expect((await person.furnish()).env.NO_PROXY).toBe("localhost");
});

test("git gets the workspace's identity and ignores, no helper or token, and follows a change", async () => {
  const person = makePerson({
    ".gitconfig": `[user]\nname = Home\n[credential]\nhelper = SECRET\n[url "https://SECRET@a.example/"]\ninsteadOf = a:
      [includeIf "gitdir:~/shop/"]\npath = work.inc`,
    "work.inc": '[user]\nname = "Ana \\"A\\" Ng; #1"',
    ".config/git/ignore": "*.swp",
    "diary.txt": "SECRET",
    ...{ "shop/x.swp": "", "shop/b.set-aside": "", "shop/k [1].pem": "", "shop/k 1.pem": "" },
  });
  person.git(["init", "-q"]);
  person.git(["config", "core.excludesFile", "~/diary.txt"]);
  person.git(["remote", "add", "origin", "git@git.example:me/shop.git"]);
  const question = {
    hidden: ["shop/k [1].pem"],
    settings: { credential: { host: "git.example", secret_file: "k" } },
  };
  // Nothing is remembered of files that have only just changed.
  await delay(100);
  const { env, files } = await person.furnish(question);
  expect(JSON.stringify(files)).not.toContain("SECRET");
  for (const [name, text] of Object.entries(files)) person.write(`files/${name}`, text);
  const inside = JSON.parse(JSON.stringify(env).replaceAll("{files}", person.at("files")));
  expect(person.git(["config", "user.name"], inside)).toBe('Ana "A" Ng; #1\n');
  expect(person.git(["remote", "get-url", "origin"], inside)).toBe("https://git.example/me/shop.git\n");
  expect(person.git(["ls-files", "--others", "--exclude-standard"], inside)).toBe("a\nk 1.pem\n");
  person.write("work.inc", "[user]\nname = Bo");
  expect((await person.furnish(question)).files.gitconfig).toContain('"Bo"');
});

test.each([
  ["x7Kq2PzL9mRt4VbN", "boxmaker-stand-in"],
  ["0a".repeat(24), "boxmaker-stand-in"],
  ["MyCompanyPackages2024"],
  ["3f2504e0-4f89-41d3-9a0c-0305e82c3301"],
  ["npm-proxy-eu1-v2-prod3"],
])("a key in a registry's path is told from a name: %s", (part, kept = part) => {
  const [{ url }] = readRegistries(
    makePerson({}).reader({ PIP_INDEX_URL: `https://a.example/${part}/simple` }),
  ).filter(({ manager }) => manager === "pip");
  expect(url).toBe(`https://a.example/${kept}/simple`);
});

test("registries are read from each manager's settings, however they were saved", () => {
  const person = makePerson({
    ".npmrc": "\uFEFFregistry = https://old.example/\r\n@shop:registry=https://$" + "{HOST}/shop/\r\n",
    "shop/.npmrc": "@x:registry=https://x.example/\n@y:registry=https://y.example/$" + "{HOST}",
    ".config/pnpm/config.yaml": "registries:\r\n  default: https://pnpm.example/\r\n",
    ".yarnrc": '"@old:registry" "https://yarn1.example"\n',
    ".yarnrc.yml": "npmRegistryServer: https://yarn.example",
    "shop/.yarnrc.yml": "{{ broken",
    ".config/pip/pip.conf":
      "\uFEFF[global]\r\nindex_url: https://pip.example/simple\r\nextra-index-url =\r\n  https://a.example/?k=1\r\n  file:///b\r\n  https://c.example\r\n",
    ".config/uv/uv.toml": '[[index]]\nurl = "https://uv.example/simple"\ndefault = true',
    ".cargo/config.toml":
      '[source.crates-io]\nreplace-with = "m"\n[source.m]\nregistry = "sparse+https://cargo.example/"',
  });
  const env = {
    HOST: "h.example",
    NPM_CONFIG_REGISTRY: "https://npm.example",
    GOPROXY: "https://go.example,direct",
  };
  const found = readRegistries(person.reader(env));
  expect(found.map(({ manager, slot, url }) => `${manager} ${slot} ${url}`).sort()).toEqual([
    "cargo main sparse+https://cargo.example/",
    "go main https://go.example/",
    "npm @shop https://h.example/shop/",
    "npm @x https://x.example/",
    "npm main https://npm.example/",
    "pip extra https://a.example/",
    "pip extra https://c.example/",
    "pip main https://pip.example/simple",
    "pnpm main https://pnpm.example/",
    "uv main https://uv.example/simple",
    "yarn @old https://yarn1.example/",
    "yarn main https://yarn.example/",
  ]);
  expect(found.filter(({ inProject }) => inProject)).toMatchObject([{ slot: "@x" }]);
});

test("remotes are given as web addresses, without passwords", async () => {
  const person = makePerson({ ".gitconfig": '[url "https://d.example/"]\ninsteadOf = short:' });
  person.git(["init", "-q"]);
  const remotes = [
    "https://me:pw@a.example:8443/a",
    "git@b.example:me/b.git",
    "ssh://git@c.example:2222/c",
    "short:d",
  ];
  for (const [at, url] of [...remotes, "../local", "file:///x", "ext::sh"].entries())
    person.git(["remote", "add", `r${at}`, url]);
  expect([...new Set((await readRemotes(person.reader())).map(({ url }) => url))]).toEqual([
    ...[
      "https://a.example:8443/a",
      "https://b.example/me/b.git",
      "https://c.example/c",
      "https://d.example/d",
    ],
  ]);
});
