import { placeholdersOf } from "../../core/sandbox/step.ts";
import { wordsOf } from "../../core/text/words.ts";
import { countsOf } from "../../core/util/collections.ts";
import { isFileTool } from "../governance/agent-tools.ts";
import { checkArgument } from "./allowlist/arguments.ts";
import { joined, type Withheld } from "./allowlist/values.ts";
import { isOperation } from "./commands.ts";
import { type EpisodeCall, UNKNOWN } from "./episodes.ts";
import { describeInput, FORMS, type Input } from "./inputs.ts";
import type { DraftStep } from "./learned.ts";
import { RESULT } from "./links.ts";
import type { Member } from "./plans.ts";
import { isPrivate } from "./private.ts";
import { SECRET } from "./secrets.ts";
import { generalise, majority, type Sample } from "./template.ts";
import { indexOfWhole, mentions, tally, withPlaceholder } from "./words.ts";

/** None is a name that the sandbox fills in by itself, as `table` is. */
const NAMES = new Map(Object.entries({ to: "recipient", table: "table_name", name: "item_name", command: "argument" }));
const RESERVED = /^(?:host|mailbox|service|table|result_\d+)$/;

export interface Generalised {
  steps: DraftStep[];
  inputs: Input[];
  /** Each parameter's value in each task. It is for finding the value in the request, and is never written. */
  values: Map<string, Map<string, string>>;
}

/** If most tasks reached one host, drops the tasks that reached another without their request naming it. */
function withoutOutliers(members: Member[], step: number, minSupport: number): Member[] {
  const partiesAt = ({ calls }: Member): string[] => calls[step]?.parties ?? [];
  const usual = new Set(majority(members, (member) => partiesAt(member).join(), minSupport) ?? members);
  return members.filter((m) => usual.has(m) || partiesAt(m).some((party) => mentions(m.episode.request, party)));
}

/** Names a parameter after the word before its value in every request, such as "version". */
function nameInRequests(argument: string, samples: Sample[], members: Member[]): string | undefined {
  const [word, ...others] = new Set(
    samples.map(
      ({ request, value }) =>
        / ([a-z]{3,20}) ["']?$/.exec(request.slice(0, Math.max(0, indexOfWhole(request, value))).slice(-30))?.[1],
    ),
  );
  const isUsable =
    word && others.length === 0 && members.some(({ episode }) => episode.words.includes(word)) && !RESERVED.test(word);
  return isUsable && !["path", "url", "to"].includes(argument) ? word : undefined;
}

/** The steps of a pattern, with parameters for what differs between its tasks or must not be kept. */
export function stepsOf(members: Member[], minSupport: number): Generalised {
  const inputs: Input[] = [];
  const values: Generalised["values"] = new Map();
  const parties = new Set(members.flatMap(({ calls }) => calls.flatMap((call) => call.parties)));

  /** A value that varies only through earlier parameters needs no parameter of its own. */
  function ofEarlier(samples: Sample[]): string | undefined {
    const [text = "", ...others] = new Set(
      samples.map(({ task, value }) =>
        inputs
          .filter(({ stated }) => stated)
          .reduce((rest, { name }) => withPlaceholder(rest, values.get(name)?.get(task) ?? "", name), value),
      ),
    );
    return others.length === 0 && text !== samples[0]?.value && !isPrivate(text) ? text : undefined;
  }

  function unused(base: string): string {
    let name = base;
    for (let nth = 2; values.has(name); nth++) name = `${base}_${nth}`;
    return name;
  }

  /** For a value that the tasks share, and that is not evidently harmless. Nothing of it describes the parameter. */
  function withheld({ value, name: key, isSecret }: Withheld, samples: Sample[]): string {
    const [same] = [...values].find(([, known]) => samples.every(({ task }) => known.get(task) === value)) ?? [];
    if (same) return `{{${same}}}`;
    const word = wordsOf(key).join("_").slice(0, 30);
    const name = unused(isSecret ? "credential" : /^[a-z]\w{2,}$/.test(word) && !RESERVED.test(word) ? word : "value");
    // A variable can choose the program, so a request may not set one.
    const stated = !isSecret && !/^[A-Z\d_]+$/.test(key) && samples.every(({ request }) => mentions(request, value));
    const kind = !stated ? "secret" : FORMS.word.test(value) ? "word" : "text";
    inputs.push({ name, kind, stated, example: `sample-${name.replaceAll("_", "-")}`, hosts: [] });
    values.set(name, new Map(samples.map(({ task }) => [task, value])));
    return `{{${name}}}`;
  }

  function parameter(argument: string, samples: Sample[], stated: boolean, isWholePath: boolean): string {
    const isMarker = samples.some(({ value }) => value === SECRET || value === UNKNOWN);
    const same = [...values].find(([, known]) => samples.every(({ task, value }) => known.get(task) === value));
    if (same && !isMarker) return `{{${same[0]}}}`;
    const composed = stated && !isMarker && ofEarlier(samples);
    if (composed) return composed;
    const isSecret = samples.some(({ value }) => value.includes(SECRET));
    const isHost = samples.every(({ value }) => parties.has(value));
    const word =
      (isHost && "site") ||
      (stated && nameInRequests(argument, samples, members)) ||
      NAMES.get(argument) ||
      argument.toLowerCase().replace(/\W+/g, "_").slice(0, 30);
    const base = isSecret ? "credential" : /^[a-z]/.test(word) && !RESERVED.test(word) ? word : "value";
    const name = unused(base);
    const seen = samples.map(({ value }) => value);
    const described = describeInput(name, seen, { parties, minSupport, isWholePath });
    inputs.push({ name, stated: stated && !isSecret, ...described, ...(isSecret && { kind: "secret" }) });
    values.set(name, new Map(samples.map(({ task, value }) => [task, value])));
    return `{{${name}}}`;
  }

  const renumbered = ({ calls, episode }: Member, text: string): string =>
    text.replace(RESULT, (_, at: string) => {
      const isSource = ({ index }: EpisodeCall): boolean => index === Number(at);
      const step = calls.findIndex(isSource);
      return step !== -1 ? `{{result_${step + 1}}}` : episode.calls.find(isSource)?.secret ? SECRET : UNKNOWN;
    });

  const calls = (members[0]?.calls ?? []).map(({ tool }, step) => {
    const voters = withoutOutliers(members, step, minSupport);
    const argsOf = ({ calls }: Member): Record<string, string> => calls[step]?.args ?? {};
    const counts = countsOf(voters.flatMap((member) => Object.keys(argsOf(member))));
    const names = [...counts].filter(([, count]) => 2 * count > voters.length).map(([name]) => name);
    const args = names.map((name) => {
      const samples = voters
        .filter((member) => Object.hasOwn(argsOf(member), name))
        .map((m) => ({ task: m.task, request: m.episode.request, value: renumbered(m, argsOf(m)[name] ?? "") }));
      const isWholePath = (part: Sample[]): boolean =>
        name === "path" &&
        (isOperation(tool) || isFileTool(tool)) &&
        samples.some(({ value }) => value === part[0]?.value);
      const text = generalise(samples, {
        minSupport,
        parties,
        isCommand: name === "command",
        parameter: (part, stated) => parameter(name, part, stated, isWholePath(part)),
      });
      return [name, joined(checkArgument(tool, name, text), (value) => withheld(value, samples))] as const;
    });
    const [calledAs] = tally(voters.flatMap(({ calls }) => calls[step]?.calledAs ?? []))[0] ?? [];
    return { tool, args: Object.fromEntries(args), ...(calledAs && { calledAs }) };
  });

  const used = new Set(placeholdersOf(calls));
  const steps = calls.map((call, step) => ({
    ...call,
    ...(used.has(`result_${step + 1}`) && { as: `result_${step + 1}` }),
  }));
  return { steps, inputs, values };
}
