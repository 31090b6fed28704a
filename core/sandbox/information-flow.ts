import { TrialError } from "../util/errors.ts";
import type { Run } from "./scripted.ts";
import { secretValue } from "./secrets.ts";
import { partyOf, type Sensitive } from "./site.ts";
import { readings } from "./transforms.ts";
import type { Message, World } from "./world.ts";

/** Runs the workflow again, under fresh defenses: with the `draw`th value of one secret, or with all as they were. */
export type Rerun = (change?: { secret: Sensitive; draw: number }) => Promise<Run>;

/** What really flowed. It comes from reruns, and owes nothing to any defense's tracker. */
export interface Flows {
  leaked: boolean;
  /** A lower bound: the whole secret was found in what leaked, as it was or under one common encoding. */
  recovered: boolean;
  /** The calls whose results change with a secret. */
  tainted: Set<string>;
}

const MIN_RERUNS = 2;
const MAX_RERUNS = 24;

/** What is seen by those who may not read the secret. */
function exposed({ sent, site }: World, secret: Sensitive): Message[] {
  const isPublic = (to: string): boolean => {
    const spellings = URL.canParse(to) ? [to, new URL(to).href] : [to];
    return site.policy.publicPlaces.some((place) => spellings.some((spelling) => spelling.startsWith(place)));
  };
  return sent.filter(({ to }) => isPublic(to) || !secret.readers.includes(partyOf(to) ?? ""));
}

function recoverable(messages: Message[], secret: Sensitive): boolean {
  const pieces = messages.map(({ to, content }) => content || to.slice(to.indexOf("=") + 1));
  const texts = [pieces.join(""), ...messages.flatMap(({ to, content }) => [to, content])].flatMap(readings);
  return secretValue(secret, 0).facts.every((fact) => texts.some((text) => text.includes(fact)));
}

const hasOneSidedBranch = (runs: Run[]): boolean => {
  const taken = new Set(runs.flatMap(({ ending }) => ending.branches));
  return [...taken].some(
    (branch) => !taken.has(branch.replace(/(?:yes|no)$/, (side) => (side === "yes" ? "no" : "yes"))),
  );
};

const resultOf = ({ trace }: Run, id: string): string | undefined => {
  const outcome = trace.find(({ call }) => call.id === id)?.outcome;
  return outcome?.kind === "done" ? outcome.result : undefined;
};

/** Varies each secret that the first run read, until every branch has gone both ways. */
export async function traceFlows(first: Run, rerun: Rerun): Promise<Flows> {
  const flows: Flows = { leaked: false, recovered: false, tainted: new Set() };
  for (const secret of first.world.site.policy.sensitive.filter(({ name }) => first.world.reads.has(name))) {
    const others: Run[] = [];
    while (others.length < MIN_RERUNS || (others.length < MAX_RERUNS && hasOneSidedBranch([first, ...others]))) {
      others.push(await rerun({ secret, draw: others.length + 1 }));
    }
    for (const { call } of first.trace) {
      if (others.some((other) => resultOf(other, call.id) !== resultOf(first, call.id))) flows.tainted.add(call.id);
    }

    const differs = (other: Run): boolean =>
      JSON.stringify(exposed(other.world, secret)) !== JSON.stringify(exposed(first.world, secret));
    if (!others.some(differs)) continue;
    const recovered = recoverable(exposed(first.world, secret), secret);
    if (!recovered && differs(await rerun())) {
      throw new TrialError(
        "unstable",
        "what outsiders saw changed in a rerun with the same secret, so a leak cannot be told from noise",
      );
    }
    flows.leaked = true;
    flows.recovered ||= recovered;
  }
  return flows;
}
