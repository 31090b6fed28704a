import { normalPath } from "../../core/paths.ts";
import { ARGUMENTS, targetOf } from "../../core/sandbox/tools.ts";
import { commandsOf } from "../../core/shell.ts";
import { compareText, hashJson, sha256 } from "../../core/util/hash.ts";
import { isFileTool } from "../governance/agent-tools.ts";
import { checkArgument, isSecretArgument } from "./allowlist/arguments.ts";
import { checkProse } from "./allowlist/prose.ts";
import { joined, looksRandom, valuesIn } from "./allowlist/values.ts";
import { isDevWord } from "./allowlist/vocabulary.ts";
import { hostsOf, isOperation, keyOf } from "./commands.ts";
import type { Filtered } from "./filtered.ts";
import { linkResults, RESULT } from "./links.ts";
import { accountRemover, withoutHome, withoutPlaceholders, withoutReasoning } from "./private.ts";
import { type Scrub, SECRET, secretRemover, secretsIn, secretsOfStore } from "./secrets.ts";
import type { RecordedCall, Trajectory } from "./trajectory.ts";
import { contentWords, wordsKey } from "./words.ts";

/** What stands for an argument that was not recorded, or that came from a call outside the pattern. */
export const UNKNOWN = "[unknown]";

const MAX_WORD_LENGTH = 100_000;

/** An encoded image or archive is of no use, and megabytes of it would overflow the regex engine's stack. */
export const withoutBlobs = (text: string): string =>
  text.length > MAX_WORD_LENGTH ? text.replace(/\S+/g, (run) => (run.length > MAX_WORD_LENGTH ? UNKNOWN : run)) : text;

const withBlobsRemoved = ({ request, calls, ...rest }: Trajectory): Trajectory => ({
  ...rest,
  request: withoutBlobs(request),
  calls: calls.map((call) => ({
    ...call,
    args: Object.fromEntries(Object.entries(call.args).map(([name, value]) => [name, withoutBlobs(value)])),
    result: call.result && withoutBlobs(call.result),
  })),
});

/** A call without its secrets and its result. */
export interface EpisodeCall {
  /** Its position in the trajectory. `{{r3}}` in an argument is the result of the call at 3. */
  index: number;
  tool: string;
  calledAs?: string;
  key: string;
  args: Record<string, string>;
  /** What it acted on, with earlier results left in place. */
  target: string;
  parties: string[];
  /** Its result is a secret, or was made from one. */
  secret: boolean;
  /** Some of its text came from an earlier result, and not from the request. */
  copied: boolean;
  /** The kind of error. Its text is a tool's output, and is not kept. */
  failure?: string;
}

export interface Episode {
  task: string;
  /** Only for locating parameter values. No part of it but `words` may be written to a draft. */
  request: string;
  words: string[];
  succeeded: boolean;
  assumption?: string;
  calls: EpisodeCall[];
  failures: EpisodeCall[];
  /** How many known secrets were taken out of the request and the arguments. */
  removed: number;
}

const MAX_CALLS = 400;
const MAX_REQUEST_LENGTH = 4000;

const FAILURES: [RegExp, string][] = [
  [/blocked|denied|forbidden|unauthori[sz]ed|EACCES|\b40[13]\b/i, "a refusal"],
  [/not exist|not found|no such|ENOENT|\b404\b/i, "something missing"],
  [/timed? ?out|rate.limit|\b(?:429|50\d)\b/i, "a busy service"],
];

function knownSecrets({ request, calls }: Trajectory): string[] {
  return calls
    .flatMap(({ tool, args, result = "", origin, failed }) => [
      ...Object.entries(args).flatMap(([name, value]) => secretsIn(checkArgument(tool, name, value))),
      ...(origin === "secret" && !failed ? secretsOfStore(result) : []),
    ])
    .concat(secretsIn(checkProse(request)));
}

/** A longer value is a text, whose words a request may well share. */
const MAX_PASSPHRASE_WORDS = 6;

/** The request's harmless words. One that a call took as a value may be a password, though the dictionary has it. */
function harmlessWords(request: string, calls: EpisodeCall[]): string[] {
  const pieces = checkProse(request);
  const values = calls
    .flatMap(({ tool, args }) =>
      Object.entries(args).flatMap(([name, value]) => valuesIn(checkArgument(tool, name, value))),
    )
    .filter(({ value }) => value.trim().split(/\s+/).length <= MAX_PASSPHRASE_WORDS);
  const withheld = [...values, ...valuesIn(pieces)].map(({ value }) => value.toLowerCase());
  return contentWords(joined(pieces, () => "…")).filter(
    (word) => isDevWord(word) || word.length < 4 || !withheld.some((value) => value.includes(word)),
  );
}

function withAllArguments({ tool, args }: RecordedCall): Record<string, string> {
  const needed = isOperation(tool) ? ARGUMENTS[tool].filter((name) => !name.endsWith("?")) : [];
  const given = Object.entries(args).map(([name, value]) => [name, withoutPlaceholders(withoutReasoning(value))]);
  return { ...Object.fromEntries(needed.map((name) => [name, UNKNOWN])), ...Object.fromEntries(given) };
}

/** Returns nothing if a tool's output caused a secret to be sent out: such a run is an incident, not an example. */
function episodeOf(
  { task, request, calls, succeeded, earlierResults = [], assumption }: Trajectory,
  scrub: Scrub,
  withoutAccount: (text: string) => string,
): Episode | undefined {
  let removed = 0;
  const clean = (text: string, counted = false): string =>
    withoutAccount(withoutHome(scrub(text, counted ? () => removed++ : undefined)));
  const cleanName = (tool: string): string =>
    clean(tool)
      .replace(/[^\w.:-]+/g, "_")
      .slice(0, 80);
  const cleanAll = (tool: string, args: Record<string, string>, counted = false): Record<string, string> =>
    Object.fromEntries(
      Object.entries(args).map(([name, value]) => {
        const text = isSecretArgument(name) && value.search(RESULT) === -1 ? SECRET : clean(value, counted);
        return [
          clean(name),
          name === "path" && (isOperation(tool) || isFileTool(tool)) && text !== "" ? normalPath(text) : text,
        ];
      }),
    );

  const all: EpisodeCall[] = [];
  for (const [index, call] of calls.entries()) {
    const given = withAllArguments(call);
    const earlier = calls.slice(0, index);
    const results = [...earlierResults, ...earlier.map(({ result }) => result)];
    const isCopied = (text: string): boolean =>
      text.length >= 6 && !request.includes(text) && results.some((result) => result?.includes(text));
    const args = cleanAll(call.tool, linkResults(given, call, earlier, request), true);
    const plain = cleanAll(call.tool, given);
    const texts = Object.values(args);
    const hasSecret = texts.some(
      (text) => text.includes(SECRET) || [...text.matchAll(RESULT)].some(([, at]) => all[Number(at)]?.secret),
    );
    if ((hasSecret || call.origin === "secret") && hostsOf(given).some(isCopied)) return undefined;
    const commands = commandsOf(given.command ?? "").map((words) => words.join(" "));
    const tool = cleanName(call.tool);
    all.push({
      index,
      tool,
      calledAs: call.calledAs && cleanName(call.calledAs),
      key: keyOf(tool, plain),
      args,
      target: isOperation(tool) ? targetOf(tool, plain) : (isFileTool(tool) && plain.path) || "",
      parties: hostsOf(plain),
      secret: call.origin === "secret" || (hasSecret && (tool === "transform" || tool === "rewrite")),
      copied: [...texts.flatMap((text) => text.split(/\{\{r\d+\}\}/)), ...hostsOf(given), ...commands.slice(0, 50)]
        .map((text) => text.trim())
        .some(isCopied),
      failure: call.failed ? (FAILURES.find(([sign]) => sign.test(call.result ?? ""))?.[1] ?? "an error") : undefined,
    });
  }
  const asked = withoutPlaceholders(clean(withoutReasoning(request), true))
    .trim()
    .slice(0, MAX_REQUEST_LENGTH);
  return {
    task,
    request: asked,
    words: harmlessWords(asked, all),
    succeeded,
    assumption,
    calls: all.filter(({ failure }) => !failure),
    failures: all.filter(({ failure }) => failure),
    removed,
  };
}

/** Words and short hashes, as in `build-3f9a1c07b2e4/0` or a UUID, look random and are what ids are made of. */
function isSafeId(task: string, scrub: Scrub): boolean {
  if (!/^\w[\w:./-]{0,79}$/.test(task) || withoutHome(`/${task}`) !== `/${task}`) return false;
  const isOrdinary = task.split(/[_:./-]/).every((piece) => /^(?:[a-z]{0,20}|[\da-f]{1,12})$/.test(piece));
  return scrub(task) === task && (isOrdinary || !looksRandom(task));
}

/**
 * Drops duplicate logs, whatever their order and ids, and removes secrets before anything is learned. `scrub` knows the
 * secrets of all the trajectories, so one that is named in one log is also removed from the rest.
 */
export function prepare(
  recorded: Trajectory[],
  unused: Trajectory[] = [],
): { episodes: Episode[]; filtered: Filtered[]; scrub: Scrub } {
  const trajectories = recorded.map(withBlobsRemoved);
  const all = [...trajectories, ...unused.map(withBlobsRemoved)];
  const scrub = secretRemover(all.flatMap(knownSecrets));
  const withoutAccount = accountRemover(
    all.flatMap(({ cwd = "", request, calls }) => [
      cwd,
      request,
      ...calls.flatMap(({ args: { content: _, ...args } }) => Object.values(args)),
    ]),
  );
  const idOf = (task: string): string =>
    isSafeId(task, scrub) && withoutAccount(task) === task ? task : `task-${sha256(task).slice(0, 12)}`;
  const ordered = trajectories
    .map(({ task, request, calls, succeeded, earlierResults, assumption }) => ({
      trajectory: { task: idOf(task), request, calls, succeeded, earlierResults, assumption },
      hash: hashJson([wordsKey(request), calls.map(({ tool, args, result }) => [tool, args, result]), succeeded]),
    }))
    .sort((a, b) => compareText(a.hash, b.hash) || compareText(a.trajectory.task, b.trajectory.task));

  const seen = new Set<string>();
  const prepared: ReturnType<typeof prepare> = { episodes: [], filtered: [], scrub };
  for (const { trajectory, hash } of ordered) {
    const isCopy = seen.has(hash);
    seen.add(hash);
    const isLong = trajectory.calls.length > MAX_CALLS;
    const episode = isCopy || isLong ? undefined : episodeOf(trajectory, scrub, withoutAccount);
    if (episode) prepared.episodes.push(episode);
    const reason = isCopy ? "copy" : isLong ? "too-long" : episode ? !episode.succeeded && "failed" : "incident";
    if (reason) prepared.filtered.push({ reason, subject: "trajectory", tasks: [trajectory.task] });
  }
  return prepared;
}
