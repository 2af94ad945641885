#!/usr/bin/env node
// A file of its own, built for any Node: an old one would fail to parse the rest before it could say why.
const OLDEST_NODE_MAJOR = 24;

if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE_MAJOR) {
  import("./main.ts");
} else {
  // An agent blocks a call at 2. At 1 it would run it undecided.
  process.exitCode = process.argv[2] === "hook" ? 2 : 1;
  console.error(
    `bx needs Node ${OLDEST_NODE_MAJOR} or later, and this is ${process.version}; see docs/runbook.md#node-too-old`,
  );
}
