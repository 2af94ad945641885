// Tools for writing policy. None needs a broker, and none changes a file.
export { type CaseResult, runTests, type TestReport } from "./cases/run-tests.ts";
export { loadDraft } from "./draft.ts";
export { jsonSchemaOf, SCHEMA_KINDS, type SchemaKind } from "./json-schema.ts";
export { logFilesAt } from "./replay/log-events.ts";
export { replayLog } from "./replay/replay-log.ts";
export type { ChangeGroup, ChangeKind, Doubt, ReplayReport, Ruling } from "./replay/report.ts";
export { type SuggestReport, suggestGrants } from "./suggest/suggest.ts";
