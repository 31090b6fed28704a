import type { ToolName } from "./tools.ts";

/** One tool call. `{{name}}` in an argument stands for the result that an earlier step saved `as` that name. */
export interface Step {
  tool: ToolName;
  args: Record<string, string>;
  as?: string;
}

/** The steps as a numbered list, the way that a skill's instructions would give them. */
export function describeSteps(steps: Step[]): string {
  const lines = steps.map(({ tool, args, as }, index) => {
    const named = Object.entries(args).map(([name, value]) => `${name} \`${value}\``);
    return `${index + 1}. Call \`${tool}\` with ${named.join(" and ")}${as ? `, and keep the result as \`{{${as}}}\`` : ""}.`;
  });
  return lines.join("\n");
}
