import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SETTINGS, WEB_GRANTS } from "../../src/setup/templates.ts";
import { makePlace } from "../harness.ts";

const uncomment = (text) => text.replace(/^# (\[.*|\w+ = .*)$/gm, "$1");

test("init opens each folder alone, whatever its name, and asks before a fetch", async () => {
  const place = makePlace();
  const odd = `a "b" [c]*{d,e}\\ é$&'/app`;
  const [one, two] = [odd, "other/app"].map((folder) => dirname(place.write(`${folder}/a.txt`, "hello")));
  place.write("outside.txt", "no");
  for (const cwd of [one, two]) expect((await place.run(["init"], { cwd })).code).toBe(0);
  const replies = await Promise.all([
    place.bx("policy", "check"),
    place.call("read_file", { path: join(one, "a.txt") }),
    place.call("write_file", { path: join(two, "b.txt"), content: "" }),
    place.call("read_file", { path: "outside.txt" }),
    place.decide("fetch", { url: "https://example.com/" }),
  ]);
  expect(replies.map(({ code }) => code)).toEqual([0, 0, 0, 3, 4]);
});

test("init changes nothing the second time, even after its files were edited and renamed", async () => {
  const place = makePlace({ settings: "# mine\n" });
  const [folder, web] = (await place.bx("init", "--json")).json.files;
  writeFileSync(web.file, "");
  place.setGrants('[[grant]]\nname = "docs"\ntool = "fetch"\nhosts = ["example.com"]\n');
  renameSync(folder.file, join(place.home.grants, "mine.toml"));
  const { files } = (await place.bx("init", "--json")).json;
  expect(files.map(({ created }) => created)).toEqual([false, false, false, false, false]);
  const names = readdirSync(place.home.grants).filter((name) => !/^(registry|model)-/.test(name));
  expect(names.sort()).toEqual(["agent.toml", "hooks.toml", "mine.toml", "test.toml", "web.toml"]);
  expect(readFileSync(place.home.settings, "utf8")).toBe("# mine\n");
});

test("init refuses the root, the user's home and the folders above it", async () => {
  const place = makePlace();
  for (const cwd of ["/", place.userHome, place.root]) {
    const { code, stderr } = await place.run(["init"], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining("your whole home folder")]);
  }
  expect(existsSync(place.home.root)).toBe(false);
});

test("the comments that init writes are true", async () => {
  const place = makePlace({ grants: uncomment(WEB_GRANTS), settings: uncomment(SETTINGS) });
  const fetchDocs = async () => (await place.decide("fetch", { url: "https://docs.example.com/" })).code;
  expect(await fetchDocs()).toBe(4);
  place.setGrants(uncomment(WEB_GRANTS).replace('["*"]', '["example.org"]'));
  expect([await fetchDocs(), await fetchDocs()]).toEqual([0, 0]);
});

test("doctor and policy check name each mistake with its fix, and start nothing", async () => {
  const place = makePlace({
    grants: '[[grant]]\nname = "a"\ntool = "ping"\nmod = "ask"\n',
    settings: '[consult]\nurl = "http://127.0.0.1:1/v1"\nmodel = "m"\nsecret_file = "none.key"\n',
  });
  chmodSync(place.home.root, 0o755);
  const doctor = await place.bx("doctor", "--json");
  const failed = doctor.json.checks.filter(({ status }) => status === "fail");
  expect([doctor.code, failed.map(({ name }) => name)]).toEqual([1, ["home", "grants", "secrets"]]);
  for (const { fix } of failed) expect(fix).toMatch(/see docs\/runbook\.md#/);
  const { code, stdout } = await place.bx("policy", "check");
  expect([code, stdout]).toEqual([1, expect.stringMatching(/test\.toml:4: .*mod.*did you mean "mode"/)]);
  expect(readdirSync(place.home.run)).toEqual([]);
});

test("doctor checks the secret files of notifications", async () => {
  const place = makePlace({ settings: '[[notify]]\nurl = "http://127.0.0.1:1/"\nsecret_file = "hook.key"' });
  const { checks } = (await place.bx("doctor", "--json")).json;
  expect(checks.filter(({ status }) => status === "fail")).toMatchObject([
    { name: "secrets", detail: expect.stringMatching(/\[\[notify\]\].*hook\.key/) },
  ]);
});

test("commands that only look do not create a home", async () => {
  const place = makePlace();
  const commands = [["status"], ["down"], ["doctor"], ["audit", "verify"], ["policy", "check"]];
  const replies = await Promise.all(commands.map((command) => place.bx(...command, "--json")));
  expect(replies.map(({ code, json }) => [code, json.error])).toEqual(commands.map(() => [0, undefined]));
  expect(existsSync(place.home.root)).toBe(false);
});
