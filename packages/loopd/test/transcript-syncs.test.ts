import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Transcript } from "../src/transcript/transcript.ts";

function begun() {
  const folder = fs.mkdtempSync(join(tmpdir(), "bx-"));
  const transcript = new Transcript(folder, "s");
  transcript.begin();
  onTestFinished(() => {
    transcript.close();
    fs.rmSync(folder, { recursive: true });
  });
  return { folder, transcript };
}

function failing(name, implementation) {
  const spy = vi.spyOn(fs, name).mockImplementation(implementation);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test("what an earlier process wrote is not used until it is synced", () => {
  const { folder } = begun();
  failing("fsyncSync", () => {
    throw new Error("EIO");
  });
  expect(() => new Transcript(folder, "s")).toThrow(/cannot write .*EIO/);
});

test("a failed sync takes back what it did not store, and no more", async () => {
  const { transcript } = begun();
  await transcript.sync();
  const synced = fs.readFileSync(transcript.file);
  transcript.append({ type: "turn", id: "t", at: new Date().toISOString(), text: "Hello." });
  failing("fdatasync", (_fd, done) => done(new Error("EIO")));
  await expect(transcript.sync()).rejects.toThrow(/cannot write .*EIO/);
  expect(fs.readFileSync(transcript.file)).toEqual(synced);
});
