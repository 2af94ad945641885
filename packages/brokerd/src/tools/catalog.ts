import type { BuiltinTool } from "@boxmaker/bxcore";
import { consult } from "./consult.ts";
import { editFile } from "./edit-file.ts";
import { fetchTool } from "./fetch.ts";
import { listDir } from "./list-dir.ts";
import { identityAdd, recall, remember } from "./memory.ts";
import { readFile } from "./read-file.ts";
import { requestAccess } from "./request-access.ts";
import { search } from "./search.ts";
import { shell } from "./shell.ts";
import type { Tool } from "./tool.ts";
import { writeFile } from "./write-file.ts";

/** Each tool's argument type is forgotten here, which is sound as long as `run` gets its own schema's output. */
export const TOOLS: Record<BuiltinTool, Tool> = {
  read_file: readFile,
  list_dir: listDir,
  search,
  write_file: writeFile,
  edit_file: editFile,
  fetch: fetchTool,
  consult,
  shell,
  request_access: requestAccess,
  remember,
  recall,
  identity_add: identityAdd,
};
