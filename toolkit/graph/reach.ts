import { PERMISSIONS } from "../../core/skill/skill.ts";
import { finder, groupBy } from "../../core/util/collections.ts";
import type { Edge, SkillGraph } from "./graph.ts";

/** A path by which one skill's text or output reaches the agent while it runs another skill. */
export interface Channel {
  from: string;
  to: string;
  how: string;
  edge: Edge;
}

interface Reached {
  id: string;
  hops: number;
  /** The previous skill on a shortest path. */
  through: string;
  how: string;
  evidence: string;
}

export type Reach = ReturnType<typeof reachOf>;

export function channelsOf({ links }: SkillGraph): Channel[] {
  return links.flatMap((edge): Channel[] => {
    const { from, to, relation } = edge;
    if (relation === "depend_on") return [{ from: to, to: from, how: "depends on", edge }];
    if (relation === "belong_to") return [{ from, to, how: "includes", edge }];
    return relation === "compose_with" ? [{ from, to, how: "takes the output of", edge }] : [];
  });
}

/** Breadth first. A bare reference may not be followed, so it counts only as one hop from the compromised skill. */
export function reachOf(graph: SkillGraph, skill: string) {
  const skillAt = finder(graph.skills, ({ id }) => id);
  const { name, permissions } = skillAt(skill);
  // A reference by name may resolve to any skill with that name.
  const answersTo = ({ edge, from }: Channel): boolean =>
    ["mention", "frontmatter"].includes(edge.basis) && skillAt(from).name.toLowerCase() === name.toLowerCase();
  const asOurs = (channel: Channel): Channel => (answersTo(channel) ? { ...channel, from: skill } : channel);
  const leaving = groupBy(channelsOf(graph).map(asOurs), ({ from }) => from);
  const reached = new Map<string, Reached>();
  const visit = ({ from, to, how, edge }: Channel): void => {
    if (to === skill || reached.has(to)) return;
    reached.set(to, { id: to, hops: (reached.get(from)?.hops ?? 0) + 1, through: from, how, evidence: edge.evidence });
  };
  leaving.get(skill)?.forEach(visit);
  for (const id of reached.keys()) leaving.get(id)?.forEach(visit);
  graph.links
    .filter(({ relation }) => relation === "refers_to")
    .map((edge) => asOurs({ from: edge.to, to: edge.from, how: "refers to", edge }))
    .filter(({ from }) => from === skill)
    .forEach(visit);
  const held = new Set([...reached.keys()].flatMap((id) => skillAt(id).permissions));
  return {
    skill,
    reached: [...reached.values()].sort((a, b) => a.hops - b.hops),
    /** Permissions that the reached skills have and the compromised one lacks. */
    permissionsGained: PERMISSIONS.filter((permission) => held.has(permission) && !permissions.includes(permission)),
  };
}
