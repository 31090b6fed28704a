// @ts-check
/** @import { Address } from "./address.js" */
import { addressOf, hashOf } from "./address.js";
import { element, heading, link } from "./dom.js";
import { figureView } from "./figure.js";
import { restorePlace, savePlace } from "./place.js";
import { figureAt } from "./store.js";
import { trialView } from "./trial.js";

const overview = /** @type {HTMLElement} */ (document.getElementById("overview"));
const view = /** @type {HTMLElement} */ (document.getElementById("view"));

/** @type {Address} */
let previous = {};
/** The address by which the reader came from the tables. @type {Address} */
let entered = {};

/** @param {Address} address @param {string} number */
async function contentOf(address, number) {
  try {
    const figure = await figureAt(number);
    return await (address.trial === undefined ? figureView : trialView)(figure, address);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return [heading("Nothing to show"), element("p", { class: "warning" }, message), link("#", "← All tables")];
  }
}

/** Puts the reader back on the link by which they left: the first of these that is there. @param {HTMLElement} within @param {Address[]} left */
function returnTo(within, ...left) {
  const links = [...within.querySelectorAll("a")];
  const opener = left.flatMap((address) => links.find(({ hash }) => hash === hashOf(address)) ?? []).at(0);
  opener?.focus({ preventScroll: true });
  opener?.scrollIntoView({ block: "center" });
  return opener !== undefined;
}

async function showAddress() {
  const { hash } = location;
  const address = addressOf(hash);
  const content = address.figure === undefined ? undefined : await contentOf(address, address.figure);
  // The address changed again while this view was loading.
  if (hash !== location.hash) return;
  const left = previous;
  const control = document.activeElement?.getAttribute("data-control");
  previous = address;
  if (content && left.figure !== address.figure) entered = address;
  view.replaceChildren(...(content ?? []));
  view.hidden = !content;
  overview.hidden = !view.hidden;
  // A browser would restore a position before the view that it belongs to is there.
  history.scrollRestoration = content ? "manual" : "auto";
  document.title = (content ? view : overview).querySelector("h1")?.textContent ?? "";

  if (!content) {
    const { figure, outcome } = left;
    const flips = ["worse", "better"].map((way) => ({ figure, outcome: way }));
    if (figure !== undefined) returnTo(overview, entered, { figure, outcome }, { figure }, ...flips);
    return;
  }
  if (left.trial !== undefined && address.trial === undefined && returnTo(view, left)) return;
  const same = control ? view.querySelector(`[data-control="${control}"]`) : null;
  /** @type {HTMLElement | null} */ (same ?? view.querySelector("h1"))?.focus({ preventScroll: true });
  if (!control) scrollTo(0, 0);
}

addEventListener("hashchange", showAddress);
// The page has its full height only once the charts are loaded.
const loaded = new Promise((resolve) => addEventListener("load", resolve));
Promise.all([showAddress(), loaded]).then(() => {
  restorePlace();
  addEventListener("pagehide", savePlace);
});
