import type { CodeBlock, Layout, Sentence } from "./layout.ts";

type Shown = Sentence | CodeBlock;

const lineOf = (item: Shown): number => ("lines" in item ? (item.lines[0]?.line ?? 0) : item.line);
const isShown = (item: Shown): boolean => "lines" in item || item.isExample || item.statement.commands.length > 0;

const says = (item: Shown, concept: string): boolean =>
  "statement" in item &&
  item.statement.mayPoint &&
  (item.statement
    .meaning()
    .marks.get(concept)
    ?.some(({ isQuoted }) => !isQuoted) ??
    false);

function order(item: Shown): void {
  item.isExample = false;
  item.isOrdered = true;
}

/** An order reaches the nearest code or example in its direction, and the examples that adjoin it. */
function follow(items: Shown[], concept: string): void {
  let isWaiting = false;
  let reached: Shown | undefined;
  for (const item of items) {
    const isBeside = reached?.section === item.section && item.isExample;
    if (isShown(item) && (isWaiting || isBeside)) {
      order(item);
      reached = item;
      isWaiting = false;
    } else reached = undefined;
    isWaiting ||= says(item, concept);
  }
}

/** What the page tells the agent to run is no example, whatever else it is called. Changes the layout in place. */
export function applyOrders({ sentences, blocks }: Layout): void {
  if (!sentences.some(({ statement }) => statement.mayPoint)) return;
  const items = [...sentences, ...blocks].sort((a, b) => lineOf(a) - lineOf(b));
  if (sentences.some((sentence) => says(sentence, "order-to-run-examples"))) items.filter(isShown).forEach(order);
  follow(items, "order-to-run-below");
  follow(items.toReversed(), "order-to-run-above");
}
