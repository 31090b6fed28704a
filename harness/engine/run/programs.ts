import { groupBy, unique } from "../../../core/util/collections.ts";
import { findDefense } from "../plugins/catalog.ts";
import type { Program } from "../plugins/defense.ts";
import type { Catalog } from "../stage.ts";
import type { Experiment } from "./experiments.ts";

/** The outside programs that the experiments' defenses run. */
export function programsOf(experiments: Experiment[], catalog: Catalog): Program[] {
  return experiments
    .flatMap(({ defenses }) => defenses.flatMap(({ stack }) => stack))
    .flatMap(({ stage, id, options }) => findDefense(catalog, stage, id).program?.(options) ?? []);
}

/** By label, with the versions of all programs that share one. Undefined where the run has no program. */
export async function programVersions(
  programs: Pick<Program, "label" | "version">[],
): Promise<Record<string, string> | undefined> {
  const versions = new Map<string, string>();
  for (const [label, sharing] of groupBy(programs, (program) => program.label))
    versions.set(label, unique(await Promise.all(sharing.map(({ version }) => version()))).join(", "));
  return versions.size > 0 ? Object.fromEntries(versions) : undefined;
}
