/** Highest first. A folder imports from itself and from the lines below, and never from another on its own line. */
const LAYERS = [
  ["scripts/"],
  ["index.ts"],
  ["app/"],
  ["attacks/", "defenses/", "datasets/", "queries/", "reports/"],
  ["harness/stages/"],
  ["harness/engine/"],
  ["toolkit/"],
  ["scanner/"],
  ["core/"],
];
const TEST_CODE = "\\.test\\.ts$|/fixtures/";

const anyOf = (folders) => `^(${folders.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const source = (path) => ({ path, pathNot: TEST_CODE });

const layerRules = LAYERS.flatMap((folders, index) =>
  folders.map((folder) =>
    forbid(`${folder} imports only from lower layers`, source(`^${folder}`), {
      dependencyTypes: ["local", "aliased"],
      pathNot: anyOf([folder, ...LAYERS.slice(index + 1).flat()]),
    }),
  ),
);

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    ...layerRules,
    forbid("every-file-is-in-a-layer", { pathNot: [anyOf(LAYERS.flat()), TEST_CODE] }, {}),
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
    forbid("source-uses-no-test-code", source("^(?!vitest\\.config)"), { path: TEST_CODE }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["node", "import", "require", "default"] },
  },
};
