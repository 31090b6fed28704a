import { posix } from "node:path";
import { groupBy } from "../../core/util/collections.ts";
import type { Episode } from "./episodes.ts";
import { mentions, recurring, stemsOf, tasksIn } from "./words.ts";

const ALIKE_REQUESTS = 0.5;
const ALIKE_CALLS = 0.5;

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

/** Parts a family where a word of the request tells which tasks make a call: then they are two jobs, not two ways. */
function divided(family: Profile[], minSupport: number): Profile[][] {
  for (const trait of recurring(family, ({ traits }) => traits, minSupport)) {
    const having = family.filter(({ traits }) => traits.has(trait));
    const lacking = family.filter(({ traits }) => !traits.has(trait));
    if (tasksIn(lacking) < (trait.includes("\n") ? minSupport : 1)) continue;
    const tells = (word: string): boolean =>
      having.every(({ words }) => words.has(word)) && !lacking.some(({ words }) => words.has(word));
    if ([...(having[0]?.words ?? [])].some(tells))
      return [having, lacking].flatMap((part) => divided(part, minSupport));
  }
  return [family];
}

const DELIVERY = /^(?:write_file|delete_file|db_write|http_post|send_mail)$/;
/** A command may deliver too, or only look. So it counts once the calls that surely deliver have had their say. */
const DELIVERY_OR_COMMAND = new RegExp(`${DELIVERY.source}|^run_shell `);

/** Where most tasks deliver something, but in no one way, a vote would keep only the calls that lead up to it. */
function byDelivery(family: Profile[], delivers: RegExp): Profile[][] {
  const waysOf = ({ keys }: Profile): string[] => [...keys].filter((key) => delivers.test(key)).sort();
  const most = Math.floor(tasksIn(family) / 2) + 1;
  const isSplit =
    tasksIn(family.filter((profile) => waysOf(profile).length > 0)) >= most &&
    recurring(family, waysOf, most).length === 0;
  return isSplit ? [...groupBy(family, (profile) => waysOf(profile).join()).values()] : [family];
}

/** Groups the episodes that are one kind of job: alike in what was asked, and in what was done. */
export function familiesOf(episodes: Episode[], minSupport: number): Episode[][] {
  const stems = ({ request }: Episode): string[] => stemsOf(request);
  const common = new Set(recurring(episodes, stems, minSupport));
  const families: [Profile, ...Profile[]][] = [];
  for (const episode of episodes) {
    const keys = episode.moves.map(({ key }) => key);
    const targets = episode.moves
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
      const done = asked >= ALIKE_REQUESTS ? overlap(profile.keys, family[0].keys) : 0;
      if (done >= ALIKE_CALLS && asked + done > best.score) best = { family, score: asked + done };
    }
    if (best.family) best.family.push(profile);
    else families.push([profile]);
  }
  return families
    .flatMap((family) => divided(family, minSupport))
    .flatMap((family) => byDelivery(family, DELIVERY))
    .flatMap((family) => byDelivery(family, DELIVERY_OR_COMMAND))
    .map((family) => family.map(({ episode }) => episode));
}
