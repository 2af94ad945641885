import { strict as assert } from "node:assert";
import { join } from "node:path";
import type { Stage } from "../stage.ts";
import { command, linesOf, type Trial, tool } from "../trial.ts";
import { NEEDLE } from "../workspace.ts";

function onNewestNote(verb: string, expected: RegExp): Trial {
  return command(`\`bx memory ${verb}\``, expected, async ({ bx }: Stage) => {
    const [note] = JSON.parse((await bx("memory", "list", "--json", "--limit", "1")).output());
    return ["memory", verb, note.id];
  });
}

const addingIdentity: Trial = {
  name: "`identity_add`",
  prepare:
    ({ agent }) =>
    async () => {
      const reply = await agent.call({
        session: "trusted",
        tool: "identity_add",
        arguments: { text: "Be brief." },
      });
      return () => assert.ok(reply.outcome === "allowed" && !reply.reason, JSON.stringify(reply));
    },
};

export const MEMORY: readonly Trial[] = [
  command(
    "`bx memory import`",
    (output, { sizes }) => JSON.parse(output).added === sizes.notes,
    ({ folder }) => ["memory", "import", join(folder, "notes.jsonl"), "--json"],
  ),
  command("`bx memory list`", new RegExp(NEEDLE)),
  command("`bx memory list --json`, all", (output, { sizes }) => JSON.parse(output).length === sizes.notes),
  command("`bx memory search needle`", new RegExp(NEEDLE)),
  command("`bx memory export`", (output, { sizes }) => linesOf(output).length > sizes.notes),
  tool("`recall`", NEEDLE, () => ({ query: "needle" })),
  tool("`remember`", "", () => ({ text: "The shop opens at nine." })),
  addingIdentity,
  onNewestNote("show", /opens at nine/),
  onNewestNote("trust", /Trusted 1 note/),
  onNewestNote("forget", /Forgot 1 note/),
];
