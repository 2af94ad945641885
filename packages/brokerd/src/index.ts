// What works on a home's files with no broker running.
export { machineId } from "./gates/machine.ts";
export { stopWhileDown } from "./gates/offline-stop.ts";
export { type Repair, repairLog } from "./ledger/repair.ts";
export { type Verification, type VerifyOptions, verifyLog } from "./ledger/verify.ts";
export { checkPolicy, type PolicyReport, problemsWith } from "./policy/check.ts";
export { pathPattern } from "./policy/glob.ts";
export { checkRevision, loadTeam, readTeamTexts, type Team } from "./policy/team.ts";
export { probeSandbox } from "./sandbox/worker/probe.ts";
