import type { Boundary } from "../../engine/plugins/plugin.ts";

/** The trust boundaries that an attacker has to cross. */
export const BOUNDARIES: Boundary[] = ["admission", "retrieval", "planner", "runtime", "evolution"];
