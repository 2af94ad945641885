import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "../src/transcript/transcript.ts";

function written(spoil) {
  const folder = mkdtempSync(join(tmpdir(), "transcript-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const transcript = new Transcript(folder, "s");
  transcript.begin();
  transcript.append({ type: "turn", id: "t", text: "Go.\0" });
  transcript.append({ type: "cancel" });
  transcript.close();
  const spoiled = spoil(readFileSync(transcript.file));
  writeFileSync(transcript.file, spoiled);
  return { folder, file: transcript.file, spoiled };
}

test.each([
  ["wholly zeroed", (data) => data.fill(0)],
  ["zeroed after its first line", (data) => data.fill(0, data.indexOf("\n") + 1)],
  ["zeroed from within a line", (data) => data.fill(0, data.indexOf("Go."))],
  ["changed at its last line end", (data) => data.fill("x", data.length - 1)],
])("a transcript that is %s is damaged, not torn", (_name, spoil) => {
  const { folder, file, spoiled } = written(spoil);
  expect(() => new Transcript(folder, "s")).toThrow(expect.objectContaining({ code: "transcript_damaged" }));
  expect(readFileSync(file)).toEqual(spoiled);
});

test.each([1, 9])("a last line that lacks %i bytes is set aside before it is written over", (lost) => {
  const { folder, spoiled } = written((data) => data.subarray(0, -lost));
  const transcript = new Transcript(folder, "s");
  transcript.append({ type: "end", steps: 0, tokens: 0 });
  transcript.close();
  const aside = readdirSync(folder).filter((name) => name.includes(".torn-"));
  const torn = spoiled.subarray(spoiled.lastIndexOf("\n") + 1);
  expect(aside.map((name) => readFileSync(join(folder, name)))).toEqual([torn]);
  expect(new Transcript(folder, "s").history.lines).toBe(3);
});

test("a transcript that is opened again has the history that it had, however it was compacted", async () => {
  const { folder } = written((data) => data);
  let sessions = 0;
  const event = fc.tuple(fc.constantFrom("turn", "step", "step", "cut", "compaction", "label"), fc.nat(6));
  const same = fc.property(fc.array(event, { maxLength: 40, size: "max" }), (events) => {
    const live = new Transcript(folder, `s${sessions++}`);
    live.begin();
    live.append({ type: "turn", id: "first", piped: "piped", shown: 2 });
    for (const [at, [kind, size]] of events.entries()) {
      const [id, text] = [`c${at}`, `,"shown":${at}`];
      if (kind === "turn") {
        live.append({ type: "end", steps: 0, tokens: 0 });
        live.append({ type: "turn", id, text });
      } else if (kind === "label")
        live.append({ type: "label", label: { class: "secret", untrusted: false } });
      else if (kind === "compaction") {
        const kept = Math.min(size, live.history.messages.length);
        live.append({ type: "compaction", opening: [{ role: "notice", text }], kept, tokens: 1 });
      } else {
        const message = { role: "assistant", thoughts: [], text, calls: [{ id, tool: "t", arguments: {} }] };
        live.append({ type: "reply", message, tokens: at, counted: true });
        live.append({ type: "result", call: id, content: text, shown: kind === "cut" ? 3 : undefined });
      }
    }
    live.close();
    expect(new Transcript(folder, live.session).history).toEqual(live.history);
  });
  await fc.assert(same, { seed: 1, numRuns: 60 });
});

test("a compaction that reaches back before the part that is parsed loses nothing that a later one keeps", () => {
  const live = new Transcript(written((data) => data).folder, "twice");
  live.begin();
  for (const turn of ["a", "b"]) {
    live.append({ type: "turn", id: turn, text: turn });
    for (const id of [1, 2, 3, 4].map((step) => turn + step)) {
      const message = {
        role: "assistant",
        thoughts: [],
        text: "",
        calls: [{ id, tool: "t", arguments: {} }],
      };
      live.append({ type: "reply", message, tokens: 1, counted: true });
      live.append({ call: id, content: id, type: "result" });
    }
  }
  for (const kept of [11, 4]) live.append({ type: "compaction", opening: [], kept, tokens: 1 });
  live.close();
  expect(live.history.messages).toHaveLength(4);
  expect(new Transcript(dirname(live.file), "twice").history).toEqual(live.history);
});
