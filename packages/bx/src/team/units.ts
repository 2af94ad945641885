// The text with which systemd or launchd keeps `bx forward` running.
import { EXIT, usageError } from "../exit.ts";

/** The forwarder rides out a console that is away, so a restart is for a crash. */
const RESTART_SECONDS = 30;

export interface Job {
  readonly name: string;
  readonly command: readonly [program: string, ...args: string[]];
  readonly environment: Readonly<Record<string, string>>;
}

/** Neither format can carry every control character. */
function checked(text: string): string {
  if (/\p{Cc}/u.test(text))
    throw usageError(
      `${JSON.stringify(text)} has a control character, which a service cannot be given; rename it`,
    );
  return text;
}

function systemdWord(text: string): string {
  return `"${checked(text).replace(/["\\]/g, "\\$&").replaceAll("%", "%%")}"`;
}

export function systemdUnit({ command, environment }: Job): string {
  // systemd refuses quotes and backslashes in the program's own path, but not in env's arguments.
  const words = command.map((word) => systemdWord(word).replaceAll("$", "$$$$"));
  return [
    "[Unit]",
    "Description=Boxmaker's forwarder",
    "",
    "[Service]",
    ...Object.entries(environment).map(([name, value]) => `Environment=${systemdWord(`${name}=${value}`)}`),
    `ExecStart=/usr/bin/env ${words.join(" ")}`,
    "# A broker that the forwarder started serves other programs too, and must outlive it.",
    "KillMode=process",
    "Restart=on-failure",
    `RestartSec=${RESTART_SECONDS}`,
    "# Not enrolled, or revoked: only bx login mends that.",
    `RestartPreventExitStatus=${EXIT.usage} ${EXIT.denied}`,
    "",
    "[Install]",
    "WantedBy=default.target",
    "",
  ].join("\n");
}

function xml(tag: string, text: string): string {
  return `<${tag}>${checked(text).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</${tag}>`;
}

export function launchdItem({ name, command, environment }: Job, logFile: string): string {
  const variables = Object.entries(environment).map(([key, value]) => xml("key", key) + xml("string", value));
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${xml("string", name)}
  <key>ProgramArguments</key><array>${command.map((word) => xml("string", word)).join("")}</array>
  <key>EnvironmentVariables</key><dict>${variables.join("")}</dict>
  <key>StandardOutPath</key>${xml("string", logFile)}
  <key>StandardErrorPath</key>${xml("string", logFile)}
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>ThrottleInterval</key><integer>${RESTART_SECONDS}</integer>
</dict>
</plist>
`;
}
