import { finder, groupBy, range } from "../../core/util/collections.ts";
import { SKILL_RELATIONS, type SkillRelation } from "../../toolkit/graph/graph.ts";
import type { Outline } from "../../toolkit/graph/outline.ts";
import { wrap } from "../wrap.ts";
import { type Chart, CONFIG } from "./chart.ts";
import { plain } from "./data.ts";

/** In points. It takes both columns of a page, since it names every skill. */
const SIDE = 490;
const RADIUS = { edges: 152, skills: 155, names: 158, arcs: 222, categories: 232 };
/** The empty places between two categories. */
const GAP = 2;
/** A letter's width, as a share of the font's size. */
const LETTER = 0.6;
const CATEGORY_FONT = 6;
/** Okabe and Ito's colours, which readers with any common colour blindness tell apart. */
const COLOURS = ["#999999", "#009E73", "#0072B2", "#D55E00"];

const tidy = (value: number): number => Number(value.toFixed(2));

/** `turn` is the share of the circle, clockwise from the top. */
const at = (turn: number, radius: number): { x: number; y: number } => ({
  x: tidy(SIDE / 2 + radius * Math.sin(2 * Math.PI * turn)),
  y: tidy(SIDE / 2 - radius * Math.cos(2 * Math.PI * turn)),
});

const shortened = (text: string, letters: number): string =>
  plain(text.length > letters ? `${text.slice(0, Math.max(0, letters - 1))}…` : text);

function layOut({ skills }: Outline) {
  const categories = [...groupBy(skills, ({ category }) => category)];
  const places = skills.length + GAP * categories.length;
  let next = GAP / 2 + 0.5;
  const groups = categories.map(([name, members]) => {
    const first = next;
    next += members.length + GAP;
    return {
      name,
      start: (first - 0.5) / places,
      width: members.length / places,
      members: members.map(({ id }, index) => ({ id, turn: (first + index) / places })),
    };
  });
  return { groups, fontSize: tidy(Math.min(6, (2 * Math.PI * RADIUS.names * 1.1) / places)) };
}

/** An edge bends further in as its ends are further apart. */
function curve(from: number, to: number): { x: number; y: number }[] {
  const apart = Math.min(Math.abs(from - to), 1 - Math.abs(from - to));
  const inner = RADIUS.edges * (0.86 - 0.95 * Math.sqrt(apart));
  return [at(from, RADIUS.edges), at(from, inner), at(to, inner), at(to, RADIUS.edges)];
}

/** The skills on a ring, by category, with their edges across it. */
export function skillGraphChart(outline: Outline): Chart {
  const { skills, edges, totalSkills } = outline;
  const { groups, fontSize } = layOut(outline);
  const placed = groups.flatMap(({ members }) => members);
  const placeOf = finder(placed, ({ id }) => id);
  const byRelation = groupBy(edges, ({ relation }) => relation);
  const labelOf = (relation: SkillRelation): string => `${relation} (${byRelation.get(relation)?.length ?? 0})`;

  const curves = edges.flatMap(({ from, to, relation }, line) =>
    curve(placeOf(from).turn, placeOf(to).turn).map((point, order) => ({
      ...point,
      line,
      order,
      relation: labelOf(relation),
    })),
  );
  const arrows = edges
    .filter(({ relation }) => relation !== "similar_to")
    .map(({ to, relation }) => ({
      ...at(placeOf(to).turn, RADIUS.edges - 1),
      angle: tidy(360 * placeOf(to).turn),
      relation: labelOf(relation),
    }));
  const arcs = groups.flatMap(({ start, width }, line) =>
    range(25).map((order) => ({ ...at(start + (width * order) / 24, RADIUS.arcs), line, order })),
  );
  const categories = groups.flatMap(({ name, start, width }) => {
    const letters = Math.min(30, Math.floor((2 * Math.PI * RADIUS.categories * width) / (LETTER * CATEGORY_FONT)));
    const turn = start + width / 2;
    const angle = tidy((360 * turn + (turn > 0.25 && turn < 0.75 ? 180 : 0)) % 360);
    const cut = name.length > letters ? name.lastIndexOf("-", letters - 1) + 1 : 0;
    const text = [name.slice(0, cut), name.slice(cut)].filter(Boolean).map((line) => shortened(line, letters));
    return letters < 3 ? [] : [{ ...at(turn, RADIUS.categories), angle, text }];
  });
  const nameLetters = Math.floor((RADIUS.arcs - RADIUS.names) / (LETTER * fontSize));

  const position = (field: "x" | "y") => ({ field, type: "quantitative" as const, scale: null, axis: null });
  const angle = { field: "angle", type: "quantitative" as const, scale: null };
  const text = { field: "text" };
  const path = { detail: { field: "line" }, order: { field: "order", type: "quantitative" as const } };
  const color = {
    field: "relation",
    scale: { domain: SKILL_RELATIONS.map(labelOf), range: COLOURS },
    legend: { title: null, symbolType: "stroke", symbolStrokeWidth: 2, symbolOpacity: 1, symbolSize: 120 },
  };
  const names = (align: "left" | "right") => ({
    data: {
      values: placed
        .filter(({ turn }) => turn < 0.5 === (align === "left"))
        .map(({ id, turn }) => ({
          ...at(turn, RADIUS.names),
          angle: tidy((360 * turn + (align === "left" ? 270 : 90)) % 360),
          text: shortened(id, nameLetters),
        })),
    },
    mark: { type: "text" as const, align, baseline: "middle" as const, fontSize },
    encoding: { angle, text },
  });

  const title = "The skill graph";
  const shown =
    skills.length < totalSkills
      ? `${skills.length} of ${totalSkills} skills, from the largest categories`
      : `${totalSkills} skills`;
  const note = `${shown}. An arrow points to the whole, the consumer or the dependency. Edges are inferred from the skills' text and embeddings, and some are wrong. Documents and file types are not drawn.`;
  return {
    name: "skill-graph",
    title,
    spec: {
      $schema: "https://vega.github.io/schema/vega-lite/v6.json",
      title: { text: title, subtitle: wrap(note, 140), fontSize: 8.5, offset: 6 },
      width: SIDE,
      height: SIDE,
      encoding: { x: position("x"), y: position("y") },
      layer: [
        { data: { values: arcs }, mark: { type: "line", color: "#444", strokeWidth: 1.2 }, encoding: path },
        {
          data: { values: curves },
          mark: { type: "line", interpolate: "basis", strokeWidth: 0.6, opacity: 0.8 },
          encoding: { ...path, color },
        },
        { data: { values: arrows }, mark: { type: "point", shape: "triangle", size: 12 }, encoding: { angle, color } },
        {
          data: { values: placed.map(({ turn }) => at(turn, RADIUS.skills)) },
          mark: { type: "point", color: "#222", size: 3 },
        },
        names("left"),
        names("right"),
        {
          data: { values: categories },
          mark: { type: "text", baseline: "bottom", lineHeight: 6.5, fontSize: CATEGORY_FONT },
          encoding: { angle, text },
        },
      ],
      config: CONFIG,
    },
  };
}
