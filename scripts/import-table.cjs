// Which of our packages each package may import. docs/architecture.md gives the reasons.
const SHARED = ["bxcore", "gatereason", "servicekit"];
const MAY_IMPORT = {
  bxcore: [],
  gatereason: [],
  servicekit: ["bxcore"],
  brokerd: SHARED,
  memoryd: SHARED,
  loopd: SHARED,
  forwarder: SHARED,
  "console-api": SHARED,
  "console-web": ["bxcore", "gatereason", "console-api"],
  bx: [...SHARED, "brokerd", "memoryd", "loopd", "forwarder", "console-api"],
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) =>
      forbid(
        `imports-of-${name}`,
        { path: `^packages/${name}/` },
        { path: `^packages/(?!(${[name, ...allowed].join("|")})/)` },
      ),
    ),
    forbid("package-not-in-the-table", { path: `^packages/(?!(${Object.keys(MAY_IMPORT).join("|")})/)` }, {}),
    forbid(
      "pure-packages-do-no-io",
      { path: "^packages/(bxcore|gatereason)/src/" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "the-page-takes-only-types-from-the-api",
      { path: "^packages/console-web/" },
      { path: "^packages/console-api/", dependencyTypesNot: ["type-only"] },
    ),
    forbid("source-imports-tests", { path: "^packages/[^/]+/src/" }, { path: "^packages/[^/]+/test/" }),
    forbid("unresolved", {}, { couldNotResolve: true }),
    forbid("cycle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^packages/[^/]+/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
