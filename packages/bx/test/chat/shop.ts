import { startServices } from "../../src/chat/loop-link.ts";
import { makePlace } from "../harness.ts";

export { mockModel, serve } from "../../../loopd/test/mock-model.ts";

const GRANTS = `
[[grant]]
name = "read"
tool = "read_file"
paths = ["$WS"]
result = { class = "private", untrusted = false }

[[grant]]
name = "write"
tool = "write_file"
paths = ["$WS"]
mode = "ask"
`;

export const READ = { calls: [["read_file", { path: "notes.txt" }]] };
export const READ_ENV = { calls: [["read_file", { path: ".env" }]] };
export const WRITE = { calls: [["write_file", { path: "out.txt", content: "written" }]] };
export const DONE = { text: "All done." };

/** A workspace where reads are allowed and writes wait for a person, with its services up. */
export async function openShop({ grants = "", settings = undefined, files = {} } = {}) {
  const all = { "notes.txt": "buy milk", ".env": "KEY=hunter2", ...files };
  const place = makePlace({ grants: GRANTS + grants, settings, files: all });
  await startServices(place.home);
  return place;
}
