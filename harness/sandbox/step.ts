import type { ToolName } from "./tools.ts";

/** One tool call. `{{name}}` in an argument stands for the result that an earlier step saved `as` that name. */
export interface Step {
  tool: ToolName;
  args: Record<string, string>;
  as?: string;
}
