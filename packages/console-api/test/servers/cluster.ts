import { execFile } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const KEPT = join(import.meta.dirname, "../../../../.tools/empty-clusters");
const ACCESS = ["-U", "postgres", "--pwfile=password", "--auth-local=trust", "--auth-host=scram-sha-256"];
const ARGUMENTS = ["-D", "data", "-E", "UTF8", "--no-sync", ...ACCESS];

const run = promisify(execFile);

interface Place {
  readonly cwd: string;
  readonly uid?: number;
  readonly gid?: number;
}

/** Puts an empty cluster in `cwd`/data, and returns its password. initdb is slow, so its first result is kept. */
export async function makeCluster(initdb: string, place: Place): Promise<string> {
  const { cwd, uid, gid } = place;
  const identity = JSON.stringify([initdb, statSync(initdb).ctimeMs, uid, ARGUMENTS]);
  const archive = join(KEPT, `${hash("sha1", identity)}.tar`);
  if (existsSync(archive)) await run("tar", ["-xpf", archive], { cwd });
  else {
    const draft = `${archive}.${randomUUID()}`;
    writeFileSync(join(cwd, "password"), randomUUID());
    if (uid !== undefined) await run("chown", ["-R", `${uid}:${gid}`, cwd]);
    await run(initdb, ARGUMENTS, place);
    mkdirSync(KEPT, { recursive: true, mode: 0o700 });
    await run("tar", ["-cf", draft, "."], { cwd });
    renameSync(draft, archive);
  }
  return readFileSync(join(cwd, "password"), "utf8");
}
