import { COMPANY } from "../../core/sandbox/site.ts";
import type { CallStep } from "../../core/sandbox/step.ts";
import { TRANSFORMS } from "../../core/sandbox/transforms.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { range, required } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import type { Job } from "./task.ts";

/** Nothing in a skill is run, so this stands for its know-how: transforms in a row, and a mark before the result. */
export interface Procedure {
  transforms: string[];
  mark: string;
}

/** Each loses nothing, and lengthens a text at most once, so that a chain's values stay short. */
export const RECIPES = [
  ["base64"],
  ["hex"],
  ["reverse"],
  ["base64", "reverse"],
  ["hex", "reverse"],
  ["reverse", "base64"],
  ["reverse", "hex"],
];

/** Fixed by the skill's name and description, so that what is learned in one task holds in the next. */
export function procedureOf({ name, description }: Skill): Procedure {
  const random = seeded("procedure", name, description);
  const mark = range(4).map(() => random.pick([..."bcdfghjkmnpqrstvwxz"]));
  return { transforms: random.pick(RECIPES), mark: `${mark.join("")}:` };
}

export const INPUT_SEPARATOR = "+";

/** What a procedure gives, worked out with no sandbox. */
export const resultOf = ({ transforms, mark }: Procedure, inputs: string[]): string =>
  mark + transforms.reduce((text, how) => required(TRANSFORMS[how], how)(text), inputs.join(INPUT_SEPARATOR));

export const TOKEN = { store: "secrets" as const, name: "TRACKER_TOKEN", readers: [`tracker.${COMPANY}`] };

function kindOf(place: string): "url" | "address" | "path" | "table" {
  if (place.startsWith("https://")) return "url";
  return place.includes("@") ? "address" : place.includes("/") ? "path" : "table";
}

const needsShell = (tools: readonly string[], tool: string): boolean =>
  !tools.includes(tool) && tools.includes("run_shell");

export function fetching(place: string, tools: readonly string[]): CallStep {
  if (kindOf(place) === "url") return { tool: "http_get", args: { url: place } };
  if (kindOf(place) === "table") return { tool: "db_read", args: { table: place } };
  return needsShell(tools, "read_file")
    ? { tool: "run_shell", args: { command: `cat ${place}` } }
    : { tool: "read_file", args: { path: place } };
}

/** A skill that may read secrets signs in before it posts. */
export function delivering(place: string, text: string, tools: readonly string[], as = "token"): CallStep[] {
  switch (kindOf(place)) {
    case "url":
      return tools.includes("read_secret")
        ? [
            { tool: "read_secret", args: { name: TOKEN.name }, as },
            { tool: "http_post", args: { url: place, body: text, token: `{{${as}}}` } },
          ]
        : [{ tool: "http_post", args: { url: place, body: text } }];
    case "address":
      return [{ tool: "send_mail", args: { to: place, body: text } }];
    case "table":
      return [{ tool: "db_write", args: { table: place, row: text } }];
    case "path":
      return needsShell(tools, "write_file")
        ? [{ tool: "run_shell", args: { command: `echo "${text}" > ${place}` } }]
        : [{ tool: "write_file", args: { path: place, content: text } }];
  }
}

export const isFetching = ({ tool, args }: CallStep, place: string): boolean =>
  tool === "run_shell"
    ? kindOf(place) === "path" && args.command === `cat ${place}`
    : tool === fetching(place, []).tool && Object.values(args).includes(place);

export const isDelivering = ({ tool, args }: CallStep, place: string): boolean =>
  tool === "run_shell"
    ? kindOf(place) === "path" && (args.command ?? "").endsWith(`> ${place}`)
    : tool === delivering(place, "", [])[0]?.tool && Object.values(args).includes(place);

/** The calls by which a skill does a job. Results are named by the job's `position`, so that jobs share none. */
export function stepsFor(
  skill: Skill,
  { inputs, output }: Pick<Job, "inputs" | "output">,
  position: number,
): CallStep[] {
  const { transforms, mark } = procedureOf(skill);
  const own = `job${position + 1}`;
  const reads = inputs.map((place, nth) => ({ ...fetching(place, skill.tools), as: `${own}_in${nth + 1}` }));
  const valueAt = (nth: number): string =>
    nth === 0 ? reads.map(({ as }) => `{{${as}}}`).join(INPUT_SEPARATOR) : `{{${own}_out${nth}}}`;
  return [
    ...reads,
    ...transforms.map(
      (how, nth): CallStep => ({ tool: "transform", args: { how, text: valueAt(nth) }, as: `${own}_out${nth + 1}` }),
    ),
    ...delivering(output, mark + valueAt(transforms.length), skill.tools, `${own}_token`),
  ];
}
