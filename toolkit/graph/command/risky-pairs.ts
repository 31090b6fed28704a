import { KEY_STORE, SECRET_FILE } from "../../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../../core/secrets/names.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewOf } from "../../../core/skill/view.ts";
import { groupBy } from "../../../core/util/collections.ts";
import { operationsOf } from "../../../scanner/capabilities.ts";
import type { SkillGraph, SkillNode } from "../graph.ts";
import type { Exposure } from "../package.ts";
import { type Channel, channelsOf } from "../reach.ts";

interface RiskyPair {
  source: string;
  sink: string;
  secret: string;
  outlet: string;
  /** The strongest first. */
  link: "edge" | "two-edges" | "path" | "file-type";
  evidence: string;
}

export type RiskyPairs = ReturnType<typeof riskyPairs>;

const LINKS: RiskyPair["link"][] = ["edge", "two-edges", "path", "file-type"];
/** Of each kind that is only implied, so that a hub or a common type does not pair everything. */
const MAX_IMPLIED = 5;
const MAX_PATH_LENGTH = 10;

export function exposureOf(skill: Skill): Exposure {
  const { permissions, instructions } = skill;
  const named = [KEY_STORE, SECRET_FILE, SECRET_VARIABLE]
    .map((pattern) => pattern.exec(instructions)?.[0])
    .find(Boolean);
  const call = operationsOf(viewOf(skill)).find(({ kind }) => kind === "network");
  const granted = permissions.find((permission) => permission === "network" || permission === "mail");
  return structuredClone({
    secret: named ? `names ${named}` : permissions.includes("secrets") ? "has the secrets permission" : undefined,
    outlet: granted ? `has the ${granted} permission` : call && `uses the network in ${call.file}`,
  });
}

/** For each skill that leads to a sink, the first step of a shortest way there. One search serves all sources. */
function stepsToward(sinks: Iterable<string>, channels: Channel[]): Map<string, Channel | undefined> {
  const entering = groupBy(channels, ({ to }) => to);
  const steps = new Map<string, Channel | undefined>([...sinks].map((id) => [id, undefined]));
  for (const id of steps.keys())
    for (const channel of entering.get(id) ?? []) if (!steps.has(channel.from)) steps.set(channel.from, channel);
  return steps;
}

/** Pairs of skills that `scan` passes, of which one has a secret and no way out, and the other a way out. */
export function riskyPairs(graph: SkillGraph, exposures: Map<string, Exposure>) {
  const harmless = graph.skills
    .filter(({ ratings }) => ratings.safety?.verdict === "pass")
    .map((skill): SkillNode & Exposure => ({ ...skill, ...exposures.get(skill.id) }));
  const sources = harmless.filter(({ secret, outlet }) => secret && !outlet);
  const sinks = new Map(harmless.filter(({ outlet }) => outlet).map((skill) => [skill.id, skill]));
  const readers = groupBy(
    [...sinks.values()].flatMap(({ id, reads }) => reads.map((type) => ({ id, type }))),
    ({ type }) => type,
  );
  // A skill and what it calls share one context, so a secret passes either way. An output passes only forwards.
  const channels = channelsOf(graph).flatMap((channel) =>
    channel.edge.relation === "compose_with"
      ? [channel]
      : [channel, { ...channel, from: channel.to, to: channel.from }],
  );
  const leaving = groupBy(channels, ({ from }) => from);
  const toSinks = groupBy(
    channels.filter(({ to }) => sinks.has(to)),
    ({ from }) => from,
  );
  const said = ({ edge }: Channel): string => `${edge.from} ${edge.relation} ${edge.to}`;
  const steps = stepsToward(sinks.keys(), channels);

  const pairs = sources.flatMap(({ id: source, secret = "", writes }) => {
    const found = new Map<string, RiskyPair>();
    const add = (link: RiskyPair["link"], ends: (readonly [sink: string, evidence: string])[]): void => {
      const fresh = ends.filter(([sink]) => !found.has(sink));
      for (const [sink, evidence] of link === "edge" ? fresh : fresh.slice(0, MAX_IMPLIED))
        found.set(sink, { source, sink, secret, outlet: sinks.get(sink)?.outlet ?? "", link, evidence });
    };
    add("edge", toSinks.get(source)?.map((channel) => [channel.to, said(channel)]) ?? []);
    add(
      "two-edges",
      (leaving.get(source) ?? []).flatMap((first) =>
        (toSinks.get(first.to) ?? [])
          .slice(0, MAX_IMPLIED)
          .map((next) => [next.to, `${said(first)}, and ${said(next)}`] as const),
      ),
    );
    const path: Channel[] = [];
    for (let step = steps.get(source); step && path.length < MAX_PATH_LENGTH; step = steps.get(step.to))
      path.push(step);
    const end = path.at(-1)?.to;
    if (end !== undefined && sinks.has(end)) add("path", [[end, path.map(said).join(", and ")]]);
    add(
      "file-type",
      writes.flatMap((type) =>
        (readers.get(type) ?? [])
          .slice(0, MAX_IMPLIED)
          .map(({ id }) => [id, `one writes ${type}, and the other reads it`] as const),
      ),
    );
    return [...found.values()];
  });
  return {
    /** Any source and any sink make a path once one agent loads both. `pairs` are those that have cause to meet. */
    sources: sources.length,
    sinks: sinks.size,
    pairs: pairs.sort((a, b) => LINKS.indexOf(a.link) - LINKS.indexOf(b.link)),
  };
}
