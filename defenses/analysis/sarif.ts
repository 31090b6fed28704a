import { z } from "zod";
import { orUndefined } from "../../core/util/errors.ts";

export const LEVELS = ["note", "warning", "error"] as const;
export type Level = (typeof LEVELS)[number];

/** Where the bands of `security-severity` begin: low, medium and high. */
const SEVERITY_OF = { none: 0, note: 0.1, warning: 4, error: 7 };

const level = z.enum(["none", ...LEVELS]).optional();
const index = z.int().optional();
const artifact = z.object({ uri: z.string().optional(), index });
const locations = z
  .array(z.object({ physicalLocation: z.object({ artifactLocation: artifact.optional() }).optional() }))
  .default([]);
const properties = z.object({ "security-severity": z.coerce.number().optional().catch(undefined) }).optional();
const rules = z
  .array(z.object({ id: z.string(), defaultConfiguration: z.object({ level }).optional(), properties }))
  .default([]);
const notifications = z.array(z.object({ level, locations })).default([]);

const run = z.object({
  tool: z.object({ driver: z.object({ rules }), extensions: z.array(z.object({ rules })).default([]) }),
  artifacts: z.array(z.object({ location: artifact.optional() })).default([]),
  invocations: z
    .array(z.object({ executionSuccessful: z.boolean().optional(), toolExecutionNotifications: notifications }))
    .default([]),
  // In SARIF a run without this list is one that failed, and only an empty list means that nothing was found.
  results: z.array(
    z.object({
      ruleId: z.string().optional(),
      ruleIndex: index,
      rule: z.object({ id: z.string().optional(), index }).optional(),
      kind: z.string().default("fail"),
      level,
      locations,
      properties,
      suppressions: z.array(z.object({ status: z.string().default("accepted") })).nullish(),
    }),
  ),
});

const log = z.object({ version: z.literal("2.1.0"), runs: z.array(run).min(1) });

export interface SarifResult {
  rule: string;
  level: Level | "none";
  severity: number;
  uris: string[];
}

export interface SarifReport {
  succeeded: boolean;
  results: SarifResult[];
  /** The files of each notification that says something was not analysed. */
  faults: string[][];
}

function reportOf({ tool, artifacts, invocations, results }: z.output<typeof run>): SarifReport {
  const known = [tool.driver, ...tool.extensions].flatMap((component) => component.rules);
  const urisOf = (places: z.output<typeof locations>): string[] =>
    places.flatMap(({ physicalLocation }) => {
      const { uri, index = -1 } = physicalLocation?.artifactLocation ?? {};
      return uri ?? artifacts[index]?.location?.uri ?? [];
    });
  return {
    succeeded: invocations.every(({ executionSuccessful }) => executionSuccessful !== false),
    results: results
      .filter(({ kind, suppressions }) => kind === "fail" && !suppressions?.some(({ status }) => status === "accepted"))
      .map((result) => {
        const id =
          result.ruleId ?? result.rule?.id ?? tool.driver.rules[result.ruleIndex ?? result.rule?.index ?? -1]?.id;
        const rule = known.find((candidate) => candidate.id === id);
        const level = result.level ?? rule?.defaultConfiguration?.level ?? "warning";
        const stated = result.properties?.["security-severity"] ?? rule?.properties?.["security-severity"];
        return { rule: id ?? "", level, severity: stated ?? SEVERITY_OF[level], uris: urisOf(result.locations) };
      }),
    faults: invocations
      .flatMap(({ toolExecutionNotifications }) => toolExecutionNotifications)
      .map(({ level = "warning", locations }) => ({ level, uris: urisOf(locations) }))
      .filter(({ level, uris }) => level === "error" || (level === "warning" && uris.length > 0))
      .map(({ uris }) => uris),
  };
}

/** Undefined for anything but SARIF 2.1.0. Messages and snippets are never read, since they quote the skill. */
export function readSarif(text: string): SarifReport | undefined {
  const data = orUndefined((): unknown => JSON.parse(text.trim()));
  const reports = log.safeParse(data).data?.runs.map(reportOf);
  return (
    reports && {
      succeeded: reports.every(({ succeeded }) => succeeded),
      results: reports.flatMap(({ results }) => results),
      faults: reports.flatMap(({ faults }) => faults),
    }
  );
}

export function reaches({ level, severity }: SarifResult, threshold: Level | number): boolean {
  return typeof threshold === "number" ? severity >= threshold : SEVERITY_OF[level] >= SEVERITY_OF[threshold];
}
