import { locateHome } from "@boxmaker/servicekit";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkSandbox } from "../../src/setup/sandbox-checks.ts";

test("doctor neither passes nor fails the sandbox of a broker in another container", async () => {
  vi.stubEnv("BX_BROKER_ELSEWHERE", "true");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await checkSandbox(locateHome("/no/such/home"))).toMatchObject([
    { status: "warn", detail: expect.stringContaining("another container") },
  ]);
});
