import { spawn } from "node:child_process";

/** It does nothing where there is no desktop. The link is printed in any case, so a failure is not reported. */
export function openBrowser(link: string): void {
  const isMac = process.platform === "darwin";
  if (!isMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(isMac ? "open" : "xdg-open", [link], { detached: true, stdio: "ignore" })
    .on("error", () => undefined)
    .unref();
}
