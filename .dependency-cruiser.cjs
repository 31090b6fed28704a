const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const source = (path) => ({ path, pathNot: "\\.test\\.ts$|/fixtures/" });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    forbid("harness-stands-alone", source("^harness/"), {
      path: "^(app|attacks|datasets|defenses|queries|reports|scripts)/|^index\\.ts$",
    }),
    forbid("plug-ins-and-data-know-only-the-harness", source("^(attacks|datasets|defenses|queries|reports)/"), {
      path: "^(app|attacks|datasets|defenses|queries|reports|scripts)/|^index\\.ts$",
      pathNot: "^$1/",
    }),
    forbid(
      "attacks-and-defenses-never-meet",
      { path: "^(attacks|defenses)/" },
      { path: "^(attacks|defenses)/", pathNot: "^$1/" },
    ),
    forbid(
      "only-report-loads-charts",
      {
        path: "^(app|reports)/|^index\\.ts$",
        pathNot: "^app/cli/report\\.|^reports/(charts/|report\\.)|\\.test\\.ts$",
      },
      {
        path: "^reports/(charts/|report\\.ts$)",
        dependencyTypesNot: ["type-only", "dynamic-import"],
      },
    ),
    forbid("app-is-below-its-callers", source("^app/"), { path: "^scripts/|^index\\.ts$" }),
    forbid("source-uses-no-test-code", source("^(?!vitest\\.config)"), { path: "\\.test\\.ts$|/fixtures/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["node", "import", "require", "default"] },
  },
};
