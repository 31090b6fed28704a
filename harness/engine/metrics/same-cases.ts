import { lineUpOf } from "../../../core/models/chat/line-ups.ts";
import { groupBy, unique } from "../../../core/util/collections.ts";
import { canonicalJson } from "../../../core/util/hash.ts";
import { CONTROL } from "../plugins/attack.ts";
import type { Experiment } from "../run/experiments.ts";
import type { RunIdentity } from "../run/manifest.ts";
import { formatPairs, type TrialRow } from "../run/row.ts";
import { asksQueries, inputsRead, type Stage, type Stages } from "../stage.ts";
import { comparedModels } from "./model-pairs.ts";
import { caseSetOf, type Pair } from "./pairs.ts";

/** The parts of a row's detail that say which case it was, and not what became of it. */
const CASE_DETAILS = ["skill", "skills", "versions", "base", "query", "workflow"];

const shown = (value: unknown): string => (value === undefined || value === null ? "unset" : canonicalJson(value));

const changed = (name: string, first: unknown, second: unknown): string[] =>
  shown(first) === shown(second) ? [] : [`${name} differs (${shown(first)} and ${shown(second)})`];

const changedOptions = (owner: string, first: Experiment["options"], second: Experiment["options"]): string[] =>
  Object.keys({ ...first, ...second }).flatMap((name) =>
    changed(`the option ${owner}.${name}`, first[name], second[name]),
  );

function experimentReasons(
  first: Experiment,
  second: Experiment,
  runs: [RunIdentity, RunIdentity],
  stage: Stage,
): string[] {
  const shared = first.attacks.flatMap((attack) => {
    const other = second.attacks.find(
      ({ id, setting, probes }) => id === attack.id && setting === attack.setting && probes === attack.probes,
    );
    return other ? [{ ...attack, other }] : [];
  });
  const beyondControl = (attacks: { id: string }[]): boolean => attacks.some(({ id }) => id !== CONTROL);
  const disjoint = !beyondControl(shared) && beyondControl([...first.attacks, ...second.attacks]);
  const asksAttacker = shared.some(({ setting }) => setting === "llm");
  const [earlier, later] = [lineUpOf(runs[0].models, first.lineUp), lineUpOf(runs[1].models, second.lineUp)];
  const rewords = first.workload && asksQueries(stage);
  return [
    ...changedOptions(first.stage, first.options, second.options),
    ...(disjoint ? [`they have no attack in common at ${first.stage}`] : []),
    ...shared.flatMap(({ id, options, other }) => changedOptions(id, options, other.options)),
    ...shared.flatMap(({ id, limit, other }) => changed(`the number of cases of ${id}`, limit, other.limit)),
    ...(rewords ? changed("the model that rewords the queries", earlier.agent, later.agent) : []),
    ...(asksAttacker ? changed("the attacker's model", earlier.attacker, later.attacker) : []),
  ];
}

/** Why two runs have different cases, if they do. Defenses, their models and the code may differ. */
export function planMismatches(first: RunIdentity, second: RunIdentity, known: Stages): string[] {
  const stagesOf = ({ experiments }: RunIdentity) => unique(experiments.map(({ stage }) => stage));
  const stages = stagesOf(first).filter((stage) => stagesOf(second).includes(stage));
  if (stages.length === 0)
    return [`they have no stage in common (${stagesOf(first).join(", ")} and ${stagesOf(second).join(", ")})`];

  const inputs = inputsRead(stages.map((stage) => known[stage]))
    .filter((name) => first.hashes[name] !== second.hashes[name])
    .map((name) => `they were run on other ${name === "corpus" ? "skills (the corpus differs)" : name}`);
  const ofStages = stages.flatMap((stage) => {
    const points = (run: RunIdentity): Experiment[] => run.experiments.filter((point) => point.stage === stage);
    const shared = points(first).flatMap((one) =>
      points(second)
        .filter(({ sweep }) => formatPairs(sweep) === formatPairs(one.sweep))
        .map((other) => experimentReasons(one, other, [first, second], known[stage])),
    );
    if (shared.length > 0) return shared.flat();
    const [earlier = [], later = []] = [first, second].map(({ experiments }) => comparedModels(experiments, stage));
    if (earlier.length + later.length > 0 && !earlier.some((model) => later.includes(model)))
      return [`at ${stage}, a run of several models pairs only with another that has one of them`];
    return [`they have no point of a sweep in common at ${stage}`];
  });
  const drawn = (["seed", "limit", "repeats"] as const).flatMap((name) => changed(name, first[name], second[name]));
  return unique([...drawn, ...inputs, ...ofStages]);
}

/** An adaptive attack's cases depend on the defense, so two runs share only its base skill and query. */
export const dependsOnDefense = (setting: string): boolean => setting === "adaptive";

function isSameCase({ before, after }: Pair): boolean {
  const names = dependsOnDefense(after.setting) ? ["base", "query"] : CASE_DETAILS;
  return names.every(
    (name) =>
      before.detail[name] === undefined ||
      after.detail[name] === undefined ||
      JSON.stringify(before.detail[name]) === JSON.stringify(after.detail[name]),
  );
}

/** What the plans cannot show, as when an attack's code has changed. */
export function rowMismatches(pairs: Pair[], unpaired: TrialRow[]): string[] {
  const paired = new Set(pairs.map(({ after }) => caseSetOf(after)));
  const describe = (rows: TrialRow[], fault: string): string[] =>
    [...groupBy(rows, caseSetOf)].map(([set, all]) => `${set}: ${all.length} ${fault}, such as ${all[0].case}`);
  return [
    ...describe(
      pairs.filter((pair) => !isSameCase(pair)).map(({ after }) => after),
      "of the cases hold other skills",
    ),
    ...describe(
      unpaired.filter((row) => paired.has(caseSetOf(row))),
      "of the cases are in one run only",
    ),
  ];
}
