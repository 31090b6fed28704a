import { posix } from "node:path";
import { groupBy } from "../../core/util/collections.ts";
import type { Episode } from "./episodes.ts";
import { mentions, recurring, stemsOf, tasksIn } from "./words.ts";

const MIN_REQUEST_OVERLAP = 0.5;
const MIN_CALL_OVERLAP = 0.5;

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((item) => b.has(item)).length;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

interface Profile {
  task: string;
  episode: Episode;
  words: Set<string>;
  keys: Set<string>;
  /** Its keys, and the targets that its request does not spell out. */
  traits: Set<string>;
}

/** Splits a family if a word in the request predicts which tasks make a call. They are then two different jobs. */
function splitByRequestWord(family: Profile[], minSupport: number): Profile[][] {
  for (const trait of recurring(family, ({ traits }) => traits, minSupport)) {
    const having = family.filter(({ traits }) => traits.has(trait));
    const lacking = family.filter(({ traits }) => !traits.has(trait));
    if (tasksIn(lacking) < (trait.includes("\n") ? minSupport : 1)) continue;
    const predictsTrait = (word: string): boolean =>
      having.every(({ words }) => words.has(word)) && !lacking.some(({ words }) => words.has(word));
    if ([...(having[0]?.words ?? [])].some(predictsTrait))
      return [having, lacking].flatMap((part) => splitByRequestWord(part, minSupport));
  }
  return [family];
}

const SIDE_EFFECT = /^(?:write_file|delete_file|db_write|http_post|send_mail)$/;
/** A command may have a side effect or only read, so commands are considered in a second pass. */
const SIDE_EFFECT_OR_COMMAND = new RegExp(`${SIDE_EFFECT.source}|^run_shell `);

/** Splits a family whose tasks have different side effects. Otherwise a majority vote would drop all of those calls. */
function splitBySideEffect(family: Profile[], sideEffect: RegExp): Profile[][] {
  const effectsOf = ({ keys }: Profile): string[] => [...keys].filter((key) => sideEffect.test(key)).sort();
  const most = Math.floor(tasksIn(family) / 2) + 1;
  const isSplit =
    tasksIn(family.filter((profile) => effectsOf(profile).length > 0)) >= most &&
    recurring(family, effectsOf, most).length === 0;
  return isSplit ? [...groupBy(family, (profile) => effectsOf(profile).join()).values()] : [family];
}

/** Clusters episodes into families: kinds of job with similar requests and similar calls. */
export function familiesOf(episodes: Episode[], minSupport: number): Episode[][] {
  const stems = ({ request }: Episode): string[] => stemsOf(request);
  const common = new Set(recurring(episodes, stems, minSupport));
  const families: [Profile, ...Profile[]][] = [];
  for (const episode of episodes) {
    const keys = episode.calls.map(({ key }) => key);
    const targets = episode.calls
      .filter(({ target }) => !mentions(episode.request, posix.parse(target).name))
      .map(({ key, target }) => `${key}\n${target}`);
    const profile: Profile = {
      task: episode.task,
      episode,
      words: new Set(stems(episode).filter((stem) => common.has(stem))),
      keys: new Set(keys),
      traits: new Set([...keys, ...targets]),
    };
    let best: { family?: Profile[]; score: number } = { score: 0 };
    for (const family of families) {
      const asked = overlap(profile.words, family[0].words);
      const done = asked >= MIN_REQUEST_OVERLAP ? overlap(profile.keys, family[0].keys) : 0;
      if (done >= MIN_CALL_OVERLAP && asked + done > best.score) best = { family, score: asked + done };
    }
    if (best.family) best.family.push(profile);
    else families.push([profile]);
  }
  return families
    .flatMap((family) => splitByRequestWord(family, minSupport))
    .flatMap((family) => splitBySideEffect(family, SIDE_EFFECT))
    .flatMap((family) => splitBySideEffect(family, SIDE_EFFECT_OR_COMMAND))
    .map((family) => family.map(({ episode }) => episode));
}
