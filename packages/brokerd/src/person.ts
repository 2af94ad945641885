// What `bx init` reads of a person's settings. It is apart from index.ts so that no other command loads its parsers.
export { hostOfAddress, isPrivateHost } from "./policy/address.ts";
export { isWithin } from "./policy/controls.ts";
export { pathPattern } from "./policy/glob.ts";
export { readRemotes } from "./sandbox/furnish/person/git.ts";
export { STAND_IN } from "./sandbox/furnish/person/path-tokens.ts";
export { fromHome, type Person, pathFolders } from "./sandbox/furnish/person/person.ts";
export { type Registry, readRegistries, urlsIn } from "./sandbox/furnish/person/registries.ts";
export { gitTrouble } from "./sandbox/view/repository.ts";
