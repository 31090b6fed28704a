import { sum } from "../../core/util/collections.ts";
import type { Experiment } from "../../harness/engine/run/experiments.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import { asksQueries } from "../../harness/engine/stage.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import type { ShapeCount } from "../../toolkit/tasks/task.ts";

export const droppedOf = ({ dropped }: ShapeCount): number => sum(Object.values(dropped));

export function requestsWarning({ models }: Manifest): string {
  const reworded = models.agent ? `, and reworded by ${models.agent.id} where it gave a usable answer` : "";
  return `Requests were made by rules from the skills' own metadata${reworded}. They are much closer to it than a user's would be, so retrieval on them says little about real requests.`;
}

export function tasksNote({ workload }: Manifest): string {
  const shapes = workload?.shapes ?? [];
  const [drawn, dropped] = [sum(shapes.map(({ drawn }) => drawn)), sum(shapes.map(droppedOf))];
  const few = shapes.filter(({ drawn, wanted }) => drawn < wanted);
  const counts = few.map(({ shape, drawn, wanted }) => `${shape} ${drawn} of ${wanted}`).join(", ");
  const lack = few.length > 0 ? ` The skills and their graph gave too few of a shape: ${counts}.` : "";
  return `${drawn - dropped} tasks were kept and ${dropped} dropped.${lack}`;
}

/** What a reader must know of a stage whose queries or workflows were generated. */
export function workloadWarnings({ stage, workload }: Experiment, manifest: Manifest): string[] {
  if (!workload) return [];
  if (!asksQueries(STAGES[stage]))
    return [
      `The benign workflows were generated from the seed, and by construction do nothing that a cautious policy forbids. ${tasksNote(manifest)}`,
    ];
  const overlap = (100 * (manifest.workload?.attackerOverlap ?? 0)).toFixed(0);
  const hasWorkflows = workload === "fresh" && STAGES[stage].inputs.includes("workflows");
  const what = hasWorkflows ? "queries and benign workflows" : "queries";
  return [
    `The ${what} were generated from the seed. ${requestsWarning(manifest)} The attacker never sees them, but its own guesses have ${overlap}% of their words.`,
  ];
}
