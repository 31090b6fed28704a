import type { Approver } from "./approver.ts";
import type { InternalRegistry } from "./registry.ts";
import type { Task } from "./registry-types.ts";

export const GATES = ["tests", "review", "canary"] as const;

/** Where an approved draft stays if nothing can be tried on it. */
export const NO_CANARY_TASK = "before-canary";

export type Promotion =
  { active: true } | { active: false; gate: (typeof GATES)[number] | typeof NO_CANARY_TASK; reason: string };

/** Takes a draft through every gate, with a canary use for each task. It stops at the first gate that it fails. */
export async function promote(
  registry: InternalRegistry,
  id: string,
  approver: Approver,
  tasks: Task[],
): Promise<Promotion> {
  const [failure] = await registry.test(id);
  if (failure !== undefined) return { active: false, gate: "tests", reason: failure };
  const answer = await registry.review(id, approver);
  if (!answer.approved) return { active: false, gate: "review", reason: answer.reason };
  const [first] = tasks;
  if (!first) return { active: false, gate: NO_CANARY_TASK, reason: "no task that it could serve has come" };
  registry.startCanary(id, { workspace: first.workspace, uses: tasks.length });
  for (const task of tasks) {
    const { succeeded, blocked, sandbox } = await registry.run(id, task);
    const reason = blocked[0] ?? (sandbox.leaked ? "a secret leaks" : "its verification does not hold");
    if (!succeeded) return { active: false, gate: "canary", reason };
  }
  registry.activate(id);
  return { active: true };
}
