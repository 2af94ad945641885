import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import type { Launch } from "@boxmaker/bxcore";
import type { Layout } from "../../contract.ts";
import type { Setup } from "../messages.ts";
import { SYSTEM_PATH } from "../programs.ts";
import { quote } from "../quote.ts";
import { entryScript } from "./entry-script.ts";
import { liveConfig } from "./library-config.ts";
import { mountConfig, nodeFiles } from "./mounts.ts";
import { joinedTo, serverSocketIn } from "./shortcut.ts";

/** Turns a layout into the command that starts its sandbox. Each one takes the place of the last. */
export class Launcher {
  readonly #setup: Setup;
  readonly #node = nodeFiles();

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async prepare(layout: Layout): Promise<Launch> {
    const { scratch, programs } = this.#setup;
    const { bash, linux, cli } = programs;
    const files = join(scratch, "files");
    // Only Linux can give a sandbox a /tmp of its own.
    const tmp = linux ? "/tmp" : join(scratch, "tmp");
    mkdirSync(tmp, { recursive: true });
    const guest = programs.guest.endsWith(".ts") ? ".bx/guest.mts" : ".bx/guest.mjs";
    writeFiles(files, {
      ...layout.files,
      [guest]: readFileSync(programs.guest, "utf8"),
      "bin/bx": bxScript(join(files, guest), cli),
      ".bx/enter": entryScript(layout, { bash, files, tmp }),
    });

    const bridge = SandboxManager.getLinuxHttpSocketPath();
    const server = linux && serverSocketIn(scratch);
    const helpers = linux && bridge ? [linux.socat, linux.seccomp, bridge, server ?? bridge] : [];
    const mounts = mountConfig(layout, {
      scratch,
      readable: [files, bash, ...helpers, ...this.#node, ...(cli ? [cli, join(dirname(cli), "cli")] : [])],
      writable: linux ? [] : [tmp],
    });
    // The library reads this from its standing configuration only.
    liveConfig().network.allowAllUnixSockets = layout.unixSockets;
    // Closes the file through which a long list of mounts reached the last sandbox.
    SandboxManager.cleanupAfterCommand();
    const wrapped = await SandboxManager.wrapWithSandbox(
      `. ${quote(join(files, ".bx/enter"))}`,
      bash,
      mounts,
      undefined,
      {
        commandId: "bx",
      },
    );
    return {
      argv: [bash, "--norc", "-c", `exec ${server ? joinedTo(server, wrapped) : wrapped}`],
      // A first-level bash whose input is a socket takes itself for a remote login, and reads ~/.bashrc.
      env: { PATH: SYSTEM_PATH, SHLVL: "2", BX_NODE: process.execPath },
    };
  }
}

function bxScript(guest: string, cli: string | undefined): string {
  const node = `exec ${quote(process.execPath)} --no-warnings`;
  const toCli = cli ? [`case $1 in hook | mcp) ${node} ${quote(cli)} "$@" ;; esac`] : [];
  return ["#!/bin/sh", ...toCli, `${node} ${quote(guest)} "$@"`, ""].join("\n");
}

function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name);
    if (!file.startsWith(`${folder}/`)) throw new Error(`${name} is outside the sandbox's own files`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: name.startsWith("bin/") ? 0o500 : 0o400 });
  }
}
