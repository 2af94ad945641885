// The tests start Node some thousands of times, so what each start would compile again is compiled once.
import { execFileSync } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../.tools/quick-node");
/** Node drops `console.Console` as it takes a snapshot. */
const SCRIPT = `const { Console } = console;
require("node:v8").startupSnapshot.addSerializeCallback(() => { console.Console = Console; });`;

/** The state after start-up. Node's own releases have one built in; shared builds, such as conda-forge's, do not. */
function snapshot(): string {
  const blob = join(
    FOLDER,
    `${hash("sha1", JSON.stringify([process.execPath, process.versions, SCRIPT]))}.blob`,
  );
  if (existsSync(blob)) return blob;
  // Several packages' tests get here at once, and none may read a file that another is writing.
  const draft = `${blob}.${randomUUID()}`;
  const script = `${draft}.cjs`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(script, SCRIPT);
  execFileSync(process.execPath, ["--snapshot-blob", draft, "--build-snapshot", script], { env: {} });
  renameSync(draft, blob);
  rmSync(script);
  return blob;
}

/** For the environment of a process that this same Node runs. */
export function quickNode(): Record<string, string> {
  const hasSnapshot = Reflect.get(process.config.variables, "node_use_node_snapshot");
  return {
    BX_PASS_NODE_ENV: "true",
    NODE_COMPILE_CACHE: join(FOLDER, "compiled"),
    NODE_OPTIONS: hasSnapshot ? "" : `--snapshot-blob=${JSON.stringify(snapshot())}`,
  };
}
