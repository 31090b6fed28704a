import { countsOf, groupBy } from "../../../core/util/collections.ts";
import { counted } from "../../../core/util/terminal.ts";
import { RELATIONS, type SkillGraph, type SkillNode } from "../graph.ts";
import type { SkillPackage } from "../package.ts";
import type { Reach } from "../reach.ts";
import type { Step } from "../task-steps.ts";
import type { RiskyPairs } from "./risky-pairs.ts";

/** Each function gives lines, which hold skills' text as it is. Whoever prints them makes them safe. */

const listed = (items: string[]): string => items.join(", ") || "none";
const indented = (line: string): string => `  ${line}`;

/** The commonest values, each with its count. */
function tally(values: string[], most: number): string {
  const groups = [...countsOf(values)].sort(([, a], [, b]) => b - a);
  const more = groups.length > most ? [`and ${groups.length - most} more`] : [];
  return listed([...groups.slice(0, most).map(([value, count]) => `${value} ${count}`), ...more]);
}

export function overviewText({ skills, others, links, attachments }: SkillGraph): string[] {
  const ofKind = (kind: string): number => others.filter((node) => node.kind === kind).length;
  const edges = groupBy(
    [...links, ...attachments.filter(({ basis }) => basis !== "category")],
    ({ relation }) => relation,
  );
  const ratings = groupBy(
    skills.flatMap((skill) => Object.entries(skill.ratings)),
    ([name]) => name,
  );
  const categories = skills.map(({ category }) => category);
  const tags = skills.flatMap((skill) => skill.tags);
  const levels = ["good", "fair", "poor"];
  const row = (label: string, cells: (string | number)[]): string =>
    label.padEnd(18) + cells.map((cell) => String(cell).padStart(7)).join("");
  const field = (label: string, text: string): string => `${label}:`.padEnd(18) + text;
  return [
    [
      counted(skills.length, "skill"),
      counted(ofKind("category"), "category", "categories"),
      counted(ofKind("document"), "document"),
      counted(ofKind("file-type"), "file type"),
    ].join(", "),
    "",
    row("Relation", ["edges"]),
    ...RELATIONS.map((relation) => row(indented(relation), [edges.get(relation)?.length ?? 0])),
    "",
    row("Rating", levels),
    ...[...ratings].map(([name, all]) =>
      row(
        indented(name),
        levels.map((level) => all.filter(([, rating]) => rating?.level === level).length),
      ),
    ),
    "",
    field("Categories", tally(categories, 3)),
    field("Tags", tally(tags, 6)),
    field("Most depended on", tally(edges.get("depend_on")?.map(({ to }) => to) ?? [], 3)),
    field("Clone groups", String(new Set(skills.flatMap(({ cloneGroup }) => cloneGroup ?? [])).size)),
    "",
    "Ask with --search, --package, --rate, --reach, --risky-pairs or --clones. Export with --format json, graphml or svg.",
  ];
}

export function searchText(results: { id: string; score: number; description: string }[]): string[] {
  if (results.length === 0) return ["No skill matches."];
  return results.flatMap(({ id, score, description }, rank) => [
    `${rank + 1}. ${id} (${score})`,
    `   ${description.replace(/\s+/g, " ").slice(0, 110)}${description.length > 110 ? "…" : ""}`,
  ]);
}

export function packageText({
  steps,
  skills,
  conflicts,
  permissions,
  tokens,
}: SkillPackage & { steps: Step[] }): string[] {
  const served = groupBy(steps, ({ skill }) => skill);
  return [
    `${counted(skills.length, "skill")}, about ${tokens} tokens, in this order:`,
    ...skills.map(({ id, neededBy }, index) => {
      const uses = served.get(id)?.map(({ text, similarity }) => `for "${text}" (${similarity})`) ?? [];
      return indented(
        `${index + 1}. ${id}: ${[...uses, ...(neededBy.length > 0 ? [`needed by ${listed(neededBy)}`] : [])].join("; ")}`,
      );
    }),
    ...(served.get(undefined) ?? []).map(({ text }) => `No skill fits "${text}"`),
    `Permissions: ${listed(Object.keys(permissions))}`,
    ...Object.entries(permissions).map(([permission, ids]) => indented(`${permission}: ${listed(ids)}`)),
    `Conflicts: ${conflicts.length || "none"}`,
    ...conflicts.map(({ kind, skills: ids, reason }) => indented(`${kind} (${listed(ids)}): ${reason}`)),
  ];
}

export const ratingText = ({ id, category, tags, permissions, ratings }: SkillNode): string[] => [
  `${id}, in ${category}`,
  `Tags: ${listed(tags)}`,
  `Permissions: ${listed(permissions)}`,
  ...Object.entries(ratings).flatMap(([name, { level, reasons }]) => [
    "",
    `${name}: ${level}`,
    ...reasons.map(indented),
  ]),
];

export const reachText = ({ skill, reached, permissionsGained, total }: Reach & { total: number }): string[] => [
  `If compromised, ${skill} reaches ${counted(total, "skill")}. Permissions that it gains: ${listed(permissionsGained)}`,
  ...reached.map(({ id, hops, how, through }) => indented(`${counted(hops, "hop").padEnd(8)}${id} ${how} ${through}`)),
];

export const riskyText = ({ sources, sinks, pairs, total }: RiskyPairs & { total: number }): string[] => [
  `Skills that scan passes: ${sources} can read a secret but not send it out, and ${sinks} can send data out.`,
  `The graph links ${counted(total, "such pair")}.`,
  ...pairs.flatMap(({ source, sink, secret, outlet, evidence }) => [
    "",
    `${source} (${secret}) -> ${sink} (${outlet})`,
    indented(evidence),
  ]),
];

export const clonesText = ({ groups, total }: { groups: string[][]; total: number }): string[] => [
  counted(total, "clone group"),
  ...groups.map((ids) => indented(listed(ids))),
];
