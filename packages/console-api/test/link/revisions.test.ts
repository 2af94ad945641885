import { MAX_REVISION_BYTES, RevisionStatement } from "@boxmaker/bxcore";
import { openSigned } from "@boxmaker/servicekit";
import { expect, test } from "vitest";
import { getMachine, listMachines } from "../../src/machines/read.ts";
import { checkRevision } from "../../src/revisions/check.ts";
import { publish, rollBack } from "../../src/revisions/publish.ts";
import { getRevision, listRevisions } from "../../src/revisions/read.ts";
import { admin, syncing, twoInstances } from "./fixture.ts";

const team = twoInstances();
const grants = (name) => `[[grant]]\nname = "${name}"\ntool = "fetch"\nhosts = ["docs.example.com"]\n`;

test("a problem has its line and key, and a file from Windows is a clean one", async () => {
  const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(await checkRevision({}, fromWindows(grants("a")))).toEqual({ text: grants("a"), problems: [] });
  const problemsOf = async (text) => (await publish(team.one, admin, { text })).problems;
  expect(await problemsOf(fromWindows(`${grants("a")}mode = "maybe"\n`))).toMatchObject([
    { line: 5, key: "grant.mode" },
  ]);
  expect(await problemsOf("\n# \0")).toMatchObject([{ line: 2 }]);
  for (const comment of ["x".repeat(MAX_REVISION_BYTES), '"'.repeat(MAX_REVISION_BYTES - 9)])
    expect(await problemsOf(`# ${comment}`)).toMatchObject([
      { message: expect.stringContaining("too large") },
    ]);
});

test("a cap that every machine would refuse is not published", async () => {
  const cap = (name, currency, limit) =>
    `[[cap]]\nname = "${name}"\ntool = "pay"\namount = "n"\nper = "call"\ncurrency = "${currency}"\nlimit = "${limit}"\n`;
  const text = cap("a", "usd", "5.00") + cap("b", "USX", "5") + cap("c", "EUR", "5,000");
  expect((await publish(team.one, admin, { text })).problems).toMatchObject([
    { line: 13, key: "cap.currency", message: expect.stringContaining("ISO 4217") },
    { line: 21, key: "cap.limit", message: expect.stringContaining("ambiguous") },
  ]);
});

test("revisions are numbered without holes, signed, and sent until they are run or refused", async () => {
  const machine = await team.machine();
  const worlds = [team.one, team.two, team.one, team.two];
  const published = await Promise.all(
    worlds.map((world, n) => publish(world, admin, { text: grants(`g${n}`) })),
  );
  expect(published.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4]);
  expect(team.woken).toContain(machine.id);
  await expect(publish(team.one, admin, { text: "", base: 3 })).rejects.toMatchObject({
    code: "stale_revision",
  });
  await expect(rollBack(team.one, admin, 9)).rejects.toMatchObject({ code: "not_found" });
  expect(await rollBack(team.one, admin, 1, 4)).toEqual({ number: 5 });

  const { revision } = await machine.say("sync", syncing());
  const { text } = await getRevision(team.one, 1);
  expect(openSigned(machine.key, revision.signed, RevisionStatement)).toMatchObject({
    number: 5,
    text,
    by: admin.email,
  });

  const refused = { revision: 5, code: "grants_invalid", message: "no\0" };
  expect((await machine.say("sync", syncing({ revision: 4, refused }))).revision).toBeUndefined();
  expect((await machine.say("sync", syncing({ revision: 4 }))).revision).toBeUndefined();
  expect(await getMachine(team.one, machine.id)).toMatchObject({ revision: 4, refused: { revision: 5 } });
  expect(await listRevisions(team.one, { limit: 2 })).toMatchObject({
    revisions: [
      { number: 5, restores: 1, machines: 0 },
      { number: 4, machines: 1 },
    ],
    next: 4,
  });
  expect((await listMachines(team.one, { revision: 4, limit: 9 })).machines).toMatchObject([
    { id: machine.id },
  ]);

  await publish(team.one, admin, { text });
  expect((await machine.say("sync", syncing({ revision: 4 }))).revision.number).toBe(6);
  await machine.say("sync", syncing({ revision: 6 }));
  expect((await getMachine(team.one, machine.id)).refused).toBeNull();
});
