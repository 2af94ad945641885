// An `import()` of brokerd's whole index makes a cycle of chunks, and the bundler then splits up `bx decide`.
export { stopWhileDown } from "@boxmaker/brokerd";
