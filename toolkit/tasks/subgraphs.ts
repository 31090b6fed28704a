import type { CorpusSkill } from "../../core/corpus.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { chunks, groupBy, range, unique } from "../../core/util/collections.ts";
import { type Random, seeded } from "../../core/util/random.ts";
import { graphOf } from "../graph/build.ts";
import type { Flow, Shape } from "./task.ts";

const MAX_SKILLS = 1000;
const RUN_LENGTH = 25;

/** Skills that lie side by side often name each other, while a uniform sample of a registry would hold no edge. */
export function graphSample(skills: CorpusSkill[], seed: number): CorpusSkill[] {
  if (skills.length <= MAX_SKILLS) return skills;
  return seeded(seed, "graph sample")
    .sample(chunks(skills, RUN_LENGTH), MAX_SKILLS / RUN_LENGTH)
    .flat();
}

/** A producer comes before its consumer, and what is needed before the skill that needs it. */
export async function flowsAmong(skills: CorpusSkill[], embedder: Embedder): Promise<Flow[]> {
  const { links } = await graphOf(skills, embedder);
  const flows = links.flatMap(({ from, to, relation, fileType }): Flow[] => {
    const typed = fileType === undefined ? {} : { fileType };
    if (relation === "compose_with") return [{ from, to, ...typed }];
    return relation === "depend_on" ? [{ from: to, to: from, ...typed }] : [];
  });
  return [...groupBy(flows, ({ from, to }) => JSON.stringify([from, to])).values()].map(([first]) => first);
}

/** `skills` are in an order that suits the flows. */
export interface Subgraph {
  shape: Shape;
  skills: string[];
  flows: Flow[];
}

export const single = (id: string): Subgraph => ({ shape: "single", skills: [id], flows: [] });

/** Equal for subgraphs that differ only in the order of their branches. */
export const subgraphKey = (skills: string[], flows: Flow[]): string =>
  JSON.stringify([skills.toSorted(), flows.map(({ from, to }) => [from, to]).sort()]);

type SubgraphBuilder = (first: Flow, random: Random) => Flow[] | undefined;

function subgraphBuilders(flows: Flow[]): Record<Exclude<Shape, "single">, SubgraphBuilder> {
  const [leaving, entering] = [groupBy(flows, ({ from }) => from), groupBy(flows, ({ to }) => to)];
  const fan = (spokes: Flow[] = [], random: Random): Flow[] | undefined =>
    spokes.length < 2 ? undefined : random.sample(spokes, 2 + random.int(2));
  return {
    chain: (first, random) =>
      range(random.int(3)).reduce(
        (path) => {
          const onward = leaving.get(path.at(-1)?.to ?? "") ?? [];
          const open = onward.filter(({ to }) => !path.some(({ from }) => from === to));
          return open.length > 0 ? [...path, random.pick(open)] : path;
        },
        [first],
      ),
    "fan-out": ({ from }, random) => fan(leaving.get(from), random),
    "fan-in": ({ to }, random) => fan(entering.get(to), random),
    diamond(left, random) {
      const right = random.pick(leaving.get(left.from) ?? [left]);
      const onward = new Map(leaving.get(right.to)?.map((flow) => [flow.to, flow]));
      const joins = (leaving.get(left.to) ?? []).flatMap((one) => {
        const other = onward.get(one.to);
        return other && right !== left && one.to !== left.from ? [[left, right, one, other]] : [];
      });
      return joins.length > 0 ? random.pick(joins) : undefined;
    },
  };
}

const TRIES_EACH = 60;

/** At most `count` different subgraphs of a shape, made of the given edges alone, and none of the `taken`. */
export function drawSubgraphs(
  shape: Exclude<Shape, "single">,
  flows: Flow[],
  count: number,
  random: Random,
  taken: ReadonlySet<string>,
): Subgraph[] {
  const build = subgraphBuilders(flows)[shape];
  const found = new Map<string, Subgraph>();
  for (let tries = 0; flows.length > 0 && tries < count * TRIES_EACH && found.size < count; tries++) {
    const own = build(random.pick(flows), random);
    if (!own) continue;
    const skills = unique([...own.map(({ from }) => from), ...own.map(({ to }) => to)]);
    const key = subgraphKey(skills, own);
    if (!taken.has(key)) found.set(key, { shape, skills, flows: own });
  }
  return [...found.values()];
}
