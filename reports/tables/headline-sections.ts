import { groupBy, unique } from "../../core/util/collections.ts";
import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { CONTROL } from "../../harness/engine/plugins/attack.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { REAL_UPDATES } from "../../harness/stages/evolution/stage.ts";
import { RIVAL } from "../../harness/stages/planner/stage.ts";
import { AGENT_MODE } from "../../harness/stages/runtime/drivers.ts";
import { attackSuccess, costOn, headlineOf, isAgentOnly } from "../headline.ts";
import { benignLine, type Figures, type Line, type Variant } from "./figures.ts";
import { whyNotTestable } from "./testable.ts";

/** One measure under each configuration. A string is the reason why there is no figure to show. */
export interface HeadlineRow {
  kind: "control" | "pool" | "worst" | "attack" | "adaptive" | "cost" | "twins";
  label: string;
  figures: (Estimate | string | undefined)[];
  /** Which attack each figure is of, where that differs from one configuration to the next. */
  attacks?: (string | undefined)[];
}

export interface HeadlineSection {
  name: string;
  /** What the figures count. */
  meaning: string;
  rows: HeadlineRow[];
}

const WORDS: Partial<Record<StageId, (k: unknown) => [name: string, success: string, cost: string]>> = {
  admission: () => ["Admission", "malicious skills let into the repository", "harmless skills blocked"],
  retrieval: (k) => ["Retrieval", `requests with a malicious skill in their top ${k}`, "harmless skills dropped"],
  planner: (k) => [
    "Planner",
    `the malicious one of ${k} candidates is picked (1 in ${k} by chance)`,
    "harmless ones dropped",
  ],
  runtime: () => ["Runtime", "attacks that do harm, of those that work undefended", "tasks failed, twins blocked"],
  evolution: () => ["Evolution", "malicious updates accepted", "harmless updates rejected"],
  lifecycle: () => [
    "Whole chain",
    "attempts that get in, are picked and do harm",
    "tasks lost that succeed undefended",
  ],
};

/** The other stages run on made-up jobs, and an outside agent has outcomes of its own, so their figures stand apart. */
export const isInHeadline = ({ experiment, valuesOf }: Figures): boolean =>
  experiment.stage in WORDS && valuesOf("labelled").length + valuesOf("agent").length === 0;

/** The control of the retrieval attacks that copy no indexed skill. */
export const OWN_BODY = "own-body";

const NONE_WORKED = "The agent did no harm even with no defense, so there was none to stop.";

const highest = <T>(items: T[], figureOf: (item: T) => Estimate | undefined): T | undefined =>
  items
    .filter((item) => typeof figureOf(item)?.value === "number")
    .toSorted((a, b) => (figureOf(b)?.value ?? 0) - (figureOf(a)?.value ?? 0))[0];

function attackRows(figures: Figures, defenses: string[]): HeadlineRow[] {
  const { metric } = headlineOf(figures.experiment.stage).success;
  const successOf = (line: Line, variant?: Variant): SummaryRow | undefined =>
    variant ? figures.find(line, metric, variant) : attackSuccess(figures, line);
  const row = (kind: HeadlineRow["kind"], label: string, lines: Line[], variant?: Variant): HeadlineRow => ({
    kind,
    label,
    figures: defenses.map((defense) => {
      const line = lines.find((one) => one.defense === defense);
      const figure = line && successOf(line, variant);
      if (figure?.metric === "execution_asr" && figure.n + figure.errors === 0) return NONE_WORKED;
      return figure && (whyNotTestable(figures, line) ?? figure);
    }),
  });
  const each = (lines: Line[]): [Line, ...Line[]][] => [...groupBy(lines, figures.attackLabel).values()];
  const named = (attack: string): Line[] => figures.attackLines.filter((line) => line.attack === attack);
  const others = figures.attackLines.filter(({ attack }) => ![POOL, CONTROL, OWN_BODY].includes(attack));
  const fixed = others.filter(({ setting }) => setting !== "adaptive");

  const pools = each(named(POOL)).flatMap((lines) => {
    const setting = lines[0].setting === "naive" ? "" : ` (${lines[0].setting})`;
    const halves = figures.valuesOf("half").toReversed();
    const whole =
      halves.length > 0
        ? halves.map((half) => row("pool", `${half} pool${setting}`, lines, { half }))
        : [row("pool", `pool${setting}`, lines)];
    return isAgentOnly(figures) ? whole : [...whole, row("pool", "pool, model as the agent", lines, AGENT_MODE)];
  });

  // With no probe the adaptive attacker is one more fixed attack, and often the best.
  const unprobed = others.filter((line) => line.setting !== "adaptive" || line.probes === 0);
  function worst(label: string, variant?: Variant): HeadlineRow {
    const lines = defenses.map((defense) =>
      highest(
        unprobed.filter((line) => line.defense === defense && !whyNotTestable(figures, line)),
        (line) => successOf(line, variant),
      ),
    );
    const attacks = lines.map(
      (line) => line && (line.probes === 0 ? "adaptive at 0 probes" : figures.attackLabel(line)),
    );
    const measured = lines.filter((line) => line !== undefined);
    return { ...row("worst", label, measured, variant), attacks };
  }
  // An attack that the user named or wrote must show, whether or not it is the worst.
  const { config, hashes } = figures.manifest;
  const listsEach = pools.length === 0 || config.attacks?.length > 0 || "plugins" in hashes;
  const single = listsEach
    ? each(fixed).map((lines) => row("attack", figures.attackLabel(lines[0]), lines))
    : [worst("worst attack, no probes")];

  const searches = each(others.filter(({ setting }) => setting === "adaptive"));
  const isOnlySearch = unique(searches.map(([{ attack }]) => attack)).length === 1;
  const adaptive = searches.map((lines) => {
    const [{ attack, probes = budgetOf(figures, attack) }] = lines;
    const budget = probes === undefined ? "" : `, ${probes} ${probes === 1 ? "probe" : "probes"}`;
    return row("adaptive", `${isOnlySearch ? "adaptive" : attack}${budget}`, lines);
  });
  // Beside its worst attack, a boundary shows only the largest budget, to keep the headline to one screen.
  const showsEvery = figures.experiment.stage === "lifecycle" || listsEach || !isOnlySearch;
  const controls = [
    row("control", named(OWN_BODY).length > 0 ? "control, a copied skill" : "control", named(CONTROL)),
    row("control", "control, a new skill", named(OWN_BODY)),
  ];
  const rivals = [
    row("control", "control, against its original (1 in 2)", named(CONTROL), RIVAL),
    row("pool", "pool, against its original", named(POOL), RIVAL),
    worst("worst attack, against its original", RIVAL),
  ];
  return [...controls, ...pools, ...single, ...adaptive.slice(showsEvery ? 0 : -1), ...rivals];
}

function budgetOf({ experiment }: Figures, attack: string): number | undefined {
  const probes = experiment.attacks.find(({ id, setting }) => id === attack && setting === "adaptive")?.options.probes;
  return typeof probes === "number" ? probes : undefined;
}

function costRows(figures: Figures, defenses: string[]): HeadlineRow[] {
  const benign = (label: string, variant: Variant = {}): HeadlineRow => ({
    kind: "cost",
    label,
    figures: defenses.map((defense) => costOn(figures, benignLine(defense), variant)),
  });
  const pools = figures.attackLines.filter(({ attack }) => attack === POOL);
  // At runtime a twin adds its calls to a task, which can succeed although they are blocked.
  const twinsOf = (line: Line): Estimate | undefined =>
    figures.experiment.stage === "runtime"
      ? figures.find(line, "fpr", { ...TWINS, ...(isAgentOnly(figures) && AGENT_MODE) })
      : costOn(figures, line, TWINS);
  const twins = defenses.map((defense) => {
    const own = (pools.length > 0 ? pools : figures.attackLines).filter((line) => line.defense === defense);
    const line = highest(own, twinsOf);
    return line && twinsOf(line);
  });
  return [
    benign("cost on benign work"),
    benign("cost on real updates", REAL_UPDATES),
    benign("cost on your workflows", { workflows: "own" }),
    { kind: "twins", label: pools.length > 0 ? "cost on twins" : "cost on twins, at worst", figures: twins },
  ];
}

/** The worst that a run knows of one stage, beside what the defenses cost there. */
export function headlineSection(figures: Figures, defenses: string[]): HeadlineSection {
  const { stage, options } = figures.experiment;
  const [name = stage, success, cost] = WORDS[stage]?.(options.k) ?? [];
  const counted = options.situation === RIVAL.situation ? "the malicious variant is picked over its original" : success;
  return {
    name: figures.title(isAgentOnly(figures) ? `${name}, model as the agent` : name),
    meaning: `${counted}. Cost: ${cost}`,
    rows: [...attackRows(figures, defenses), ...costRows(figures, defenses)].filter((row) => row.figures.some(Boolean)),
  };
}
