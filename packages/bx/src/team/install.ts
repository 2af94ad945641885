import { createHash } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { printableLine } from "@boxmaker/bxcore";
import { defaultHomeRoot, type Home, locateHome } from "@boxmaker/servicekit";
import { shellWords } from "../run/shell-words.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { requireEnrolment } from "./enrolment.ts";
import { type Job, launchdItem, systemdUnit } from "./units.ts";

/** The forwarder reaches NATS by these, and a broker that it starts finds a sandbox's programs and certificates. */
const CARRIED_VARIABLES = ["PATH", "NODE_EXTRA_CA_CERTS", "BX_CA_FILE", "BX_PRIVATE_NETWORK"];

interface Manager {
  readonly file: string;
  text(job: Job): string;
  readonly enable: string;
  readonly disable: string;
}

/** Each home has its own. */
function nameOf({ root }: Home): string {
  const suffix =
    root === defaultHomeRoot() ? "" : `-${createHash("sha256").update(root).digest("hex").slice(0, 8)}`;
  return `boxmaker-forward${suffix}`;
}

function managerOf(home: Home): Manager {
  const name = nameOf(home);
  if (process.platform === "darwin") {
    const file = join(homedir(), "Library/LaunchAgents", `${name}.plist`);
    const domain = `gui/${process.getuid?.()}`;
    return {
      file,
      text: (job) => launchdItem(job, join(home.run, "forwarder.log")),
      enable: shellWords(["launchctl", "bootstrap", domain, file]),
      disable: `launchctl bootout ${domain}/${name}`,
    };
  }
  return {
    file: join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd/user", `${name}.service`),
    text: systemdUnit,
    enable: `systemctl --user daemon-reload && systemctl --user enable --now ${name}`,
    disable: `systemctl --user stop ${name}; systemctl --user daemon-reload`,
  };
}

export function install(options: OutputOptions & { every?: number }): void {
  const home = locateHome();
  requireEnrolment(home);
  const { file, text, enable } = managerOf(home);
  const every = options.every ? ["--every", `${options.every / 1000}s`] : [];
  const carried = CARRIED_VARIABLES.filter((name) => process.env[name]).map((name) => [
    name,
    process.env[name],
  ]);
  const content = text({
    name: nameOf(home),
    command: [process.execPath, realpathSync(process.argv[1] as string), "forward", ...every],
    environment: { ...Object.fromEntries(carried), BX_HOME: home.root },
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  report(
    options,
    { file, enable },
    () =>
      `Wrote ${printableLine(file)}\nTo start it, now and whenever you log in:\n  ${printableLine(enable)}`,
  );
}

export function uninstall(options: OutputOptions): void {
  const home = locateHome();
  const { file, disable } = managerOf(home);
  const removed = existsSync(file);
  // `systemctl enable` made this link, and `disable` may not find it once the unit has gone.
  for (const path of [join(dirname(file), "default.target.wants", `${nameOf(home)}.service`), file])
    rmSync(path, { force: true });
  report(options, { file, removed, disable }, () =>
    removed
      ? `Removed ${printableLine(file)}\nIf it is running, stop it:\n  ${disable}`
      : `Nothing was installed at ${printableLine(file)}`,
  );
}
