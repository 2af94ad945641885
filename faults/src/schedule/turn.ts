// A person who starts one turn of loopd and follows it to its end, as `bx chat` would.
import { type LoopEvent, messageOf } from "@boxmaker/bxcore";
import { until } from "../rig/patience.ts";
import type { Actor } from "./actor.ts";
import type { Turn } from "./history.ts";
import { scriptedModel } from "./model.ts";

export async function turn({ name: session, stage: { machine, servers, past } }: Actor): Promise<void> {
  const { loop, workspace: cwd } = machine;
  const record: Turn = { session, prompts: [] };
  past.history.turns.push(record);
  using _model = servers.site.serve(`/model/${machine.id}`, scriptedModel(machine, record));
  const model = { url: machine.urlOf("model", "v1"), model: "script", api: "openai" } as const;
  const ref = await until(`loopd to take the turn of ${session}`, () =>
    loop.send(session, { id: "first", text: "Do the work.", cwd, model }),
  );
  let last: LoopEvent | undefined;
  record.ended = await until(`the turn of ${session} to end`, async () => {
    // A transcript that cannot be written ends the feed too. That turn goes on when its session is opened again.
    const { status, state } = await loop.start({ session });
    for await (const { event } of loop.follow(ref)) last = event;
    return status === "idle" && last?.type === "end" && last.code !== "io_error" && { end: last, state };
  }).catch((error: unknown) => {
    throw new Error(`${messageOf(error)}; its last event was ${JSON.stringify(last)}`);
  });
}
