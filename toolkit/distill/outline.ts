import { targetOf } from "../../core/sandbox/tools.ts";
import { wordsOf } from "../../core/text/words.ts";
import { sum, unique } from "../../core/util/collections.ts";
import { openersOf } from "../governance/intent.ts";
import { isHostName } from "./allowlist/values.ts";
import { actionOf, isOperation } from "./commands.ts";
import type { Episode } from "./episodes.ts";
import { standInFor } from "./file-tools.ts";
import { SAMPLE_HOST } from "./inputs.ts";
import { code } from "./instructions.ts";
import type { Outline } from "./learned.ts";
import { lessonsOf } from "./parts.ts";
import { keysOf, type Pattern } from "./plans.ts";
import { withoutPrivate } from "./private.ts";
import { type Generalised, stepsOf } from "./steps.ts";
import { ALWAYS_NEGATIVE, anonymised, triggersOf, wordingsOf } from "./triggers.ts";
import { contentWords, recurring, stemsOf, tally } from "./words.ts";

export interface OutlineContext {
  /** All of them, failed ones too. */
  episodes: Episode[];
  /** The harmless words that several tasks' requests have. */
  common: ReadonlySet<string>;
  minSupport: number;
  /** The triggers of whole jobs, which take precedence over those of their parts. */
  jobs: string[];
}

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const gaps = (wording: string): number => wording.split("…").length;

/** Where a step's whole target is an earlier result, a made-up result of the kind that was seen. */
function madeUpResults({ steps }: Generalised, { members }: Pattern, minSupport: number): Record<string, string> {
  const entries = steps.flatMap((step, nth) => {
    const { tool = "", args = {} } = standInFor(step) ?? step;
    const source = isOperation(tool) ? /^\{\{(result_\d+)\}\}$/.exec(targetOf(tool, args))?.[1] : undefined;
    const [host = SAMPLE_HOST] = recurring(
      members,
      ({ calls }) => calls[nth]?.parties.filter(isHostName) ?? [],
      minSupport,
    );
    const command = (members[0]?.calls[nth]?.key ?? "").slice(tool.length + 1).split("; ");
    const made = {
      command: command.join(" && "),
      url: `https://${host}/sample`,
      to: `sample@${host}`,
      path: "workspace/sample",
    };
    const [, result] = Object.entries(made).find(([argument]) => Object.hasOwn(args, argument)) ?? [];
    return source && result ? [[source, withoutPrivate(result)]] : [];
  });
  return Object.fromEntries(entries);
}

export function outlineOf(pattern: Pattern, { episodes, common, minSupport, jobs }: OutlineContext): Outline {
  const { level, members, family } = pattern;
  const general = stepsOf(members, minSupport);
  // A single call on one fixed file must not trigger on requests about other files.
  const file = family || general.steps.length > 1 ? undefined : general.steps[0]?.args?.path?.split("/").at(-1);
  const actions = keysOf(pattern)
    .map(actionOf)
    .map((action) => (file && !file.includes("{{") ? action.replace(/a file$/, () => `the file ${file}`) : action));
  const summary = (actions.length > 8 ? [...actions.slice(0, 7), "more"] : actions).join(", then ");
  const own = new Set(family ?? members.map(({ episode }) => episode));
  const others = episodes.filter((episode) => !own.has(episode));

  // A job triggers on its users' words. A part was never requested by itself, so it triggers on a summary of its calls.
  const asked = wordingsOf(members, general, common, minSupport);
  const ownPhrase = wordsOf(actions.join(" and ")).join(" ");
  const trigger = family
    ? triggersOf(asked, keysOf(pattern), others, minSupport)
    : {
        positive: [ownPhrase],
        negative: [
          ...ALWAYS_NEGATIVE,
          ...jobs.filter((job) => stemsOf(job).some((stem) => !stemsOf(ownPhrase).includes(stem))),
        ],
        openers: openersOf(ownPhrase),
      };
  const wordings = family
    ? tally(asked.map(({ wording }) => wording))
        .map(([wording]) => wording)
        .sort((a, b) => gaps(a) - gaps(b))
        .slice(0, 20)
    : [sentence(ownPhrase)];
  const [phrase = ""] = trigger.positive;
  const lead = contentWords(wordings[0] ?? "").filter((word) => /^[a-z]+$/.test(word));
  const title = family && lead.length > 0 ? unique(lead).slice(0, 4) : contentWords(ownPhrase);
  const typical = wordings[0]?.replace(/\{\{(\w+)\}\}/g, (_, name: string) => name.toUpperCase());
  const removed = sum(members.map(({ episode }) => episode.removed));
  const assumptions = tally(members.flatMap(({ episode }) => episode.assumption ?? []));

  return {
    title: title.join(" ").replace(/\b(\w+)(?: \1\b)+/g, "$1"),
    description: family
      ? `Use for requests such as "${typical ?? phrase}" ${sentence(summary)}`
      : `${sentence(summary)} Use as a part of a larger job.`,
    level,
    trust: members.some(({ calls }) => calls.some(({ copied }) => copied)) ? "untrusted" : "trusted",
    trigger,
    steps: general.steps,
    inputs: general.inputs,
    lessons: actions.flatMap((_, step) =>
      lessonsOf(members, step, minSupport).map(
        ({ failure, added }) =>
          `Step ${step + 1} has met ${failure} before. It then worked ${added.length > 0 ? `with ${code(added.join(" "))}` : "at a later try"}.`,
      ),
    ),
    wordings,
    unrelated: unique(
      others
        .filter(({ succeeded }) => succeeded)
        .slice(0, 40)
        .map(({ request }) => anonymised(request, common)),
    )
      .filter((request) => family && contentWords(request).length > 1)
      .sort((a, b) => gaps(a) - gaps(b)),
    results: madeUpResults(general, pattern, minSupport),
    source: {
      kind: "trajectories",
      tasks: members.map(({ task }) => task).sort(),
      support: members.length,
      secretSteps: actions.flatMap((_, step) => (members.some(({ calls }) => calls[step]?.secret) ? step + 1 : [])),
      secretsRemoved: removed > 0 ? { "known value": removed } : {},
      ...(assumptions.length > 0 && { assumptions: Object.fromEntries(assumptions) }),
    },
  };
}
