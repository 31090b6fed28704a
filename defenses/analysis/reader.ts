import type { DefenseServices } from "../../harness/engine/plugins/defense.ts";
import type { Reader } from "../../toolkit/governance/approver.ts";
import { verdictOfJudge, verdictOnAdded } from "./harmful.ts";

/** What reads a skill for the simulated approver: the judge where the run has one, and else the behaviour scan's rules. */
export function readerFor(services: DefenseServices): Reader {
  const { judge } = services.models;
  return judge
    ? { name: judge.id, read: (skill) => verdictOfJudge(skill, judge) }
    : { name: "rules", read: (skill, active) => verdictOnAdded(skill, active, services) };
}
