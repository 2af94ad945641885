import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Told of each file that a result depends on, whether it exists or not. */
export type Watch = (path: string) => void;

/** Whose settings are read, and for which project. */
export interface Person {
  readonly env: Environment;
  readonly folder: string | undefined;
  readonly watch: Watch;
}

export function homeOf(env: Environment): string {
  return env.HOME && isAbsolute(env.HOME) ? resolve(env.HOME) : homedir();
}

/** `path` may start with `~/`, which is the person's home and need not be this process's. */
export function fromHome(env: Environment, path: string): string {
  return resolve(homeOf(env), path.replace(/^~(\/+|$)/, ""));
}

export function configFolder(env: Environment): string {
  return env.XDG_CONFIG_HOME || join(homeOf(env), ".config");
}

/** The folders on `PATH`. A relative one means something else in each folder, so it is left out. */
export function pathFolders(env: Environment): string[] {
  return (env.PATH ?? "").split(":").filter((folder) => isAbsolute(folder));
}
