import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { people } from "../../src/db/people-schema.ts";
import { machines } from "../../src/db/schema.ts";
import { readmit } from "../../src/machines/bar.ts";
import { revokeMachine } from "../../src/machines/revoke.ts";
import { removePerson } from "../../src/people/members.ts";
import { review } from "../../src/requests/review.ts";
import { admin, hash, opened, owner, person, twoInstances } from "./fixture.ts";

const team = twoInstances();
const codeOf = (work) =>
  work.then(
    () => "done",
    ({ code }) => code,
  );

test("an enrolment or a yes that was under way does not outlive its sender's removal", async () => {
  const leaver = person("leaver");
  const { db } = team.one;
  await db.insert(people).values([admin, leaver].map((one) => ({ ...one, name: one.id })));
  const other = await team.machine();
  await other.tell(opened("r-1"));
  const yes = { machine: other.id, request: "r-1", version: hash("r-1"), verdict: "approved" };
  const underWay = [];
  await db.transaction(async (tx) => {
    const waiting = (count) =>
      expect.poll(() => tx.$count(sql`pg_locks`, sql`not granted`), { timeout: 20_000 }).toBe(count);
    // Each of the three writes to it before it commits.
    await tx.execute(sql`lock table actions`);
    underWay.push(codeOf(removePerson(team.two, admin, leaver.id)));
    await waiting(1);
    underWay.push(codeOf(team.machine(leaver)), codeOf(review(team.one, leaver, yes)));
    await waiting(3);
  });
  expect(await Promise.all(underWay)).toEqual(["done", "forbidden", "forbidden"]);
  expect(await db.$count(machines, eq(machines.owner, leaver.email))).toBe(0);
});

test("a home that an admin revoked enrols under nobody's name until it is readmitted", async () => {
  const { id, home } = await team.machine();
  await revokeMachine(team.one, admin, id);
  for (const who of [owner, person("friend")])
    expect(await codeOf(team.machine(who, home))).toBe("forbidden");
  await readmit(team.two, admin, id);
  expect(await codeOf(team.machine(owner, home))).toBe("done");
});

test("one person has a limit on machines, and on enrolments in a day", async () => {
  const busy = person("busy");
  const add = (first, count, revoked) =>
    team.one.db.insert(machines).values(
      Array.from({ length: count }, (_, n) => `${first + n}`).map((id) => ({
        id,
        home: id,
        name: id,
        owner: busy.email,
        revoked,
      })),
    );
  await add(0, 99, null);
  const racing = await Promise.all([codeOf(team.machine(busy)), codeOf(team.machine(busy))]);
  expect(racing.sort()).toEqual(["done", "limit_reached"]);
  expect(await codeOf(team.machine(busy, "0"))).toBe("done");
  await add(99, 99, new Date());
  expect(await codeOf(team.machine(busy, "0"))).toBe("limit_reached");
});
