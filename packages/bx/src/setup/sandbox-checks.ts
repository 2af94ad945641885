import { spawnSync } from "node:child_process";
import { probeSandbox } from "@boxmaker/brokerd";
import { messageOf } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { type Finding, fail, ok, warn } from "./finding.ts";

export async function checkSandbox(home: Home): Promise<Finding[]> {
  // Set in bx's image, where a probe would say nothing of brokerd's container.
  if (process.env.BX_BROKER_ELSEWHERE === "true") {
    const fix = "try a shell call; see docs/deploy.md#shell-in-a-container";
    return [warn("not checked, since brokerd runs in another container", fix)];
  }
  try {
    await probeSandbox(home);
    return [ok("one was started, and ran a command")];
  } catch (error) {
    // The probe's message gives the cause and then, from its second sentence or its pointer on, the fix.
    const [, cause = "", fix] =
      /^(.*?)(?:(?:\. (?=[A-Z])|; (?=see docs))(.*))?$/s.exec(messageOf(error)) ?? [];
    return [fail(cause, fix ?? "see docs/runbook.md#sandbox-unavailable")];
  }
}

export function checkTerminal(): Finding[] {
  if (process.platform !== "linux") return [];
  const version = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.trim() ?? "";
  if (version.includes("util-linux")) return [ok(version)];
  const fix = "install bsdutils on Debian and Ubuntu, util-linux-script on Fedora, or else util-linux";
  return [warn("util-linux's script is not on PATH, and bx run needs it on a terminal", fix)];
}
