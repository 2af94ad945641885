// The procedures of docs/deploy.md, carried out.
import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "../../packages/console-api/test/client.ts";
import { joinBy } from "../../packages/console-api/test/team.ts";
import { bx, compose, consoleUrl, script } from "./compose.ts";

const ADMIN = "admin@example.com";
const KEYS = ["operator.nk", "account.nk", "console.nk", "signing.pem", "auth.secret"];

const operator = (...words: string[]): Promise<string> =>
  compose("run", "--rm", "-T", "console-api", ...words);
const standing = async (): Promise<{ machine: string; revision: number }> =>
  (await bx<{ team: { machine: string; revision: number } }>("status")).team;

export async function backUpAndRestore(): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bx-backup-"));
  const backup = join(folder.path, "backup");
  const before = await standing();
  await script("deploy/backup.sh", backup);
  await assert.rejects(script("deploy/restore.sh", backup), /in use/);
  await compose("--profile", "*", "down", "--volumes");
  await script("deploy/restore.sh", backup);
  await compose("--profile", "team", "up", "--wait");
  await assert.rejects(new Client(consoleUrl).signIn(ADMIN), /restored from a backup/);
  await joinBy(consoleUrl, await operator("admin-link", ADMIN), ADMIN);
  await operator("resume");
  await compose("up", "--wait");
  assert.deepEqual(await standing(), before);
}

export async function rotate(revision: string): Promise<void> {
  const before = await standing();
  await script("deploy/new-database-password.sh");
  await compose("down");
  await compose("run", "--rm", "-T", "--entrypoint", "rm", "setup", ...KEYS.map((key) => `/keys/${key}`));
  await compose("--profile", "team", "up", "--wait");
  await operator("sign-out");
  await (await new Client(consoleUrl).signIn(ADMIN)).post("/api/revisions", { text: revision });
  await bx("logout");
  await compose("up", "--wait");
  const after = await standing();
  assert.notEqual(after.machine, before.machine);
  assert.equal(after.revision, before.revision + 1);
}
