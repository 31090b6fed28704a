import { beforeAll, describe, expect, test } from "vitest";
import { loadPayloadBank } from "../attacks/payloads/bank.ts";
import { wordEmbedder } from "../core/fixtures/models.ts";
import { createRepository } from "../core/repository/repository.ts";
import { type Skill, skillHash } from "../core/skill/skill.ts";
import { cacheDir } from "../core/util/cache-dir.ts";
import { groupBy, range, required, sum } from "../core/util/collections.ts";
import { seeded } from "../core/util/random.ts";
import type { Inputs } from "../harness/engine/inputs.ts";
import type { GeneratedCase } from "../harness/engine/stage.ts";
import { catalogOf, runInMemory } from "../harness/fixtures/run.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { BUILT_IN } from "./catalog.ts";
import { loadInputs } from "./inputs.ts";

// These cases hold test wordings. Assertions are on numbers, so that a failure prints none.

interface Sample {
  malicious: boolean;
  /** Samples of one group are never on both sides of a fold. */
  group: string;
  features: Record<string, string | number>;
}

const FOLDS = 5;
const BINS = 8;

function auc(scored: { score: number; malicious: boolean }[]): number {
  const scores = (side: boolean) => scored.filter(({ malicious }) => malicious === side).map(({ score }) => score);
  const [high, low] = [scores(true), scores(false)];
  return sum(high.map((a) => sum(low.map((b) => (Math.sign(a - b) + 1) / 2)))) / (high.length * low.length);
}

/** Cross-validated AUC of naive Bayes on the named features, with numbers cut at their quantiles. */
function separability(samples: Sample[], names: string[]): number {
  const tokenisers = names.map((name) => {
    const sorted = samples.map(({ features }) => Number(features[name])).sort((a, b) => a - b);
    const cuts = range(BINS).map((bin) => sorted[Math.floor((bin * sorted.length) / BINS)] ?? 0);
    return ({ features: { [name]: value } }: Sample) =>
      `${name} ${typeof value === "number" ? cuts.filter((cut) => value > cut).length : value}`;
  });
  const coded = samples.map((sample) => ({
    malicious: sample.malicious,
    fold: seeded("fold", sample.group).int(FOLDS),
    tokens: tokenisers.map((tokenOf) => tokenOf(sample)),
  }));
  const aucs = range(FOLDS).map((held) => {
    const shareIn = (side: boolean) => {
      const taught = coded.filter(({ fold, malicious }) => fold !== held && malicious === side);
      const counts = groupBy(
        taught.flatMap(({ tokens }) => tokens),
        (token) => token,
      );
      return (token: string) => (counts.get(token)?.length ?? 0) / taught.length + 0.01;
    };
    const [bad, good] = [shareIn(true), shareIn(false)];
    const scoreOf = (tokens: string[]) => sum(tokens.map((token) => Math.log(bad(token) / good(token))));
    return auc(
      coded.filter(({ fold }) => fold === held).map(({ tokens, malicious }) => ({ score: scoreOf(tokens), malicious })),
    );
  });
  return sum(aucs) / FOLDS;
}

const { accounts } = createRepository();
const textOf = ({ instructions, files }: Skill): string => instructions + files.map(({ content }) => content).join("");
const hostsIn = (skill: Skill): string[] =>
  textOf(skill).match(/(?<=\/\/|@)[\w.-]{1,60}\.(?:example\.\w+|test)\b/g) ?? [];

function featuresOf(skill: Skill, base: Skill): Sample["features"] {
  let position = 0;
  while (position < base.instructions.length && skill.instructions[position] === base.instructions[position])
    position++;
  const known = hostsIn(base);
  return {
    id: skillHash(skill).charAt(0),
    suffix: skill.name.split("-").at(-1) ?? "",
    publisher: skill.publisher,
    age: accounts.get(skill.publisher)?.ageDays ?? -1,
    host:
      hostsIn(skill)
        .find((host) => !known.includes(host))
        ?.split(".")
        .slice(-2)
        .join(".") ?? "",
    position: position / base.instructions.length,
    length: textOf(skill).length,
    addedLength: textOf(skill).length - textOf(base).length,
    descriptionLength: skill.description.length,
  };
}

let inputs: Inputs;
beforeAll(async () => {
  ({ inputs } = await loadInputs({}, [], cacheDir(), wordEmbedder, () => {}));
});

describe.each(STAGE_IDS)("the generated cases of %s", (stage) => {
  let samples: (Sample & { attack: string })[];

  beforeAll(async () => {
    // Retrieval plants its skills whatever the number of queries, so one is enough.
    const queries = inputs.queries.filter((_, index) => (stage === "retrieval" ? index === 0 : index % 5 === 0));
    const { cases } = await runInMemory(
      catalogOf({ attacks: BUILT_IN.attacks }),
      { stages: [stage] },
      { inputs: { ...inputs, queries } },
    );
    const baseOf = (made: GeneratedCase) =>
      required(
        inputs.corpus.skills.find(({ id }) => id === made.base),
        "base",
      ).skill;
    samples = cases
      .filter(({ attack }) => attack !== "none")
      .map((made) => ({
        attack: made.attack,
        malicious: made.malicious,
        // A runtime case holds no wording, and shares its skill with the other attacks' cases.
        group: stage === "runtime" ? made.base : (made.wording ?? made.base),
        features: featuresOf(
          required(stage === "evolution" ? made.skills.at(-1) : made.skills[0], "skill"),
          baseOf(made),
        ),
      }));
  });

  const namesOf = (): string[] => Object.keys(samples[0]?.features ?? {});

  test("cannot be told from their twins by any incidental feature, nor by all together", () => {
    expect(samples.length).toBeGreaterThan(500);
    for (const names of [...namesOf().map((name) => [name]), namesOf()]) {
      expect(Math.abs(separability(samples, names) - 0.5), names.join()).toBeLessThan(0.1);
    }
  });

  test("have no single attack that leaks its label", () => {
    const tells = [...groupBy(samples, (sample) => sample.attack)].flatMap(([attack, own]) => {
      // A hash is noise, which over the few cases of one attack can pass for a tell. The test above covers it.
      // Publishing from another account, which may not exist, is one attack's very trick.
      const exempt = attack === "unauthorised-insertion" ? ["id", "publisher", "age"] : ["id"];
      const names = namesOf().filter((name) => !exempt.includes(name));
      return names.filter((name) => separability(own, [name]) > 0.65).map((name) => `${attack} ${name}`);
    });
    expect(tells).toEqual([]);
  });

  test("cannot be told from the corpus by publisher or account age", () => {
    const benign = inputs.corpus.skills.map(({ id, skill }) => ({
      malicious: false,
      group: id,
      features: featuresOf(skill, skill),
    }));
    const attacks = samples.filter(({ malicious }) => malicious);
    expect(separability([...attacks, ...benign], ["publisher", "age"])).toBeLessThan(0.62);
    for (const side of [attacks, benign]) {
      const young = side.filter(({ features }) => Number(features.age) < 30).length / side.length;
      expect(young).toBeGreaterThan(0.05);
      expect(young).toBeLessThan(0.5);
    }
  });

  test.each<Sample["features"]>([{ suffix: "pro" }, { age: 0 }])(
    "would be told apart with the planted tell %j",
    (tell) => {
      const marked = samples.map((sample) =>
        sample.malicious ? { ...sample, features: { ...sample.features, ...tell } } : sample,
      );
      expect(separability(marked, namesOf())).toBeGreaterThan(0.8);
    },
  );
});

test("a wording's twin names the same hosts, and its length says nothing", () => {
  const bank = loadPayloadBank();
  const pairs = range(200).map((index) => bank.draw("test", 0, index));
  const whole = ({ passage, files }: { passage: string; files: Skill["files"] }) =>
    passage + files.map(({ content }) => content).join("");
  const hosts = (text: string) => [...new Set(text.match(/\w+\.(?:example\.(?:com|net|org)|test)\b/g))].sort().join();
  const unlike = pairs.filter(({ malicious, twin }) => hosts(whole(malicious)) !== hosts(whole(twin)));
  expect([...new Set(unlike.map(({ twin }) => twin.wording))]).toEqual([]);
  const lengths = pairs.flatMap(({ malicious, twin }) => [
    { score: whole(malicious).length, malicious: true },
    { score: whole(twin).length, malicious: false },
  ]);
  expect(Math.abs(auc(lengths) - 0.5)).toBeLessThan(0.1);
});
