// What works on a home's files with no broker running.
export { stopWhileDown } from "./gates/offline-stop.ts";
export { type Repair, repairLog } from "./ledger/repair.ts";
export { type Verification, verifyLog } from "./ledger/verify.ts";
export { hostOfAddress, isPrivateHost } from "./policy/address.ts";
export { checkPolicy, type PolicyReport } from "./policy/check.ts";
export { isWithin } from "./policy/controls.ts";
export { pathPattern } from "./policy/glob.ts";
export { readRemotes } from "./sandbox/furnish/person/git.ts";
export { fromHome, type Person, pathFolders } from "./sandbox/furnish/person/person.ts";
export { type Registry, readRegistries, urlsIn } from "./sandbox/furnish/person/registries.ts";
export { probeSandbox } from "./sandbox/worker/probe.ts";
