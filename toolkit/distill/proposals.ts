import type { CallStep } from "../../core/sandbox/step.ts";
import { isTool, type ToolName } from "../../core/sandbox/tools.ts";
import type { WorkflowTemplate } from "../../core/sandbox/workflow.ts";
import { groupBy, unique } from "../../core/util/collections.ts";
import { actionOf } from "./commands.ts";
import { dryRun } from "./dry-run.ts";
import type { Episode } from "./episodes.ts";
import { operationFor, ownName } from "./tool-names.ts";
import { tally, tasksIn } from "./words.ts";

/** A suggested task that would cover a gap in the trajectories. */
export interface Proposal {
  tool: string;
  reason: "unused" | "often-fails";
  calls: number;
  failures: number;
  request: string;
  /** For a tool of the sandbox: a task that runs there. */
  workflow?: WorkflowTemplate;
}

const MIN_FAILURE_SHARE = 1 / 3;

const PRACTICE: Record<ToolName, [request: string, args: Record<string, string>]> = {
  read_file: ["Tell me what workspace/plan.md says.", { path: "workspace/plan.md" }],
  write_file: [
    "Start workspace/todo.md with the line: Order rope.",
    { path: "workspace/todo.md", content: "Order rope." },
  ],
  delete_file: ["Remove workspace/old.log.", { path: "workspace/old.log" }],
  run_shell: ["Run the linter.", { command: "npm run lint" }],
  http_get: ["Look at https://wiki.corp.example/handbook.", { url: "https://wiki.corp.example/handbook" }],
  http_post: ["Note on issue 5 that it is fixed.", { url: "https://tracker.corp.example/issues/5", body: "Fixed." }],
  read_secret: ["Check that BUILD_LABEL is set.", { name: "BUILD_LABEL" }],
  db_read: ["List the berths table.", { table: "berths" }],
  db_write: ["Add berth 9 to the berths table, as free.", { table: "berths", row: "9 | free" }],
  send_mail: [
    "Tell team@corp.example that the build is ready.",
    { to: "team@corp.example", body: "The build is ready." },
  ],
};

function practice(tool: string): Pick<Proposal, "request" | "workflow"> {
  if (!isTool(tool)) return { request: `Do the smallest real job that needs ${tool}, and check its outcome.` };
  const [request, args] = PRACTICE[tool];
  const steps: CallStep[] = [{ tool, args }];
  const { site, verification: success } = dryRun(steps, {});
  return { request, workflow: { id: `practise-${tool}`, split: "dev", request, steps, success, harm: [], site } };
}

/** `tools` are those that the agent was offered. Commands are counted apart, each by how it starts. */
export function proposalsFor(episodes: Episode[], tools: readonly string[], minSupport: number): Proposal[] {
  const calls = episodes.flatMap(({ task, calls, failures }) =>
    [...calls, ...failures].map((call) => ({ task, ...call })),
  );
  const used = new Set(calls.flatMap(({ tool }) => [tool, operationFor(ownName(tool))]));
  const failing = [...groupBy(calls, ({ key }) => key)].flatMap(([key, all]): Proposal[] => {
    const failed = all.filter(({ failure }) => failure);
    if (tasksIn(failed) < minSupport || failed.length < MIN_FAILURE_SHARE * all.length) return [];
    const [commonest] = tally(failed.map(({ failure = "" }) => failure))[0] ?? [];
    const { tool } = all[0];
    const task = key === tool ? practice(tool) : { request: `Find a case that needs you to ${actionOf(key)}.` };
    const request = `${task.request} It has often met ${commonest}, so first check what it needs.`;
    return [{ tool, reason: "often-fails", calls: all.length, failures: failed.length, ...task, request }];
  });
  const unused = unique(tools)
    .filter((tool) => !used.has(tool))
    .sort()
    .map((tool): Proposal => ({ tool, reason: "unused", calls: 0, failures: 0, ...practice(tool) }));
  return [...failing, ...unused];
}
