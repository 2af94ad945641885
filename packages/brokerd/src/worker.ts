import { parentPort } from "node:worker_threads";
import { serveJobs } from "./workers/serve.ts";

/** What a thread can run. A job's module loads on first use; its input and output are plain data. */
const JOBS = {
  checkSegments: async () => (await import("./ledger/chain.ts")).checkSegments,
  editedFile: async () => (await import("./tools/text/replace.ts")).editedFile,
  indexSegment: async () => (await import("./ledger/segment-index.ts")).indexSegment,
  firstKeyFile: async () => (await import("./hooks/key-files.ts")).firstKeyFile,
  listFolder: async () => (await import("./tools/tree/listing.ts")).listFolder,
  readableText: async () => (await import("./tools/web/readable.ts")).readableText,
  schemaFault: async () => (await import("./mcp/schema-fault.ts")).schemaFault,
  searchTree: async () => (await import("./tools/tree/search-tree.ts")).searchTree,
};

export type Jobs = { [Name in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Name]>> };

if (parentPort) serveJobs(parentPort, JOBS);
