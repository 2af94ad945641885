import { expect, test, vi } from "vitest";
import { openSql } from "../../../console-api/test/taps.ts";
import { startTeam } from "../../../console-api/test/team.ts";
import { fillLog, makeMember } from "./member.ts";

const DECISIONS = 100_000;
const STAGE_EVENTS = 20_000;
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** The first batch to enter each stage of the log stops with all its rows written and none committed. */
async function holdStages(sql) {
  await sql.unsafe(`
    create function hold() returns trigger language plpgsql as $$ begin
      perform pg_advisory_xact_lock_shared((new.position ->> 'seq')::bigint / ${STAGE_EVENTS});
      return new;
    end $$;
    create trigger hold after update of position on machines for each row execute function hold();
    select pg_advisory_lock(stage) from generate_series(1, 4) as stage`);
}

test("law 10: 100,000 decisions are stored once each, whatever is killed in mid-batch", async () => {
  await using team = await startTeam({ instances: 2, reviewers: 0 });
  await using sql = openSql(team);
  const member = await makeMember(team);
  const [first, second] = team.instances;
  second.env.BX_DATABASE_URL += "?application_name=second";
  await Promise.all([
    second.kill().then(() => second.start()),
    fillLog(member.home, DECISIONS),
    holdStages(sql),
  ]);
  const stored = async () => (await sql`select count(*)::int from decisions`)[0].count;
  const storedAtKills = [];

  async function killAt(stage, kill) {
    const held = await eventually(async () => {
      const [waiting] = await sql`
        select application_name from pg_locks join pg_stat_activity using (pid)
        where locktype = 'advisory' and not granted and objid = ${stage}`;
      expect(waiting, `a batch in stage ${stage}\n${forwarder.stdout}${forwarder.stderr}`).toBeDefined();
      return waiting;
    });
    storedAtKills.push(await stored());
    await kill(held.application_name === "second" ? second : first);
  }
  const release = (stage) => sql`select pg_advisory_unlock(${stage}::bigint)`;
  const committedUnheard = () =>
    eventually(async () => expect(await stored()).toBeGreaterThan(storedAtKills.at(-1)));

  let forwarder = member.start(["forward"]);
  await killAt(1, () => forwarder.child.kill("SIGKILL") && forwarder.done);
  await release(1);
  await committedUnheard();
  forwarder = member.start(["forward"]);

  await killAt(2, () => team.nats.kill());
  await release(2);
  await committedUnheard();
  await team.nats.start();

  // The other instance must carry on alone to reach the next stage.
  let victim = first;
  await killAt(3, (holder) => {
    victim = holder;
    return holder.kill();
  });
  await release(3);

  await killAt(4, () => team.postgres.kill());
  await team.postgres.start();
  await victim.start();

  await using fresh = openSql(team);
  const { head } = (await member.bx("status", "--json")).json;
  await eventually(async () =>
    expect((await fresh`select position from machines`)[0].position).toMatchObject(head),
  );
  const [totals] = await fresh`
    select count(*)::int as rows, count(distinct kind)::int as distinct,
      (select sum(count)::int from hours) as counted, (select count(*)::int from gaps) as gaps,
      (select alarm from machines)
    from decisions`;
  expect(totals).toEqual({ rows: DECISIONS, distinct: DECISIONS, counted: DECISIONS, gaps: 0, alarm: null });
  expect(storedAtKills.map((count) => Math.ceil(count / STAGE_EVENTS))).toEqual([1, 2, 3, 4]);
  await forwarder.shows(/console is unreachable.*spooled.*console is back/s);
  expect(forwarder.child.exitCode).toBeNull();
}, 240_000);
