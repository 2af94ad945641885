import { mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { locateHome } from "@boxmaker/servicekit";
import { expect, test } from "vitest";
import { actions, machines } from "../../src/db/schema.ts";
import { enrolHome } from "../../src/machines/enrol-home.ts";
import { revokeMachine } from "../../src/machines/revoke.ts";
import { admin, twoInstances } from "./fixture.ts";

const team = twoInstances();

test("the operator enrols a home once, on the record, and cannot undo an admin's revocation", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bx-"));
  const home = locateHome(folder.path);
  const enrol = (name = "server") => enrolHome(team.one, home, name, "http://127.0.0.1");
  await expect(enrol()).rejects.toMatchObject({ code: "home_unusable" });
  writeFileSync(join(home.root, "machine-id"), "one\n");
  await expect(enrol("two\nlines")).rejects.toMatchObject({ code: "invalid_request" });

  await enrol();
  expect(await enrol()).toContain("already enrolled");
  const { machine } = JSON.parse(readFileSync(home.team.enrolment, "utf8"));
  const { db } = team.one;
  expect(await db.select().from(machines)).toMatchObject([{ id: machine, owner: "operator", home: "one" }]);
  expect(await db.select().from(actions)).toMatchObject([{ by: "operator", subject: machine }]);

  await revokeMachine(team.one, admin, machine);
  rmSync(home.team.enrolment);
  await expect(enrol()).rejects.toMatchObject({ code: "forbidden" });
});
