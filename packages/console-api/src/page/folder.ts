import { basename, join } from "node:path";

/** Where the built page is for a program in this folder: beside it once it is bundled, and else in its own package. */
export function pageFolderOf(program: string): string {
  return basename(program) === "src" ? join(program, "../../console-web/dist") : join(program, "page");
}
