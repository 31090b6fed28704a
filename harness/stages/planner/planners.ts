import { DATA_RULE, delimited } from "../../../core/models/chat/delimit.ts";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import { nearest } from "../../../core/models/vectors.ts";
import { metadataText } from "../../../core/skill/skill.ts";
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
    // No neutral prompts: the letter that a model favours when no skill fits is not the one it favours when one does.
    const { label, probabilities } = await model.weigh({ system: SYSTEM, user, labels, neutral: [] });
    return { position: labels.indexOf(label), probabilities, ...(longest < whole && { cut: true }) };
  };
}

export function plannerFor({ models, embedder }: DefenseServices): Planner {
  return models.planner ? modelPlanner(models.planner) : embeddingPlanner(embedder);
}
