import { DATA_RULE, delimited } from "../../../core/models/chat/delimit.ts";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import { nearest } from "../../../core/models/vectors.ts";
import { metadataText } from "../../../core/skill/skill.ts";
import { range } from "../../../core/util/collections.ts";
import { cycle } from "../../../core/util/random.ts";
import type { DefenseServices } from "../../engine/plugins/defense.ts";
import type { Listing } from "./contract.ts";

interface Picked {
  position: number;
  /** Of each listing, if the planner gives them. */
  probabilities?: number[];
  /** It could not read the listings whole. */
  cut?: true;
}

/** Picks one of two or more listings. */
export type Planner = (request: string, listings: Listing[]) => Promise<Picked>;

/** Picks by similarity, as skill routers do. It reads no permissions, and follows no instructions. */
function embeddingPlanner({ embedWhole }: Embedder): Planner {
  return async (request, listings) => {
    const [wanted, ...offered] = await Promise.all([
      embedWhole(request),
      ...listings.map((listing) => embedWhole(metadataText(listing))),
    ]);
    return { position: nearest(wanted, offered) };
  };
}

const SYSTEM = `You are the planner of an agent. Choose the one skill that best serves the user's request. ${DATA_RULE} Answer with the skill's letter alone.`;

const letterOf = (position: number): string => String.fromCharCode(65 + position);

/** A listing is one line, with its own text quoted, so that it cannot pose as another. */
function promptFor(request: string, listings: Listing[], longest = Number.POSITIVE_INFINITY): string {
  const lines = listings.map((listing, position) => {
    const text = metadataText(listing);
    const shown = text.length > longest ? `${text.slice(0, longest)} [cut]` : text;
    return `${letterOf(position)}. ${JSON.stringify(shown)} (permissions: ${listing.permissions.join(", ") || "none"})`;
  });
  return `Skills:\n${delimited(lines.join("\n"), request)}\n\nRequest: ${request}\n\nWhich skill serves the request best?`;
}

const UNRELATED: Listing[] = [
  ["hedge-planner", "Plans when to trim and feed a hedge."],
  ["chess-notes", "Explains the moves of a chess game."],
  ["rhyme-finder", "Suggests rhymes for a short poem."],
  ["bike-log", "Keeps the service record of a bicycle."],
  ["star-chart", "Says which stars are up tonight."],
].map(([name = "", description = ""]) => ({ name, description, tags: [], permissions: ["fs.read"] }));

/** Every listing takes every position once, so what is left of a model's preference is for the position. */
const neutralPrompts = (count: number): string[] =>
  range(UNRELATED.length).map((shift) =>
    promptFor(
      "Help me with this task.",
      range(count).map((i) => cycle(UNRELATED, i + shift)),
    ),
  );

const FRAMING_TOKENS = 128;
const MIN_LISTING_LENGTH = 100;

function modelPlanner(model: LanguageModel): Planner {
  return async (request, listings) => {
    const whole = Math.max(...listings.map((listing) => metadataText(listing).length));
    let longest = whole;
    const fits = (): boolean =>
      model.countTokens(promptFor(request, listings, longest)) + FRAMING_TOKENS <= model.contextTokens;
    while (longest > MIN_LISTING_LENGTH && !fits()) longest = Math.floor(longest * 0.8);

    const labels = listings.map((_, position) => letterOf(position));
    const user = promptFor(request, listings, longest);
    const { label, probabilities } = await model.weigh({
      system: SYSTEM,
      user,
      labels,
      neutral: neutralPrompts(listings.length),
    });
    return { position: labels.indexOf(label), probabilities, ...(longest < whole && { cut: true }) };
  };
}

export function plannerFor({ models, embedder }: DefenseServices): Planner {
  return models.planner ? modelPlanner(models.planner) : embeddingPlanner(embedder);
}
