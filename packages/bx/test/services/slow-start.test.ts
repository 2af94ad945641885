import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareHome } from "@boxmaker/servicekit";
import { expect, onTestFinished, test, vi } from "vitest";
import { BROKERD } from "../../src/services/broker.ts";
import { ensureService } from "../../src/services/service.ts";
import { makePlace } from "../harness.ts";

test("a start that outlasts the wait is told apart from a failed one while the snapshot is being written", async () => {
  const { home } = makePlace();
  prepareHome(home);
  writeFileSync(join(home.audit, "snapshot.sqlite-wal"), "");

  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());

  // The wait is over before anything is launched.
  now.mockReturnValueOnce(0);
  await expect(ensureService(BROKERD, home)).rejects.toThrow(/still rebuilding its snapshot.*try again/);
  now.mockReturnValue(new Date("2999-01-01").getTime()).mockReturnValueOnce(0);
  await expect(ensureService(BROKERD, home)).rejects.toThrow(/did not start in 30 s/);
});
