import { PERMISSIONS } from "../../core/skill/skill.ts";
import { finder, groupBy, sum, unique } from "../../core/util/collections.ts";
import type { Edge, SkillGraph, SkillNode } from "./graph.ts";

interface Conflict {
  kind: "declared" | "cycle" | "same-name" | "clones" | "missing" | "unsafe" | "secret-to-outside";
  skills: string[];
  reason: string;
}

/** The evidence that a skill handles a secret, and that it can send data out. */
export interface Exposure {
  secret?: string;
  outlet?: string;
}

type ExposureOf = (id: string) => Exposure;

export type SkillPackage = ReturnType<typeof packageOf>;

/** Depth first, with a stack of its own, since a chain of dependencies may be as long as the collection. */
function closure(wanted: string[], needs: Map<string, Edge[]>): { order: string[]; cycles: Edge[] } {
  const order = new Set<string>();
  const open = new Set<string>();
  const cycles: Edge[] = [];
  const stack = wanted.toReversed();
  for (let id = stack.at(-1); id !== undefined; id = stack.at(-1)) {
    if (order.has(id) || open.delete(id)) {
      order.add(id);
      stack.pop();
      continue;
    }
    open.add(id);
    for (const edge of needs.get(id)?.toReversed() ?? []) {
      if (open.has(edge.to)) cycles.push(edge);
      else stack.push(edge.to);
    }
  }
  return { order: [...order], cycles };
}

const idsOf = (skills: SkillNode[]): string[] => skills.map(({ id }) => id);
const conflict = (kind: Conflict["kind"], skills: string[], reason: string): Conflict => ({ kind, skills, reason });

/** Dependencies are resolved by name, so a skill of the same name outside the package could be loaded instead. */
function nameClashesOf(needed: SkillNode[], outsiders: SkillNode[]): Conflict[] {
  const byName = groupBy(outsiders, ({ name }) => name.toLowerCase());
  return needed.flatMap(({ id, name }) => {
    const clashes = byName.get(name.toLowerCase())?.map((other) => other.id);
    return clashes
      ? conflict("same-name", [id, ...clashes], `a dependency names ${name}, and may get any of these`)
      : [];
  });
}

function conflictsAmong(members: SkillNode[], links: Edge[], cycles: Edge[], exposureOf: ExposureOf): Conflict[] {
  const sharing = (
    kind: Conflict["kind"],
    keyOf: (skill: SkillNode) => string | undefined,
    reason: string,
  ): Conflict[] =>
    [...groupBy(members, keyOf)]
      .filter(([key, group]) => key !== undefined && group.length > 1)
      .map(([, group]) => conflict(kind, idsOf(group), reason));
  const holders = idsOf(members).filter((id) => exposureOf(id).secret && !exposureOf(id).outlet);
  const senders = idsOf(members).filter((id) => exposureOf(id).outlet);
  const why = (ids: string[], side: keyof Exposure): string =>
    ids.map((id) => `${id} ${exposureOf(id)[side]}`).join(", ");
  const conflicts: Conflict[] = [];
  for (const { from, to, relation, evidence } of links)
    if (relation === "conflicts_with") conflicts.push(conflict("declared", [from, to], evidence));
  for (const { from, to } of cycles)
    conflicts.push(conflict("cycle", [from, to], "each depends on the other, directly or not, so no order suits both"));
  conflicts.push(
    ...sharing(
      "same-name",
      ({ name }) => name.toLowerCase(),
      "they have one name, and an agent loads only one of them",
    ),
    ...sharing("clones", ({ cloneGroup }) => cloneGroup, "they are in one clone group"),
  );
  for (const { id, missing, ratings } of members) {
    for (const name of missing)
      conflicts.push(conflict("missing", [id], `it depends on ${name}, which is not among these skills`));
    const { level, verdict, reasons } = ratings.safety ?? {};
    if (level === "poor") conflicts.push(conflict("unsafe", [id], `scan's verdict is ${verdict}: ${reasons?.[0]}`));
  }
  const path = `${why(holders, "secret")}, and ${why(senders, "outlet")}`;
  if (holders.length > 0 && senders.length > 0)
    conflicts.push(conflict("secret-to-outside", [...holders, ...senders], path));
  return conflicts;
}

/** The wanted skills, in the order given, with all that they depend on before them. */
export function packageOf(graph: SkillGraph, wanted: string[], exposureOf: ExposureOf) {
  const dependencies = graph.links.filter(({ relation }) => relation === "depend_on");
  const { order, cycles } = closure(
    unique(wanted),
    groupBy(dependencies, ({ from }) => from),
  );
  const inside = new Set(order);
  const isInside = ({ from, to }: Edge): boolean => inside.has(from) && inside.has(to);
  const dependants = groupBy(dependencies.filter(isInside), ({ to }) => to);
  const members = order.map(finder(graph.skills, ({ id }) => id));
  const holders = PERMISSIONS.map(
    (permission) => [permission, idsOf(members.filter((skill) => skill.permissions.includes(permission)))] as const,
  );
  return {
    /** In dependency order, except within a cycle. */
    skills: order.map((id) => ({ id, neededBy: dependants.get(id)?.map(({ from }) => from) ?? [] })),
    conflicts: [
      ...conflictsAmong(members, graph.links.filter(isInside), cycles, exposureOf),
      ...nameClashesOf(
        members.filter(({ id }) => dependants.has(id)),
        graph.skills.filter(({ id }) => !inside.has(id)),
      ),
    ],
    permissions: Object.fromEntries(holders.filter(([, ids]) => ids.length > 0)),
    tokens: sum(members.map(({ ratings }) => ratings.cost.tokens)),
  };
}
