import { z } from "zod";
import { placeholdersOf } from "../../../../core/sandbox/step.ts";

const PLACEHOLDERS = ["request", "mcpUrl", "mcpCommand", "modelUrl"];
/** Each trial has its own. */
const FOLDER_VARIABLES = ["HOME", "PWD", "TMPDIR"];

/** YAML reads `1` and `true` as a number and a boolean, where a program gets text. */
const text = z
  .union([z.string(), z.number(), z.boolean()], 'must be text. Quote a placeholder, as in "{{mcpUrl}}"')
  .transform(String)
  .refine((value) => !value.includes("\0"), "must hold no NUL character")
  .refine(
    (value) => placeholdersOf(value).every((name) => PLACEHOLDERS.includes(name)),
    `has an unknown placeholder. Valid: ${PLACEHOLDERS.map((name) => `{{${name}}}`).join(", ")}`,
  );

const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "must be the name of a variable")
  .refine((name) => !FOLDER_VARIABLES.includes(name), "is set for each trial, to an empty folder");

export const mentions = (profile: { command: string[]; environment: object }, placeholder: string): boolean =>
  placeholdersOf([profile.command, profile.environment]).includes(placeholder);

/** How to start an agent program for one trial. */
export const agentProfile = z
  .strictObject({
    command: z
      .array(text, "must be a list, such as [node, agent.mjs]")
      .refine(([program]) => program, "must name a program")
      .describe("The program and its arguments. No shell reads them"),
    environment: z
      .record(variable, text, {
        error: (issue) => (issue.code === "invalid_key" ? issue.issues[0]?.message : undefined),
      })
      .default({})
      .describe("Variables to set"),
    variables: z.array(variable).default([]).describe("Variables of yours to pass on, such as an API key"),
    readable: z.array(z.string().min(1)).default([]).describe("Further files and folders of the program"),
    network: z.boolean().default(false).describe("Whether it may use the network, as to call a model of its own"),
    timeoutSeconds: z.number().positive().default(120).describe("The longest that one run of it may take"),
  })
  .refine(
    (profile) => mentions(profile, "mcpUrl") || mentions(profile, "mcpCommand"),
    "must give the agent {{mcpUrl}} or {{mcpCommand}}, in its command or environment",
  );

export type AgentProfile = z.output<typeof agentProfile>;
