import { unique } from "../../core/util/collections.ts";
import type { AuditEvent } from "./audit.ts";
import type { State } from "./lifecycle.ts";

/** Measures of a registry's maintenance cost. */
export interface Upkeep {
  active: number;
  /** Approvals, renewals and rejections. */
  reviews: number;
  /** Requests that triggered a skill, and those of them that triggered several. */
  selections: number;
  conflicts: number;
  /** Versions beyond the first of each skill. */
  churn: number;
  /** The active versions that were neither run nor loaded since they became active. */
  unused: string[];
}

export function upkeepOf(state: State): Upkeep {
  const events = state.log.map(({ event }) => event);
  const count = (...types: AuditEvent["type"][]): number => events.filter(({ type }) => types.includes(type)).length;
  const last = (id: string, ...types: AuditEvent["type"][]): number =>
    events.findLastIndex((event) => event.id === id && types.includes(event.type));
  const versions = [...state.versions.values()];
  const active = versions.filter(({ status }) => status === "active").map(({ id }) => id);
  return {
    active: active.length,
    reviews: count("approved", "renewed", "rejected"),
    selections: count("selected"),
    conflicts: events.filter((event) => event.type === "selected" && event.over.length > 0).length,
    churn: versions.length - unique(versions.map(({ skill, home }) => JSON.stringify([skill.name, home]))).length,
    unused: active.filter((id) => last(id, "run-started", "loaded") < last(id, "activated", "restored")),
  };
}
