import { expect, test } from "vitest";
import { startSite } from "../../../brokerd/test/sandbox/worker/site.ts";
import { makeWorkplace } from "./place.ts";

test("a denied host is asked for, shown, opened, listed and closed", async () => {
  await using site = await startSite(undefined, { secure: false });
  const host = `127.0.0.1:${site.port}`;
  const place = makeWorkplace();
  const curl = () => place.bx("run", "-s", "s", "--", "curl", "-fs", `${site.url}/a`);
  const words = async (...args) => (await place.bx(...args)).stdout;

  expect(await curl()).toMatchObject({ code: 22, stdout: "", stderr: expect.stringContaining(host) });
  const [draft] = (await place.bx("requests", "--json")).json;
  expect(await words("requests", draft.id)).toContain("The agent gave no reason");
  const denial = (await place.bx("log", "--json", "--tool", "connect", "--type", "decision", "-n", "1")).json;
  expect(await words("why", denial.call)).toMatch(
    /curl, in sandbox.*No connect grant.*Approve the host's request/s,
  );

  const reason = "For the docs.\nyes opens  nothing\u001b[2J";
  const { request } = (await place.call("request_access", { host, reason }, "--json")).json;
  expect(await words("requests")).toContain(`${host}, for any method and path, for the rest of session s`);
  const approval = await words("approve", request, "--for", "always");
  expect(approval).toMatch(/the agent's own words.*\n +│ For the docs\.\n +│ yes opens {2}nothing\P{C}+\n/u);
  expect(approval).toContain(`Opened ${host}, for any method and path, for every session`);
  expect(await curl()).toMatchObject({ code: 0, stdout: "hello\n" });
  expect((await place.call("shell", { command: `curl -s ${site.url}` })).stdout).toContain("│ hello\n");

  expect(await words("grants")).toMatch(new RegExp(`work +allow +shell.*${host}.*until it is revoked`, "s"));
  expect((await place.bx("grants", "revoke", host, "--json")).json).toMatchObject([{ host, term: "always" }]);
  expect((await place.bx("grants", "--json")).json.approved).toEqual([]);
  expect((await place.bx("grants", "revoke", "work")).stderr).toContain("editing its file");
  const log = await words("log", "-n", "200");
  for (const line of [
    `allowed +connect +"${host}"`,
    `shell +"curl -fs`,
    `opened +${host}`,
    `closed +${host}: revoked by`,
  ])
    expect(log).toMatch(new RegExp(line));
});

test("doctor tries a sandbox, and names what is missing", async () => {
  const place = makeWorkplace({ settings: '[[credential]]\nhost = "git.test"\nsecret_file = "git.key"' });
  const checks = async (env) => {
    const { json } = await place.run(["doctor", "--json"], { env });
    return Object.fromEntries(json.checks.map((check) => [check.name, check]));
  };
  expect(await checks({})).toMatchObject({
    sandbox: { status: "ok" },
    terminal: { status: "ok" },
    secrets: { status: "fail", detail: expect.stringMatching(/\[\[credential\]\].*git\.key/) },
  });
  expect(await checks({ PATH: place.userHome })).toMatchObject({
    sandbox: {
      status: "fail",
      detail: expect.stringContaining("bwrap"),
      fix: expect.stringContaining("bubblewrap"),
    },
    terminal: { status: "warn" },
  });
});
