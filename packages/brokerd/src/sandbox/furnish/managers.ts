import { join } from "node:path";
import { type Environment, fromHome, pathFolders } from "./person/person.ts";

/** A program that installs toolchains under one folder, and whose shims need more of it than `PATH` names. */
export interface VersionManager {
  readonly root: string;
  /** What to open, from `root`. */
  readonly opens: readonly string[];
  /** Set inside, where the usual place under `HOME` is empty. */
  readonly env: Readonly<Record<string, string>>;
}

export function versionManagers(env: Environment): VersionManager[] {
  // It may be another user's, as under sudo.
  const onPath = (usual: string): string | undefined =>
    pathFolders(env)
      .find((folder) => folder.includes(`/${usual}/`))
      ?.split(`/${usual}/`)[0]
      ?.concat(`/${usual}`);
  const place = (variable: string, usual: string): string =>
    fromHome(env, env[variable] || onPath(usual) || usual);
  const whole = (variable: string, usual: string, ...more: string[]): VersionManager => {
    const root = place(variable, usual);
    return { root, opens: [".", ...more], env: { [variable]: root } };
  };
  const data = place("XDG_DATA_HOME", ".local/share");
  const versions = fromHome(env, ".tool-versions");
  const rustup = place("RUSTUP_HOME", join(onPath(".cargo") ?? ".cargo", "../.rustup"));
  return [
    ...["py", "rb", "nod", "go", "j"].map((name) => whole(`${name.toUpperCase()}ENV_ROOT`, `.${name}env`)),
    whole("VOLTA_HOME", ".volta"),
    whole("ASDF_DATA_DIR", ".asdf", versions),
    whole("MISE_DATA_DIR", join(data, "mise"), versions),
    whole("NVM_DIR", ".nvm"),
    // These three keep tokens and caches beside their programs, so their own variables stay unset.
    { root: place("CARGO_HOME", ".cargo"), opens: ["bin", rustup], env: { RUSTUP_HOME: rustup } },
    { root: place("BUN_INSTALL", ".bun"), opens: ["bin", "install/global"], env: {} },
    { root: place("PNPM_HOME", join(data, "pnpm")), opens: ["bin", "global", ".tools", "nodejs"], env: {} },
  ];
}
